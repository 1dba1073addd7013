//! Boxes with a few words and a row of buttons.

use ratatui::layout::{Margin, Rect};

pub use super::text_box::explain;
use super::{
    form::{Form, button_row, row_width},
    text_box::TextBox,
};
use crate::{
    pc::{Pc, PowerOff},
    ui::Scene,
};

pub fn notice(pc: &mut Pc, under: Scene, title: &str, text: &str) -> Result<(), PowerOff> {
    choose(pc, under, title, text, &[((), "OK", "Closes this notice.")]).map(drop)
}

/// The focus starts on No, so that a stray Enter does no harm.
pub fn confirm(pc: &mut Pc, under: Scene, title: &str, question: &str) -> Result<bool, PowerOff> {
    let buttons = [
        (false, "No", "Leaves everything as it is. So does Esc."),
        (true, "Yes", "Goes ahead with what was asked."),
    ];
    Ok(choose(pc, under, title, question, &buttons)? == Some(true))
}

/// `None` means Esc.
fn choose<Id: Copy + PartialEq>(
    pc: &mut Pc,
    under: Scene,
    title: &str,
    text: &str,
    buttons: &[(Id, &str, &str)],
) -> Result<Option<Id>, PowerOff> {
    let text_box = TextBox::new(title, text, row_width(buttons), 3);
    let row = Rect { y: text_box.area.bottom() - 3, ..text_box.area.inner(Margin::new(2, 0)) };
    Form::new(button_row(row, buttons)).run(pc, &|canvas| {
        under(canvas);
        text_box.draw(canvas);
    })
}
