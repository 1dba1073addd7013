//! What the bot buys, sells, borrows and pays back.

use crate::{
    base::grid::Pos,
    dungeon::{
        bot::memory::{Bot, Build, Credit},
        module::Class,
        rules::{Command, View},
    },
};

/// It counts on a chance to pay within so many levels.
const FORESIGHT: u8 = 3;
/// Letters of the pack.
const CROWDED: usize = 23;
const WORTH_BUYING: i32 = 70;
const WORTH_BORROWING_FOR: i32 = 80;

fn is_near_the_end(view: View) -> bool {
    view.deepest().0 + FORESIGHT >= view.bottom().0
}

impl Bot {
    /// With the end in sight there is little interest left to pay, and an archer can keep a
    /// collector off.
    pub(super) fn goes_for_broke(&self, view: View) -> bool {
        view.account().is_some()
            && self.credit == Credit::Judged
            && self.build == Build::Ranged
            && is_near_the_end(view)
    }

    pub(super) fn would_borrow(&self, view: View, sum: i32) -> bool {
        let Some(account) = view.account().filter(|_| sum > 0) else { return true };

        match self.credit {
            Credit::Never => false,
            Credit::Always => true,
            Credit::Judged => {
                self.goes_for_broke(view)
                    || account.forecast(account.owed + sum, view.deepest(), FORESIGHT).is_none()
            }
        }
    }

    /// A hearing has its costs.
    fn keeps_credit_in_hand(&self, view: View) -> bool {
        self.credit == Credit::Judged && self.build == Build::Talking && is_near_the_end(view)
    }

    pub(super) fn would_repay(&self, view: View) -> bool {
        self.credit != Credit::Always && !self.goes_for_broke(view)
    }

    pub(super) fn haggle(&self, view: View, pos: Pos) -> Option<Command> {
        let trader = view.conversation(pos)?;
        let needs_room = view.account().is_some() && view.pack().count() >= CROWDED;
        let kept_from = if needs_room { WORTH_BUYING } else { 1 };
        let junk = view.pack().find(|carried| {
            let is_for_sale = self.desire(view, &carried.item, Some(carried.letter)) < kept_from
                || (carried.item.kind.class() == Class::Treasure
                    && !self.is_keepsake(&carried.item));
            is_for_sale
                && carried.slot.is_none()
                && (1..=trader.purse()).contains(&carried.item.selling_price())
        });
        let is_spendthrift = self.goes_for_broke(view)
            || (view.account().is_some() && self.credit == Credit::Always);
        let wanted = trader.wares().enumerate().filter_map(|(row, ware)| {
            let (desire, loan) = (self.desire(view, &ware.item, None), view.to_borrow(ware.price)?);
            let least = match loan {
                1.. if self.keeps_credit_in_hand(view) => return None,
                _ if is_spendthrift && !needs_room => 30,
                0 => WORTH_BUYING,
                _ => WORTH_BORROWING_FOR,
            };
            (desire >= least && ware.item.fits_in_pack() && self.would_borrow(view, loan))
                .then_some((desire, row))
        });
        (junk.map(|carried| Command::Sell(pos, carried.letter)))
            .or_else(|| wanted.max().map(|(_, row)| Command::Buy(pos, row)))
    }
}
