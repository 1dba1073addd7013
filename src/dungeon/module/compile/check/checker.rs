//! What all checks share.

use std::collections::BTreeSet;

use crate::{
    base::grid::{Distances, Pos},
    dungeon::module::{
        Action, Drawing, Mark, Module, MonsterId, MonsterKind, TalkId,
        compile::{
            locations::Locations,
            problems::{Place, Problems},
            sort::Sort,
        },
        flattened,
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

    /// With those of the features.
    pub fn talks_from(&self, speakers: impl IntoIterator<Item = MonsterId>) -> BTreeSet<TalkId> {
        let of_monsters = speakers.into_iter().map(|id| self.module[id].talk);
        self.module.talks_after(
            of_monsters
                .chain(self.module.features.iter().map(|kind| kind.talk))
                .flatten()
                .collect(),
        )
    }

    pub fn actions(&self, talks: &BTreeSet<TalkId>) -> Vec<&Action> {
        let module = self.module;
        let said =
            talks.iter().flat_map(|talk| module[*talk].outcomes()).map(|choice| &choice.effects);
        let lists = said
            .chain(module.objects.iter().map(|kind| &kind.effects))
            .chain(module.traps.iter().map(|kind| &kind.effects))
            .chain(module.fountains.iter().map(|kind| &kind.effects))
            .chain(module.features.iter().flat_map(|kind| [&kind.on_use, &kind.on_enter]))
            .chain(module.events.iter().map(|event| &event.effects));
        lists
            .flat_map(|list| flattened(list))
            .chain(module.monsters.iter().flat_map(MonsterKind::effects))
            .map(|effect| &effect.action)
            .collect()
    }
}

pub fn reach(drawing: &Drawing, from: impl IntoIterator<Item = Pos>) -> Distances {
    let tagged = BTreeSet::from_iter(drawing.marked(|mark| matches!(mark, Mark::Tag(_))));
    drawing.terrain.flood(from, |pos| drawing.terrain[pos].is_a_way() || tagged.contains(&pos))
}
