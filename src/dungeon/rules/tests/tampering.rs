//! The hidden parts of a game, and changes that no rule makes. Only tests have these.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{LevelId, ObjectId},
        rules::{
            game::Game,
            state::{
                hero::Hero, item::Item, knowledge::Knowledge, level::Level, monster::Monster,
                pack::Slot,
            },
            world::inventory,
        },
    },
};

impl Game {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.level
    }

    pub fn all_levels(&self) -> impl Iterator<Item = &Level> {
        self.levels()
    }

    pub fn other_levels_mut(&mut self) -> &mut BTreeMap<LevelId, Arc<Level>> {
        &mut self.other_levels
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        &mut self.hero
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn knowledge_mut(&mut self) -> &mut Knowledge {
        &mut self.knowledge
    }

    pub fn hero_sees(&self, monster: &Monster) -> bool {
        self.sees(monster)
    }

    pub fn is_in_line_of_sight(&self, pos: Pos) -> bool {
        self.has_line_to(pos)
    }

    /// Those in the pack, but for gear in use, and those on the hero's level.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        let spare = self.hero.pack.iter_mut().filter(|carried| carried.slot.is_none());
        let on_floor = self.level.objects.iter_mut().map(|object| &mut object.item);
        spare.map(|carried| &mut carried.item).chain(on_floor)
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
            self.hero.pack.empty_slot(Slot::Weapon);
            self.hero.pack.add(letter, item);
            inventory::put_on(self, letter, Slot::Weapon);
            self.events.clear();
        }
    }

    pub fn give_labelled(&mut self, item: Item) {
        if let Some(letter) = self.hero.pack.letter_for(&item, &self.module) {
            self.knowledge.call(item.kind, Some(letter.to_string()));
            self.hero.pack.add(letter, item);
        }
    }
}
