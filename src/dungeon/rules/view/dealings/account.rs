//! The hero's account, all of whose terms are known.

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Account, Collector, Depth, LARGEST_COUNT, MonsterId},
        rules::{view::game_view::View, world::dealings::account},
    },
};

#[derive(Clone, Copy)]
pub struct SeenAccount<'g> {
    pub terms: &'g Account,
    pub owed: i32,
    pub limit: i32,
    /// New levels that are still to pass with no collector.
    pub respite: u8,
    /// New levels that are still to come.
    pub levels_left: u8,
    /// The collector that is on its way, and in how many turns it will come.
    pub pursuit: Option<(MonsterId, u16)>,
}

impl<'g> SeenAccount<'g> {
    /// What the next level would add to this debt, if there is one.
    pub fn next_interest(self, owed: i32) -> Option<i32> {
        Some(self.terms.interest_on(owed)).filter(|sum| *sum > 0 && self.levels_left > 0)
    }

    /// The first collector that this debt would bring, and where, if nothing were paid for so many levels.
    pub fn forecast(
        self,
        mut owed: i32,
        Depth(from): Depth,
        levels: u8,
    ) -> Option<(&'g Collector, Depth)> {
        (1..=levels.min(self.levels_left)).find_map(|further| {
            let depth = Depth(from.saturating_add(further));
            owed = (owed + self.terms.interest_on(owed)).min(LARGEST_COUNT);
            Some((self.terms.collector_for(owed, depth).filter(|_| further > self.respite)?, depth))
        })
    }
}

impl<'g> View<'g> {
    pub fn account(self) -> Option<SeenAccount<'g>> {
        let game = self.game;
        Some(SeenAccount {
            terms: game.module.account.as_ref()?,
            owed: account::owed(game),
            limit: account::limit(game),
            respite: game.story.respite,
            levels_left: self.bottom().0.saturating_sub(self.deepest().0),
            pursuit: game.story.pursuit.map(|it| (it.kind, it.turns_left)),
        })
    }

    /// The part of a price that would go on account. `None` if it cannot be paid at all.
    pub fn to_borrow(self, price: i32) -> Option<i32> {
        account::can_pay(self.game, price).ok().map(|()| account::shortfall(self.game, price))
    }

    /// What buying a ware would put on account, if anything.
    pub fn loan_for(self, pos: Pos, row: usize) -> Option<i32> {
        self.to_borrow(self.conversation(pos)?.wares().nth(row)?.price).filter(|sum| *sum > 0)
    }

    pub fn is_a_collector(self, kind: MonsterId) -> bool {
        self.game.module.is_a_collector(kind)
    }

    pub fn broken_truces(self) -> u8 {
        self.game.story.broken_truces
    }
}
