//! A box with a few words in it.

use ratatui::layout::Rect;

use crate::{
    pc::{Pc, PowerOff},
    ui::{Canvas, Hint, Role, SCREEN, Scene, ask, width_of, wrap},
};

const TEXT_WIDTH: u16 = 56;

/// A dialog that is as large as its text, and `spare_rows` more.
pub struct TextBox<'a> {
    title: &'a str,
    lines: Vec<String>,
    pub area: Rect,
    spare_rows: u16,
}

impl<'a> TextBox<'a> {
    pub fn new(title: &'a str, text: &str, least_width: u16, spare_rows: u16) -> Self {
        let is_long = wrap(text, TEXT_WIDTH).len() > 12;
        let lines = wrap(text, if is_long { SCREEN.width - 6 } else { TEXT_WIDTH });
        let widths = lines.iter().map(|line| width_of(line));
        let width = widths.chain([least_width, width_of(title) + 2]).max().unwrap_or(0);
        let area =
            Canvas::dialog_area(width + 2, (lines.len() as u16).saturating_add(1 + spare_rows));
        Self { title, lines, area, spare_rows }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let inside = canvas.dialog(self.area, self.title);
        for (y, line) in (inside.y + 1..inside.bottom() - self.spare_rows).zip(&self.lines) {
            canvas.text(inside.x + 1, y, line, Role::Strong);
        }
    }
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
