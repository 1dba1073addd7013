//! The choices that make a build.

use super::game_view::View;
use crate::dungeon::{
    module::PerkId,
    rules::{game::Game, state::pack::Letter, world::vitals},
};

impl View<'_> {
    pub fn perks_on_offer(self) -> Vec<PerkId> {
        vitals::perks_on_offer(self.game)
    }

    /// The gear that a point of improvement could go on now, each with what it would gain.
    pub fn improvable(self) -> Vec<(Letter, i32)> {
        let Game { hero, module, .. } = self.game;
        let carried = hero
            .pack
            .iter()
            .filter(|it| hero.improvements > 0 && self.game.knowledge.knows(it.item.kind));
        carried.filter_map(|it| Some((it.letter, it.item.room_for_improvement(module)?))).collect()
    }

    /// Whether `@` has something to ask.
    pub fn has_choice_to_make(self) -> bool {
        self.hero().growth > 0 || !self.perks_on_offer().is_empty() || !self.improvable().is_empty()
    }
}
