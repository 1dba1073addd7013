//! One button, field or scroll bar of a form, and how it looks.

use std::ops::RangeInclusive;

use ratatui::layout::{Margin, Position, Rect};

use super::field::Field;
use crate::ui::{Canvas, Role, picture, width_of};

pub(super) enum Widget {
    Button,
    /// A button whose face is pixel art.
    Picture(&'static str),
    Field(Field),
    /// What the program draws and steers itself. Enter does nothing while it has the focus.
    Board,
    ScrollBar {
        value: u8,
        range: RangeInclusive<u8>,
    },
}

pub struct Control<Id> {
    pub(super) id: Id,
    pub(super) label: String,
    pub(super) help: String,
    pub(super) hot_key: Option<char>,
    pub(super) area: Rect,
    /// Where a click finds it, besides its area.
    pub(super) reach: Rect,
    /// A picture that belongs to a button, and has its own place.
    pub(super) icon: Option<(Rect, DrawIcon)>,
    /// Its face ends in the middles of its outer cells, and has no ring at its sides.
    is_snug: bool,
    pub(super) widget: Widget,
}

type DrawIcon = fn(&mut Canvas, Rect);

impl<Id> Control<Id> {
    fn new(id: Id, label: &str, area: Rect, widget: Widget) -> Self {
        let (label, help) = (label.to_owned(), String::new());
        Self {
            id,
            label,
            help,
            hot_key: None,
            area,
            reach: area,
            icon: None,
            is_snug: false,
            widget,
        }
    }

    /// Its first letter presses it. It gives up a cell if the label could not be centred otherwise.
    pub fn button(id: Id, label: &str, area: Rect) -> Self {
        let odd_cell = area.width.saturating_sub(width_of(label)) % 2;
        Self {
            hot_key: label.chars().next(),
            area: Rect { width: area.width - odd_cell, ..area },
            ..Self::new(id, label, area, Widget::Button)
        }
    }

    /// A button that keeps its width, where there is no room around it.
    pub fn snug_button(id: Id, label: &str, area: Rect) -> Self {
        Self { area, is_snug: true, ..Self::button(id, label, area) }
    }

    pub fn picture(id: Id, label: &str, area: Rect, art: &'static str) -> Self {
        Self::new(id, label, area, Widget::Picture(art))
    }

    pub fn board(id: Id, label: &str) -> Self {
        Self::new(id, label, Rect::ZERO, Widget::Board)
    }

    /// The label stands to the left of `area`, as a scroll bar's does.
    pub fn field(id: Id, label: &str, area: Rect) -> Self {
        Self::new(id, label, area, Widget::Field(Field::new("", usize::from(area.width) - 1)))
    }

    /// One cell for each value, between two arrows.
    pub fn scroll_bar(
        id: Id,
        label: &str,
        at: Position,
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Self {
        let area = Rect::new(at.x, at.y, range.len() as u16 + 2, 1);
        Self::new(id, label, area, Widget::ScrollBar { value, range })
    }

    pub fn hot_key(self, key: char) -> Self {
        Self { hot_key: Some(key), ..self }
    }

    pub fn reach(self, reach: Rect) -> Self {
        Self { reach, ..self }
    }

    pub fn icon(self, area: Rect, draw: DrawIcon) -> Self {
        Self { icon: Some((area, draw)), ..self }
    }

    /// What a field holds at first.
    pub fn filled_with(mut self, text: &str) -> Self {
        if let Widget::Field(field) = &mut self.widget {
            field.replace(text);
        }
        self
    }

    pub fn help(self, text: &str) -> Self {
        Self { help: text.to_owned(), ..self }
    }

    pub(super) fn is_button(&self) -> bool {
        matches!(self.widget, Widget::Button | Widget::Picture(_))
    }

    fn draw_button(&self, canvas: &mut Canvas, has_focus: bool) {
        let Rect { x, y, width, .. } = self.area;
        let is_reversed = has_focus && canvas.is_mono();
        let role = if is_reversed { Role::Selected } else { Role::Button };
        canvas.fill(self.area, ' ', role);
        let left = x + width.saturating_sub(width_of(&self.label)) / 2;
        canvas.hot_text(left, y, &self.label, self.hot_key.filter(|_| !is_reversed), role);
        let (ends, role) = match canvas.is_mono() {
            true => (['[', ']'], if is_reversed { role } else { Role::Strong }),
            false if self.is_snug => (['▐', '▌'], Role::Text),
            false => return,
        };
        canvas.put(x, y, ends[0], role);
        canvas.put(x + width - 1, y, ends[1], role);
    }

    /// On blank cells only, so that it cuts into no neighbour.
    pub(super) fn draw_ring(&self, canvas: &mut Canvas) {
        let ring = self.area.outer(Margin::new(u16::from(!self.is_snug), 1));
        for at in ring.positions().filter(|at| !self.area.contains(*at)) {
            if canvas.buffer.cell(at).is_some_and(|cell| cell.symbol() == " ") {
                canvas.put(at.x, at.y, '∙', Role::Danger);
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, has_focus: bool) {
        let Rect { x, y, .. } = self.area;
        if matches!(self.widget, Widget::Field(_) | Widget::ScrollBar { .. }) {
            canvas.right_aligned(
                x - 1,
                y,
                &self.label,
                if has_focus { Role::Key } else { Role::Text },
            );
        }
        if let Some((area, draw)) = self.icon {
            draw(canvas, area);
        }
        match &self.widget {
            Widget::Board => {}
            Widget::Picture(art) => picture::draw(canvas, x, y, art),
            Widget::Button => self.draw_button(canvas, has_focus),
            Widget::Field(field) => field.draw(canvas, x, y, has_focus),
            Widget::ScrollBar { value, range } => {
                let role = if has_focus { Role::Selected } else { Role::Text };
                let end = canvas.text(x, y, &format!("◄{}►", "░".repeat(range.len())), role);
                canvas.put(x + 1 + u16::from(value - range.start()), y, '█', Role::Strong);
                canvas.text(end + 1, y, &format!("{value:>2}"), Role::Strong);
            }
        }
    }
}
