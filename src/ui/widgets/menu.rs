//! A menu: a list in a dialog.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

pub use crate::ui::list::{Entry, List};
use crate::{
    pc::{Pc, PowerOff},
    ui::{Canvas, Hint, Nav, Role, SCREEN, Scene, ask, width_of, wrap},
};

/// A list in a dialog, under an optional paragraph.
pub struct Menu<'a> {
    pub title: &'a str,
    pub preface: &'a str,
    pub list: List,
    /// Set to lie along the top or the bottom of an area, instead of in the screen's middle.
    pub dock: Option<(Rect, Flex)>,
    /// The row that F1 chooses.
    pub help: Option<usize>,
}

impl<'a> Menu<'a> {
    pub fn new(title: &'a str, entries: Vec<Entry>) -> Self {
        Self { title, preface: "", list: List::new(entries), dock: None, help: None }
    }

    /// `None` means Esc.
    pub fn choose(&mut self, pc: &mut Pc, under: Scene) -> Result<Option<usize>, PowerOff> {
        loop {
            let response = ask(pc, &|canvas| {
                under(canvas);
                self.draw(canvas);
            })?;
            if response.nav() == Some(Nav::Cancel) {
                return Ok(None);
            }
            if let Some(chosen) =
                self.help.filter(|_| response.asks_for_help()).or(self.list.respond(&response))
            {
                return Ok(Some(chosen));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        const FEWEST_ROWS: u16 = 5;
        let bounds = self.dock.map_or(SCREEN.inner(Margin::new(1, 1)), |(area, _)| area);
        let widths = [
            self.list.width(),
            width_of(self.preface).saturating_add(2).min(56),
            width_of(self.title) + 2,
            28,
        ];
        let wanted = widths.into_iter().max().filter(|_| self.dock.is_none());
        let width = wanted.unwrap_or(u16::MAX).min(bounds.width - 4);
        let preface_rows = match self.preface {
            "" => 0,
            preface => {
                (wrap(preface, width - 2).len() as u16 + 1).min(bounds.height - 2 - FEWEST_ROWS)
            }
        };
        let height = (preface_rows + self.list.height(width)).min(bounds.height - 2);
        let (area, inside) = match self.dock {
            Some((_, edge)) => {
                let [area] =
                    Layout::vertical([Constraint::Length(height + 2)]).flex(edge).areas(bounds);
                // The other half holds what the menu is docked to keep in view.
                let [half] =
                    Layout::vertical([Constraint::Percentage(50)]).flex(edge).areas(bounds);
                canvas.clear_around(area, half);
                (area, canvas.pane(area, self.title))
            }
            None => {
                let area = Canvas::dialog_area(width, height);
                (area, canvas.dialog(area, self.title))
            }
        };
        let preface = Rect::new(inside.x + 1, inside.y, width - 2, preface_rows);
        canvas.paragraph(preface, self.preface, Role::Strong);
        let height = inside.height - preface_rows;
        self.list.draw(canvas, Rect { y: inside.y + preface_rows, height, ..inside });
        canvas.footer(area, &[Hint::accept("Choose"), Hint::cancel("Back")]);
    }
}
