//! Owing, pleading and giving orders.

#[rustfmt::skip]
pub mod account;
#[rustfmt::skip]
pub mod allies;
mod main_game;
#[rustfmt::skip]
pub mod pleas;
mod tour;

use super::arena::Arena;
use crate::{base::direction::Direction, dungeon::rules::Command};

impl Arena {
    /// Opens a conversation with the monster, which is to the east, and makes this choice.
    #[track_caller]
    fn says(&mut self, id: char, number: usize) -> &mut Self {
        let pos = self.monster(id).pos();
        self.perform(Command::Transact(Direction::East)).perform(Command::Say(pos, number))
    }

    #[track_caller]
    fn cannot_say(&mut self, id: char, number: usize, why: &str) -> &mut Self {
        let pos = self.monster(id).pos();
        self.perform(Command::Transact(Direction::East)).refuses(Command::Say(pos, number), why)
    }
}
