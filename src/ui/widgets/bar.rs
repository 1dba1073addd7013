//! A menu bar along the top of the screen, with menus that drop from it.

use ratatui::layout::{Position, Rect};

use super::{
    dialog,
    menu::{Entry, List},
};
use crate::{
    pc::{
        Pc, PowerOff,
        input::{
            Input, Mouse,
            key::{Code, Key},
            pad::Button,
        },
    },
    ui::{Canvas, Nav, Response, Role, SCREEN, Scene, Surface, ask, toggle_volume, width_of},
};

pub struct Item<Action> {
    pub hot_key: char,
    pub label: &'static str,
    /// As it is shown and as a script spells it, such as `Ctrl+N`. It may be empty.
    pub shortcut: &'static str,
    pub help: &'static str,
    pub action: Action,
}

/// A heading with one item has no menu, and acts at once.
pub struct Heading<Action: 'static> {
    pub hot_key: char,
    pub label: &'static str,
    pub items: &'static [Item<Action>],
}

pub struct MenuBar<Action: 'static>(pub &'static [Heading<Action>]);

impl<Action: Copy> MenuBar<Action> {
    fn places(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().scan(1, |x, heading| {
            let place = Rect::new(*x, 0, width_of(heading.label) + 2, 1);
            *x = place.right();
            Some(place)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, None);
    }

    fn draw_with(&self, canvas: &mut Canvas, open: Option<usize>) {
        let width = self.places().last().map_or(0, Rect::right);
        canvas.lay(
            Rect { height: 1, width: if open.is_some() { width } else { SCREEN.width }, ..SCREEN },
            Surface::Bar,
        );
        for (index, (heading, place)) in self.0.iter().zip(self.places()).enumerate() {
            let role = if open == Some(index) { Role::Selected } else { Role::Text };
            canvas.fill(place, ' ', role);
            canvas.hot_text(
                place.x + 1,
                0,
                heading.label,
                Some(heading.hot_key).filter(|_| open.is_none()),
                role,
            );
        }
    }

    /// By a click, or by Alt and its letter.
    fn chosen_heading(&self, input: Input) -> Option<usize> {
        match input {
            Input::Mouse(Mouse::Click, spot) => {
                self.places().position(|place| place.contains(Position::new(spot.column, spot.row)))
            }
            Input::Key(key) if key.modifiers.alt => {
                self.0.iter().position(|heading| key.code == Code::Char(heading.hot_key))
            }
            _ => None,
        }
    }

    /// Opens a menu if the response is meant for the bar. Returns what was chosen, if anything.
    pub fn respond(
        &self,
        pc: &mut Pc,
        under: Scene,
        response: &Response,
    ) -> Result<Option<Action>, PowerOff> {
        let is_shortcut = |item: &&Item<Action>| {
            item.shortcut.parse::<Key>().is_ok_and(|key| response.input == Input::Key(key))
        };
        if let Some(item) = self.0.iter().flat_map(|heading| heading.items).find(is_shortcut) {
            return Ok(Some(item.action));
        }
        // Some systems never report Alt, so F10 serves too.
        let is_opener = response.code() == Some(Code::Function(10))
            || matches!(response.input, Input::Button(Button::Start | Button::Select));
        match self.chosen_heading(response.input) {
            Some(index) if self.0[index].items.len() == 1 => {
                Ok(Some(self.0[index].items[0].action))
            }
            Some(index) => self.browse(pc, under, index),
            None if is_opener => self.browse(pc, under, 0),
            None => Ok(None),
        }
    }

    fn browse(
        &self,
        pc: &mut Pc,
        under: Scene,
        mut open: usize,
    ) -> Result<Option<Action>, PowerOff> {
        loop {
            let (items, count) = (self.0[open].items, self.0.len());
            let mut list = List::new(
                items
                    .iter()
                    .map(|item| Entry::new(item.hot_key, item.label).with_remark(item.shortcut))
                    .collect(),
            );
            open = loop {
                let scene = |canvas: &mut Canvas| {
                    under(canvas);
                    self.draw_menu(canvas, open, &list);
                };
                let response = ask(pc, &scene)?;
                let is_outside = matches!(response.input, Input::Mouse(Mouse::Click, _))
                    && response.item.is_none();
                match (self.chosen_heading(response.input), response.nav()) {
                    (Some(other), _) => break other,
                    (_, Some(Nav::Right | Nav::Next)) => break (open + 1) % count,
                    (_, Some(Nav::Left | Nav::Previous)) => break (open + count - 1) % count,
                    (_, nav) if nav == Some(Nav::Cancel) || is_outside => return Ok(None),
                    _ if response.asks_for_help() => dialog::explain(
                        pc,
                        &scene,
                        items[list.highlight].label,
                        items[list.highlight].help,
                    )?,
                    _ => {
                        if let Some(row) = list.respond(&response) {
                            return Ok(Some(items[row].action));
                        }
                        if response.is_letter('v') {
                            toggle_volume(pc);
                        }
                    }
                }
            };
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, open: usize, list: &List) {
        self.draw_with(canvas, Some(open));
        let left = self.places().nth(open).map_or(0, |place| place.x);
        let inside =
            canvas.dialog(Rect::new(left, 1, list.width() + 4, list.entries.len() as u16 + 2), "");
        list.draw(canvas, inside);
    }
}
