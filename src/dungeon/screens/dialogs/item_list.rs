//! A list of objects over the map, with a description of the highlighted one. The panel and the
//! messages stay in view beside it.

use ratatui::layout::Rect;

use crate::{
    dungeon::{
        rules::{Hand, PackEntry, SeenItem, Slot, View},
        screens::play::{map, screen::FRAME},
        words,
    },
    ui::{
        Canvas, Hint, Role,
        widgets::menu::{Entry, List},
        wrap,
    },
};

const WIDTH: u16 = FRAME.width - 4;

#[derive(Default)]
pub struct ItemList {
    pub list: List,
    descriptions: Vec<String>,
}

pub fn entry(view: View, key: impl ToString, item: &SeenItem) -> (Entry, String) {
    let entry = Entry {
        icon: Some(map::thing_look(item.kind.icon())),
        ..Entry::new(key, words::title(item))
    };
    (entry, words::about_item(view, item))
}

pub fn carried_entry(view: View, carried: &PackEntry) -> (Entry, String) {
    let (entry, description) = entry(view, carried.letter, &carried.item);
    let place = match carried.slot {
        None => return (entry, description),
        Some(Slot::Weapon) => "in hand",
        Some(Slot::Quiver) => "ready",
        Some(Slot::Armor) => "worn",
        Some(Slot::Ring(Hand::Right)) => "right hand",
        Some(Slot::Ring(Hand::Left)) => "left hand",
    };
    (entry.with_remark(place).with_role(Role::Strong), description)
}

impl ItemList {
    /// The highlight stays where it is, as far as it can.
    pub fn stock(&mut self, things: impl IntoIterator<Item = (Entry, String)>) {
        let entries;
        (entries, self.descriptions) = things.into_iter().unzip();
        self.list.replace_entries(entries);
    }

    pub fn draw(&self, canvas: &mut Canvas, title: &str, hints: &[Hint]) {
        let text_rows = self
            .descriptions
            .iter()
            .map(|text| wrap(text, WIDTH - 2).len() as u16)
            .max()
            .unwrap_or(0)
            .min(12);
        let list_rows = self.list.height(WIDTH).clamp(1, FRAME.height - 3 - text_rows);
        let area = Rect { height: list_rows + text_rows + 3, ..FRAME };
        canvas.clear_around(area, FRAME);
        let inside = canvas.pane(area, title);
        self.list.draw(canvas, Rect { height: list_rows, ..inside });
        canvas.fill(Rect { y: inside.y + list_rows, height: 1, ..inside }, '─', Role::Faint);
        match self.descriptions.get(self.list.highlight) {
            Some(text) => canvas.paragraph(
                Rect::new(inside.x + 1, inside.y + list_rows + 1, WIDTH - 2, text_rows),
                text,
                Role::Text,
            ),
            None => canvas.text(inside.x + 1, inside.y, "Nothing.", Role::Text),
        };
        canvas.footer(area, hints);
    }
}
