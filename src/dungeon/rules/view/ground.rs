//! Substances as the hero sees and remembers them.

use super::{
    game_view::View,
    odds::{WorstCase, poison_per_turn},
};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::SubstanceId,
        rules::{
            state::spills::Patch,
            world::substances::{self, Due},
        },
    },
};

/// A square on which a reaction will hurt at the end of this turn.
#[derive(Clone, Copy)]
pub struct Flare {
    pub pos: Pos,
    pub culprit: SubstanceId,
    pub(super) worst: WorstCase,
}

impl<'g> View<'g> {
    /// From the floor up. Out of sight, only what lies there for good is remembered.
    pub(in crate::dungeon::rules) fn patches_at(self, pos: Pos) -> impl Iterator<Item = Patch> {
        let (spills, is_seen) = (&self.game.level.spills, self.can_see(pos));
        let remembered = spills.remembered(pos).filter(|_| !is_seen);
        let remembered =
            remembered.map(|kind| Patch { kind, turns: None, spare: 0, is_fresh: false });
        spills.at(pos).filter(move |_| is_seen).chain(remembered)
    }

    /// Each with the turns that it has left, unless it is there for good.
    pub fn substances_at(self, pos: Pos) -> impl Iterator<Item = (SubstanceId, Option<u8>)> {
        self.patches_at(pos).map(|patch| (patch.kind, patch.turns))
    }

    /// In reading order, and on each square from the floor up.
    pub fn substances(self) -> impl Iterator<Item = (Pos, SubstanceId)> {
        self.game
            .level
            .spills
            .squares()
            .flat_map(move |pos| self.patches_at(pos).map(move |patch| (pos, patch.kind)))
    }

    pub fn substance_name(self, id: SubstanceId) -> &'g str {
        &self.game.module[id].name
    }

    pub fn is_hazard(self, substance: SubstanceId) -> bool {
        self[substance].is_hazard() && !self.stats().is_immune_to(substance)
    }

    pub fn hazard_at(self, pos: Pos) -> Option<SubstanceId> {
        self.patches_at(pos).map(|patch| patch.kind).find(|kind| self.is_hazard(*kind))
    }

    /// Of ending a turn in it.
    pub(super) fn worst_of(self, substance: SubstanceId) -> WorstCase {
        if self.stats().is_immune_to(substance) {
            return WorstCase::default();
        }
        let mut worst = WorstCase::of_trap(&self[substance].effects);
        worst.hp += i64::from(self[substance].harm.at(self.depth()));
        worst
    }

    /// Those in sight.
    pub fn flares(self) -> Vec<Flare> {
        let module = &*self.game.module;
        let seen =
            substances::due(self.game, |_| false).into_iter().filter(|(pos, _)| self.can_see(*pos));
        let flare = |(pos, due): (Pos, Due)| {
            let (reaction, culprit) = (due.reaction(module), due.culprit(module));
            let harm =
                if self.stats().is_immune_to(culprit) { 0 } else { reaction.harm.at(self.depth()) };
            let product = reaction.becomes.filter(|it| self.is_hazard(*it));
            let mut worst = product.map(|it| self.worst_of(it)).unwrap_or_default();
            worst.hp += i64::from(harm);
            (harm > 0 || product.is_some()).then(|| Flare {
                pos,
                culprit: product.filter(|_| harm == 0).unwrap_or(culprit),
                worst,
            })
        };
        seen.filter_map(flare).collect()
    }

    pub fn flare_at(self, pos: Pos) -> Option<Flare> {
        self.flares().into_iter().find(|flare| flare.pos == pos)
    }

    pub(super) fn dangers_of_ground(
        self,
        pos: Pos,
    ) -> impl Iterator<Item = (SubstanceId, WorstCase)> {
        let patches = self.substances_at(pos).map(move |(kind, _)| (kind, self.worst_of(kind)));
        patches.chain(self.flare_at(pos).map(|flare| (flare.culprit, flare.worst)))
    }

    /// The most hit points that ending this turn there can cost, enemies aside.
    pub fn cost_of_ground(self, pos: Pos) -> i64 {
        let cost = |(_, worst): (_, WorstCase)| {
            worst.hp + worst.turns_of_poison.min(1) * poison_per_turn(self)
        };
        self.dangers_of_ground(pos).map(cost).sum()
    }

    /// What would hurt a hero who ended this turn there.
    pub fn bad_ground_at(self, pos: Pos) -> Option<SubstanceId> {
        self.hazard_at(pos).or_else(|| self.flare_at(pos).map(|flare| flare.culprit))
    }
}
