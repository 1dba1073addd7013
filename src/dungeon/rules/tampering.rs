//! Changes to a game that no rule makes, for tests.

use super::{Game, Item, Slot};
use crate::dungeon::module::ObjectId;

impl Game {
    /// Those in the pack, but for gear in use, and those on the hero's level.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        let spare = self.hero.pack.iter_mut().filter(|carried| carried.slot.is_none());
        let object = self.level.objects.iter_mut().map(|object| &mut object.item);
        spare.map(|carried| &mut carried.item).chain(object)
    }

    /// Every object of the one kind becomes the other, and goes on looking as it did.
    pub fn exchange_kinds(&mut self, one: ObjectId, other: ObjectId) {
        self.knowledge.kinds.swap(one.0.into(), other.0.into());
        for item in self.items_mut().filter(|item| [one, other].contains(&item.kind)) {
            item.kind = if item.kind == one { other } else { one };
        }
    }

    pub fn arm_with(&mut self, item: Item) {
        if let Some(letter) = self.hero.pack.letter_for(&item, &self.module) {
            for carried in self.hero.pack.iter_mut() {
                carried.slot.take_if(|slot| *slot == Slot::Weapon);
            }
            self.hero.pack.add(letter, item);
            self.put_on(letter, Slot::Weapon);
        }
    }

    pub fn give_labelled(&mut self, item: Item) {
        if let Some(letter) = self.hero.pack.letter_for(&item, &self.module) {
            self.knowledge.call(item.kind, Some(letter.to_string()));
            self.hero.pack.add(letter, item);
        }
    }
}
