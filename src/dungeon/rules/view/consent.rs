//! What the player is asked before a command is carried out. The screens put the question, and the
//! bot's scripts answer it.

use super::game_view::View;
use crate::dungeon::{
    module::{MonsterId, SubstanceId},
    rules::{command::Command, state::status::Cause},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consent {
    FatalStep(Cause),
    BadGround(SubstanceId),
    HittingAFriend(MonsterId),
    FatalStay(Cause),
    /// With the sum that would go on account.
    Loan(i32),
}

impl View<'_> {
    /// One question at most.
    pub fn consent_for(self, command: &Command) -> Option<Consent> {
        let of_the_deed = match *command {
            Command::Step(way) => (self.fatal_step(way).map(Consent::FatalStep))
                .or_else(|| self.harmful_step(way).map(Consent::BadGround)),
            Command::Buy(trader, ware) => self.loan_for(trader, ware).map(Consent::Loan),
            _ => self.friend_in_the_way(command).map(|it| Consent::HittingAFriend(it.id())),
        };
        of_the_deed.or_else(|| self.fatal_stay(command).map(Consent::FatalStay))
    }
}
