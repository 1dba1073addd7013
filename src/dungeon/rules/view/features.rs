//! Features, locks and side stairs as the hero knows them, and what the plot puts on the panel.

use super::{game_view::View, items::SeenKind};
use crate::{
    base::grid::Pos,
    dungeon::module::{CounterId, EventId, FeatureId, Icon, Id, LevelId, Terrain},
};

#[derive(Clone, Copy)]
pub struct SeenFeature<'g> {
    pub id: FeatureId,
    pub pos: Pos,
    pub name: &'g str,
    pub description: &'g str,
    pub icon: Icon,
    pub is_solid: bool,
    pub can_be_used: bool,
    pub rolls: bool,
    pub talks: bool,
    /// Something may come of stepping on it.
    pub is_underfoot_trigger: bool,
}

impl<'g> View<'g> {
    /// As they were last seen.
    pub fn features(self) -> impl Iterator<Item = SeenFeature<'g>> {
        self.game.level.remembered_features.keys().filter_map(move |pos| self.feature_at(*pos))
    }

    pub fn feature_at(self, pos: Pos) -> Option<SeenFeature<'g>> {
        let id = *self.game.level.remembered_features.get(&pos)?;
        let kind = &self.game.module[id];
        // Only the hero spends one, and so knows of it.
        let is_spent =
            self.game.level.features.get(&pos).is_some_and(|it| it.kind == id && it.is_spent);
        Some(SeenFeature {
            id,
            pos,
            name: &kind.name,
            description: &kind.description,
            icon: kind.icon?,
            is_solid: kind.is_solid,
            rolls: kind.rolls.is_some(),
            talks: kind.talk.is_some(),
            can_be_used: kind.can_be_used() && !is_spent,
            is_underfoot_trigger: !kind.is_solid && !kind.on_enter.is_empty() && !is_spent,
        })
    }

    /// To whoever it is rolled into.
    pub fn harm_of(self, id: FeatureId) -> i32 {
        self.game.module[id].harm.at(self.depth())
    }

    pub fn feature_name(self, id: FeatureId) -> &'g str {
        &self.game.module[id].name
    }

    /// Of a locked door on the hero's map. A lock shows what would fit it.
    pub fn key_for(self, pos: Pos) -> Option<SeenKind<'g>> {
        self.remembered(pos).filter(|terrain| *terrain == Terrain::LockedDoor)?;
        Some(self.kind(self.game.level.lock_at(pos, &self.game.module)?.key?))
    }

    /// Of side stairs on the hero's map, with its name.
    pub fn destination(self, pos: Pos) -> Option<(LevelId, &'g str)> {
        self.remembered(pos)?;
        let to = self.game.level.stairs_at(pos, &self.game.module)?.to?;
        Some((to, self.game.module.level_name(to)))
    }

    /// Those that have names, each with its value. The debt is left to `account`.
    pub fn counters(self) -> impl Iterator<Item = (&'g str, i32)> {
        let (module, story) = (&*self.game.module, &self.game.story);
        CounterId::all(module)
            .filter(move |id| module.account.as_ref().is_none_or(|it| it.counter != *id))
            .filter_map(move |id| Some((self.counter_name(id)?, story.counter(id, module))))
    }

    pub fn counter_name(self, id: CounterId) -> Option<&'g str> {
        self.game.module[id].name.as_deref()
    }

    /// Those that are shown, each with the turns that it has left.
    pub fn countdowns(self) -> impl Iterator<Item = (EventId, u16)> {
        self.game.story.countdowns().filter(move |(id, _)| !self.game.module[*id].is_silent)
    }

    pub fn event_name(self, id: EventId) -> Option<&'g str> {
        self.game.module[id].name.as_deref()
    }
}
