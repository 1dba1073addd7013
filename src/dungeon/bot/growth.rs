//! What the bot makes of ranks and improvements.

use super::{
    items::{best, merit, of_class},
    memory::{Bot, Build},
};
use crate::dungeon::{
    module::{Class, Edition, Occasion, PerkId, Power},
    rules::{Command, SeenItem, Stat, View},
};

/// As `merit`, but as the gear was made.
fn own_merit(view: View, item: &SeenItem) -> i32 {
    merit(view, item) - item.known().map_or(0, |it| it.improvement * 10)
}

impl Bot {
    pub(super) fn grow(&self, view: View) -> Option<Command> {
        let hero = view.hero();
        let ranks_to_a_point = if view.edition() == Edition::First { 3 } else { 2 };
        let wanted =
            if self.build == Build::Ranged { 12 } else { 11 + hero.rank / ranks_to_a_point };
        let stat = if hero.strength < wanted { Stat::Strength } else { Stat::Dexterity };
        (hero.growth > 0).then_some(Command::Grow(stat))
    }

    /// Sooner one that works by itself, in the way that it fights.
    pub(super) fn take_perk(&self, view: View) -> Option<Command> {
        let is_ranged = self.build == Build::Ranged;
        let appeal = |id: &PerkId| {
            let of_triggers = view[*id].triggers.iter().map(|(occasion, _)| match occasion {
                Occasion::Shot => 5 * i32::from(is_ranged),
                Occasion::Kill | Occasion::Dodge => 4,
                Occasion::Move | Occasion::Crash | Occasion::Hit => 3 * i32::from(!is_ranged),
                Occasion::Struck => 2,
                Occasion::Throw | Occasion::Arrive => 1,
            });
            let of_powers = view[*id].powers.iter().map(|(power, _)| match power {
                Power::Pierce | Power::QuickDraw => 4 * i32::from(is_ranged),
                Power::Sweeping | Power::Daunting => 4 * i32::from(!is_ranged),
                _ => 2,
            });
            of_triggers.chain(of_powers).max().unwrap_or(1)
        };
        view.perks_on_offer().into_iter().max_by_key(appeal).map(Command::TakePerk)
    }

    fn improved_classes(&self) -> [Class; 2] {
        [if self.build == Build::Ranged { Class::Launcher } else { Class::Weapon }, Class::Armor]
    }

    /// Its weapon and its armor by turns.
    pub(super) fn improve(&self, view: View) -> Option<Command> {
        let improvable = view.improvable();
        let gear = self
            .improved_classes()
            .into_iter()
            .filter(|_| !improvable.is_empty())
            .filter_map(|class| best(view, class, |_| true));
        let gear =
            gear.filter(|carried| improvable.iter().any(|(letter, _)| *letter == carried.letter));
        gear.min_by_key(|carried| carried.item.known().map(|it| it.improved))
            .map(|carried| Command::Improve(carried.letter))
    }

    /// It would be the best of its class, if it had the improvements that another has.
    pub(super) fn is_best_unimproved(&self, view: View, item: &SeenItem) -> bool {
        let rivals = || of_class(view, item.kind.class());
        rivals().any(|it| {
            it.item.known().is_some_and(|it| it.improved > 0)
                && own_merit(view, &it.item) < own_merit(view, item)
        }) && rivals().all(|it| own_merit(view, &it.item) <= own_merit(view, item))
    }

    pub(super) fn would_move_improvements(&self, view: View) -> bool {
        view.pack().any(|carried| self.is_best_unimproved(view, &carried.item))
    }
}
