//! Boxes with a few words and a row of buttons.

use ratatui::layout::{Margin, Rect};

use super::form::{Form, button_row, row_width};
use crate::{
    pc::{Pc, PowerOff},
    ui::{Canvas, Hint, Role, SCREEN, Scene, ask, width_of, wrap},
};

const TEXT_WIDTH: u16 = 56;

/// A dialog that is as large as its text, and `spare_rows` more.
struct TextBox<'a> {
    title: &'a str,
    lines: Vec<String>,
    area: Rect,
    spare_rows: u16,
}

impl<'a> TextBox<'a> {
    fn new(title: &'a str, text: &str, least_width: u16, spare_rows: u16) -> Self {
        let is_long = wrap(text, TEXT_WIDTH).len() > 12;
        let lines = wrap(text, if is_long { SCREEN.width - 6 } else { TEXT_WIDTH });
        let widths = lines.iter().map(|line| width_of(line));
        let width = widths.chain([least_width, width_of(title) + 2]).max().unwrap_or(0);
        let area =
            Canvas::dialog_area(width + 2, (lines.len() as u16).saturating_add(1 + spare_rows));
        Self { title, lines, area, spare_rows }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let inside = canvas.dialog(self.area, self.title);
        for (y, line) in (inside.y + 1..inside.bottom() - self.spare_rows).zip(&self.lines) {
            canvas.text(inside.x + 1, y, line, Role::Strong);
        }
    }
}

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

/// Help on one control. Anything closes it.
pub fn explain(pc: &mut Pc, under: Scene, label: &str, help: &str) -> Result<(), PowerOff> {
    let title = format!("Help: {label}");
    let text_box = TextBox::new(&title, help, 16, 1);
    let scene = |canvas: &mut Canvas| {
        under(canvas);
        text_box.draw(canvas);
        canvas.footer(text_box.area, &[Hint::cancel("Close")]);
    };
    ask(pc, &scene).map(drop)
}
