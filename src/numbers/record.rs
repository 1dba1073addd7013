//! The record of wins and streaks.

use std::{fmt, path::Path};

use serde::{Deserialize, Serialize};

use crate::store::{
    envelope::Stored,
    slot::{Loaded, Slot},
};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Record {
    games: u32,
    wins: u32,
    streak: u32,
    longest_streak: u32,
}

impl Stored for Record {
    const KIND: [u8; 4] = *b"NUMB";
    const VERSION: u32 = 1;
}

impl Record {
    pub(super) fn slot(data: &Path) -> Slot {
        Slot::new(data.join("numbers").join("record.dat"))
    }

    pub fn load(data: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(data).load(Ok)
    }

    pub(super) fn add(&mut self, is_won: bool) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(is_won.into());
        self.streak = if is_won { self.streak.saturating_add(1) } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "Won {} of {}. Streak {}, best {}.",
            self.wins, self.games, self.streak, self.longest_streak
        )
    }
}
