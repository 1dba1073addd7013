//! What all checks share.

use std::collections::BTreeSet;

use crate::{
    base::grid::{Distances, Pos},
    dungeon::module::{
        Action, Drawing, Module, MonsterKind, TalkId,
        compile::{
            locations::Locations,
            problems::{Place, Problems},
            sort::Sort,
        },
    },
};

pub struct Checker<'a> {
    pub module: &'a Module,
    pub locations: &'a Locations,
    pub problems: &'a Problems,
}

impl Checker<'_> {
    pub fn complain_at(&self, place: &Place, message: impl ToString) {
        if !self.locations.faulty.contains(place) {
            self.problems.add(place, message);
        }
    }

    pub fn complain(&self, sort: Sort, index: usize, message: impl ToString) {
        if let Some(place) = self.locations.tables.get(&sort).and_then(|places| places.get(index)) {
            self.complain_at(place, message);
        }
    }

    pub fn actions(&self, talks: &BTreeSet<TalkId>) -> Vec<&Action> {
        let module = self.module;
        let said =
            talks.iter().flat_map(|talk| &module[*talk].choices).flat_map(|choice| &choice.effects);
        said.chain(module.objects.iter().flat_map(|kind| &kind.effects))
            .chain(module.monsters.iter().flat_map(MonsterKind::effects))
            .chain(module.traps.iter().flat_map(|kind| &kind.effects))
            .chain(module.fountains.iter().flat_map(|kind| &kind.effects))
            .map(|effect| &effect.action)
            .collect()
    }
}

pub fn reach(drawing: &Drawing, from: impl IntoIterator<Item = Pos>) -> Distances {
    drawing.terrain.flood(from, |pos| drawing.terrain[pos].is_passable())
}
