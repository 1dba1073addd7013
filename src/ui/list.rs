//! A list with a highlight. It draws and follows keys, but never waits for one.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::{Canvas, Nav, Pointing, Response, Role, canvas::Target, width_of, wrap};
use crate::base::colour::Colour;

/// One row: its key, what it is, and a remark at the right edge.
#[derive(Clone)]
pub struct Entry {
    pub key: String,
    pub icon: Option<(char, Role)>,
    pub label: String,
    pub remark: String,
    pub role: Role,
}

impl Entry {
    pub fn new(key: impl ToString, label: impl ToString) -> Self {
        let (key, label) = (key.to_string(), label.to_string());
        Self { key, icon: None, label, remark: String::new(), role: Role::Text }
    }

    pub fn with_remark(self, remark: impl ToString) -> Self {
        Self { remark: remark.to_string(), ..self }
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

#[derive(Default)]
pub struct List {
    pub entries: Vec<Entry>,
    pub highlight: usize,
    /// The first row in view, which drawing moves only as far as the highlight needs.
    scroll: Cell<usize>,
    /// Where it was last drawn.
    area: Cell<Rect>,
}

impl List {
    const PAGE: usize = 10;

    pub fn new(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    pub fn replace_entries(&mut self, entries: Vec<Entry>) {
        self.highlight = self.highlight.min(entries.len().saturating_sub(1));
        self.entries = entries;
    }

    pub fn navigate(&mut self, nav: Nav) {
        self.highlight =
            nav.moved(self.highlight, self.entries.len().saturating_sub(1), Self::PAGE);
    }

    /// Moves with the pointer, and with a scroll bar that is dragged.
    pub fn follow_mouse(&mut self, response: &Response) {
        match response.pointing {
            Some(Pointing::AtRow(item)) => self.highlight = item,
            Some(Pointing::ScrollsTo(first)) => {
                let area = self.area.get();
                let rows = self.rows(area.width);
                let mut in_view = rows.iter().skip(first).take(area.height.into()).map(|row| row.0);
                let top = in_view.next().unwrap_or(self.highlight);
                self.highlight = self.highlight.clamp(top, in_view.next_back().unwrap_or(top));
                self.scroll.set(first);
            }
            None => {}
        }
    }

    /// The entry whose key was pressed. The other letter case serves if no entry has this one.
    pub fn by_key(&self, response: &Response) -> Option<usize> {
        let typed = response.character()?.to_string();
        let keys = || self.entries.iter().map(|entry| &entry.key);
        keys()
            .position(|key| *key == typed)
            .or_else(|| keys().position(|key| key.eq_ignore_ascii_case(&typed)))
    }

    /// The columns before the labels, and after them.
    fn margins(&self) -> (u16, u16) {
        let widest =
            |width: &dyn Fn(&Entry) -> u16| self.entries.iter().map(width).max().unwrap_or(0);
        let spaced = |width: u16| if width > 0 { width + 2 } else { 0 };
        let icons = widest(&|entry| if entry.icon.is_some() { 2 } else { 0 });
        let keys = spaced(widest(&|entry| width_of(&entry.key)));
        (1 + keys + icons, 1 + spaced(widest(&|entry| width_of(&entry.remark))))
    }

    /// The width at which no label has to wrap.
    pub fn width(&self) -> u16 {
        let (before, after) = self.margins();
        let labels = self.entries.iter().map(|entry| width_of(&entry.label));
        before + labels.max().unwrap_or(0) + after
    }

    /// Each row's entry and text. A long label takes several rows.
    fn rows(&self, width: u16) -> Vec<(usize, String)> {
        let (before, after) = self.margins();
        let room = width.saturating_sub(before + after).max(1);
        let entries = self.entries.iter().enumerate();
        entries
            .flat_map(|(n, entry)| wrap(&entry.label, room).into_iter().map(move |line| (n, line)))
            .collect()
    }

    pub fn height(&self, width: u16) -> u16 {
        self.rows(width).len().try_into().unwrap_or(u16::MAX)
    }

    /// The scroll bar goes two columns to the right of `area`, where a dialog's frame is.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (rows, shown, before) =
            (self.rows(area.width), usize::from(area.height), self.margins().0);
        self.area.set(area);
        let top = rows.iter().position(|row| row.0 == self.highlight).unwrap_or(0);
        let bottom = rows.iter().rposition(|row| row.0 == self.highlight).unwrap_or(0);
        let first = self.scroll.get().max((bottom + 1).saturating_sub(shown)).min(top);
        self.scroll.set(first.min(rows.len().saturating_sub(shown)));
        for (line, row) in area.rows().zip(self.scroll.get()..rows.len()) {
            let (index, label) = &rows[row];
            let entry = &self.entries[*index];
            let (is_highlighted, is_out) = (*index == self.highlight, entry.role == Role::Faint);
            let bar = if is_out { Role::Marked(Colour::Gray) } else { Role::Selected };
            let or_selected = |role| if is_highlighted { bar } else { role };
            canvas.fill(line, ' ', or_selected(Role::Text));
            canvas.text(line.x + before, line.y, label, or_selected(entry.role));
            if row == 0 || rows[row - 1].0 != *index {
                // Neither mono nor the highlight has faint text to show that a row cannot be had.
                let has_dash = is_out && (canvas.is_mono() || is_highlighted);
                let key = if has_dash && !entry.key.is_empty() { "-" } else { &entry.key };
                canvas.text(line.x + 1, line.y, key, or_selected(Role::Key));
                canvas.right_aligned(
                    line.right() - 1,
                    line.y,
                    &entry.remark,
                    or_selected(Role::Faint),
                );
                if let Some((glyph, role)) = entry.icon {
                    canvas.put(line.x + before - 2, line.y, glyph, or_selected(role));
                }
            }
            canvas.targets.push((line, Target::Row { item: *index, is_highlighted }));
        }
        let frame = Rect::new(area.x, area.y.saturating_sub(1), area.width + 2, area.height + 2);
        canvas.scroll_bar(frame, self.scroll.get(), shown, rows.len());
    }

    /// Handles a response as a menu does, and returns the entry that it chose, if any.
    pub fn respond(&mut self, response: &Response) -> Option<usize> {
        self.follow_mouse(response);
        let accepts = response.nav() == Some(Nav::Accept) || response.character() == Some(' ');
        let highlighted = (accepts && !self.entries.is_empty()).then_some(self.highlight);
        match response.nav() {
            // A pad has no End key, so a menu wraps around.
            Some(Nav::Up) if self.highlight == 0 => self.navigate(Nav::End),
            Some(Nav::Down) if self.highlight + 1 == self.entries.len() => self.navigate(Nav::Home),
            Some(nav) => self.navigate(nav),
            None => {}
        }
        let chosen = response.item.or(self.by_key(response)).or(highlighted)?;
        self.highlight = chosen;
        Some(chosen)
    }
}
