//! A frame being composed: a ratatui buffer that is painted in roles, and knows what is clickable.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Position, Rect},
    style::{Color, Style},
    text::Line,
    widgets::{
        Block, BorderType, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
    },
};

use super::theme::{Role, Surface, Theme};
use crate::{
    base::{colour::Colour, cp437::Glyph},
    pc::{
        Pc,
        config::Config,
        input::{Device, key::Key},
        video::{Attribute, COLUMNS, CustomGlyph, ROWS, Spot},
    },
};

pub const SCREEN: Rect = Rect::new(0, 0, COLUMNS, ROWS);

/// Paints a whole screen, as often as it is asked to.
pub type Scene<'a> = &'a dyn Fn(&mut Canvas);

/// What a click on part of the screen means.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Key(Key),
    Item(usize),
    /// An item that lights up under the pointer.
    Button(usize),
    /// Of a list, whose highlight follows the pointer.
    Row {
        item: usize,
        is_highlighted: bool,
    },
    /// An item that is dragged sideways, and repeats while it is held.
    Slider(usize),
    /// Pages while it is held, and is dragged to any first row up to `last`.
    ScrollBar {
        thumb: (u16, u16),
        last: usize,
    },
}

/// A live key, its button on the pad, and what it does. An empty name means there is none.
#[derive(Clone, Copy)]
pub struct Hint<'a> {
    pub key: &'a str,
    pub button: &'a str,
    pub does: &'a str,
}

impl<'a> Hint<'a> {
    pub const fn new(key: &'a str, button: &'a str, does: &'a str) -> Self {
        Self { key, button, does }
    }

    pub const fn accept(does: &'a str) -> Self {
        Self::new("Enter", "(A)", does)
    }

    pub const fn cancel(does: &'a str) -> Self {
        Self::new("Esc", "(B)", does)
    }
}

pub struct Canvas {
    pub(super) buffer: Buffer,
    pub(super) cursor: Option<Spot>,
    pub(super) custom_glyphs: Vec<CustomGlyph>,
    pub(super) targets: Vec<(Rect, Target)>,
    config: Config,
    theme: Theme,
    surface: Surface,
    device: Device,
    sound_on: bool,
    pointer: Option<Spot>,
    picture: Option<Rect>,
    whole: Rect,
}

/// In cells. Every character of the code page takes one.
pub fn width_of(text: &str) -> u16 {
    text.chars().count().try_into().unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width)).into_iter().map(String::from).collect()
}

fn style_of(Attribute(bits): Attribute) -> Style {
    Style::new().fg(Color::Indexed(bits & 0x0F)).bg(Color::Indexed(bits >> 4))
}

impl Canvas {
    pub(super) fn new(pc: &Pc) -> Self {
        let mut buffer = Buffer::empty(SCREEN);
        buffer.set_style(SCREEN, style_of(Attribute::NORMAL));
        Self {
            buffer,
            cursor: None,
            custom_glyphs: Vec::new(),
            targets: Vec::new(),
            config: *pc.config(),
            theme: Theme::new(pc.config()),
            surface: Surface::Screen,
            device: pc.device(),
            sound_on: pc.sound_is_on(),
            pointer: pc.hovering(),
            picture: None,
            whole: Rect::ZERO,
        }
    }

    pub(super) fn config(&self) -> &Config {
        &self.config
    }

    /// `colour`, unless this monitor shows it as it does the one `behind` it.
    pub fn visible(&self, colour: Colour, behind: Colour) -> Colour {
        self.theme.visible(colour, behind)
    }

    pub fn is_mono(&self) -> bool {
        self.theme.is_mono()
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Where the mouse hovers.
    pub fn pointer(&self) -> Option<Spot> {
        self.pointer
    }

    pub(super) fn target_at(&self, spot: Spot) -> Option<(Rect, Target)> {
        let position = Position::new(spot.column, spot.row);
        self.targets.iter().rfind(|(area, _)| area.contains(position)).copied()
    }

    pub(super) fn light_what_is_pointed_at(&mut self) {
        if let Some((area, Target::Key(_) | Target::Button(_))) =
            self.pointer.and_then(|spot| self.target_at(spot))
        {
            self.buffer
                .set_style(area, style_of(self.theme.attribute(Surface::Dialog, Role::Selected)));
        }
    }

    pub fn sound_is_on(&self) -> bool {
        self.sound_on
    }

    fn style(&self, role: Role) -> Style {
        style_of(self.theme.attribute(self.surface, role))
    }

    /// Blanks an area. What is painted next is painted on this surface.
    pub fn lay(&mut self, area: Rect, surface: Surface) {
        self.surface = surface;
        self.fill(area, ' ', Role::Text);
    }

    /// Bypasses the theme, for pictures and the test card.
    pub fn put_raw(&mut self, x: u16, y: u16, character: char, attribute: Attribute) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(Glyph::or_question_mark(character).char()).set_style(style_of(attribute));
        }
    }

    pub fn put(&mut self, x: u16, y: u16, character: char, role: Role) {
        self.put_raw(x, y, character, self.theme.attribute(self.surface, role));
    }

    /// As the map would show it, whatever the surface.
    pub fn put_sample(&mut self, x: u16, y: u16, character: char, role: Role) {
        self.put_raw(x, y, character, self.theme.attribute(Surface::Screen, role));
    }

    pub fn fill(&mut self, area: Rect, character: char, role: Role) {
        area.positions().for_each(|Position { x, y }| self.put(x, y, character, role));
    }

    /// Returns the column after the text.
    pub fn text(&mut self, x: u16, y: u16, text: &str, role: Role) -> u16 {
        (x..COLUMNS).zip(text.chars()).for_each(|(x, character)| self.put(x, y, character, role));
        x.saturating_add(width_of(text))
    }

    /// A label with its hot letter marked.
    pub fn hot_text(&mut self, x: u16, y: u16, label: &str, hot_key: Option<char>, role: Role) {
        self.text(x, y, label, role);
        let hot = (x..)
            .zip(label.chars())
            .find(|(_, letter)| hot_key.is_some_and(|key| key.eq_ignore_ascii_case(letter)));
        if let Some((x, letter)) = hot {
            self.put(x, y, letter, Role::Hot);
        }
    }

    pub fn centred(&mut self, area: Rect, y: u16, text: &str, role: Role) {
        self.text(area.x + area.width.saturating_sub(width_of(text)) / 2, y, text, role);
    }

    /// Ends the text just before column `right`.
    pub fn right_aligned(&mut self, right: u16, y: u16, text: &str, role: Role) {
        self.text(right.saturating_sub(width_of(text)), y, text, role);
    }

    /// Wraps text into an area, and returns the row after it.
    pub fn paragraph(&mut self, area: Rect, text: &str, role: Role) -> u16 {
        let rows = (area.top()..area.bottom()).zip(wrap(text, area.width));
        area.y + rows.map(|(y, line)| self.text(area.x, y, &line, role)).count() as u16
    }

    /// A bar filled to `part` of `whole`. Anything above nothing shows.
    pub fn gauge(&mut self, area: Rect, part: i32, whole: i32, role: Role) {
        let share = i64::from(part.clamp(0, whole.max(1))) * i64::from(area.width);
        let lit = (share as u64).div_ceil(whole.max(1) as u64) as u16;
        self.fill(area, '·', Role::Faint);
        self.fill(Rect { width: lit, ..area }, '■', role);
    }

    pub fn frame(&mut self, area: Rect, title: &str, role: Role) {
        let mut block =
            Block::bordered().border_type(BorderType::Double).border_style(self.style(role));
        if !title.is_empty() {
            block = block
                .title(Line::styled(format!(" {title} "), self.style(Role::Strong)).centered());
        }
        block.render(area, &mut self.buffer);
    }

    /// Says that a picture fills `area`. It may be as blue as a dialog, so these get a gap too.
    pub fn set_picture(&mut self, area: Rect) {
        self.picture = Some(area);
    }

    /// Says that a row of `area` is no use in part. A pop-up then hides all of the row, or none.
    pub fn keep_whole(&mut self, area: Rect) {
        self.whole = area;
    }

    fn blank(&mut self, area: impl Iterator<Item = Position>) {
        for Position { x, y } in area {
            self.put_raw(x, y, ' ', Attribute::NORMAL);
        }
    }

    /// Blanks a gap round a pop-up, within `bounds`, if it has no colour to stand out by.
    pub fn clear_around(&mut self, area: Rect, bounds: Rect) {
        let (whole, has_gap) = (self.whole, self.is_mono() || self.picture.is_some());
        let bounds = bounds.intersection(self.picture.unwrap_or(SCREEN));
        let gap = if has_gap { area.outer(Margin::new(2, 1)).intersection(bounds) } else { area };
        self.blank(gap.positions().filter(|at| !whole.contains(*at)));
        if area.intersects(whole) {
            self.blank(
                Rect { x: whole.x, width: whole.width, ..gap }.intersection(whole).positions(),
            );
        }
    }

    /// Opens a shadowed box over everything else, and returns its inside, which is padded.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        let shadow = Rect { x: area.x + 2, y: area.y + 1, ..area }.intersection(SCREEN);
        for at in shadow.positions().filter(|at| !self.whole.contains(*at)) {
            self.buffer[at].set_style(style_of(Attribute::new(Colour::DarkGray, Colour::Black)));
        }
        self.clear_around(area, SCREEN);
        self.pane(area, title)
    }

    /// A dialog with no shadow, which leaves all beside it readable.
    pub fn pane(&mut self, area: Rect, title: &str) -> Rect {
        self.cursor = None;
        self.targets.clear();
        self.lay(area, Surface::Dialog);
        self.frame(area, title, Role::Frame);
        area.inner(Margin::new(2, 1))
    }

    /// The centred area of a dialog whose inside has this size, as far as the screen allows.
    pub fn dialog_area(width: u16, height: u16) -> Rect {
        let outer = |inner: u16, frame: u16| Constraint::Length(inner.saturating_add(frame));
        SCREEN.centered(outer(width, 4), outer(height, 2))
    }

    /// Down the right edge of `frame`, if `total` rows do not fit in the `shown` from `first`.
    pub fn scroll_bar(&mut self, frame: Rect, first: usize, shown: usize, total: usize) {
        if total > shown {
            let mut state = ScrollbarState::new(total - shown + 1)
                .position(first)
                .viewport_content_length(shown);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(Some("░"))
                .style(self.style(Role::Frame))
                .render(frame.inner(Margin::new(0, 1)), &mut self.buffer, &mut state);
            let bar = Rect { x: frame.right() - 1, width: 1, ..frame };
            let is_thumb =
                |y: &u16| self.buffer.cell((bar.x, *y)).is_some_and(|cell| cell.symbol() == "█");
            let rows = || (bar.top()..bar.bottom()).filter(is_thumb);
            let thumb = (rows().next().unwrap_or(bar.y), rows().next_back().unwrap_or(bar.y));
            self.targets.push((bar, Target::ScrollBar { thumb, last: total - shown }));
        }
    }

    /// Names live keys, or their buttons if a pad was used last. Each can be clicked.
    pub fn hints(&mut self, mut x: u16, y: u16, hints: &[Hint]) {
        for hint in hints {
            let name = if self.device == Device::Pad { hint.button } else { hint.key };
            if !name.is_empty() {
                let after_name = self.text(x, y, &format!(" {name}"), Role::Key);
                let end = self.text(after_name, y, &format!(" {} ", hint.does), Role::Text);
                self.click_presses(Rect::new(x, y, end - x, 1), hint.key);
                x = end + 1;
            }
        }
    }

    /// Hints set into the bottom edge of a frame.
    pub fn footer(&mut self, frame: Rect, hints: &[Hint]) {
        self.hints(frame.x + 2, frame.bottom() - 1, hints);
    }

    /// A legend for several keys, such as `↑↓`, names no key and so is not clickable.
    pub fn click_presses(&mut self, area: Rect, key: &str) {
        self.targets.extend(key.parse().ok().map(|key| (area, Target::Key(key))));
    }

    /// A click here comes back as [`super::Response::item`].
    pub fn click_picks(&mut self, area: Rect, item: usize) {
        self.targets.push((area, Target::Item(item)));
    }

    /// As [`Self::click_picks`], for what is plainly a button.
    pub fn click_pushes(&mut self, area: Rect, item: usize) {
        self.targets.push((area, Target::Button(item)));
    }

    pub fn show_cursor(&mut self, x: u16, y: u16) {
        self.cursor = Spot::new(x, y);
    }
}

#[test]
fn every_character_of_the_code_page_takes_one_cell_when_text_is_wrapped() {
    for sign in (1..=u8::MAX).map(|code| crate::base::cp437::Glyph(code).char()) {
        assert_eq!(wrap(&format!("a{sign}{sign}a b"), 6).len(), 1, "{sign}");
    }
}
