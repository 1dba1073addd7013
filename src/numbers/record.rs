//! The record of wins and streaks.

use std::{fmt, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    base::{dice::Seed, since::Since},
    store::{
        envelope::Stored,
        slot::{Loaded, Slot},
    },
};

const KEPT_SEEDS: usize = 1000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    games: u32,
    wins: u32,
    streak: u32,
    longest_streak: u32,
    /// For each `--seed`, how many of its numbers the player has met. The newest is last.
    #[serde(with = "Since::<2>")]
    numbers_met: Vec<(Seed, u32)>,
}

impl Stored for Record {
    const KIND: [u8; 4] = *b"NUMB";
    const VERSION: u32 = 2;
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<Record>();
}

impl Record {
    pub(super) fn slot(data: &Path) -> Slot {
        Slot::new(data.join("numbers").join("record.dat"))
    }

    pub fn load(data: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(data).load(Ok)
    }

    pub(super) fn numbers_met(&self, seed: Seed) -> u32 {
        self.numbers_met.iter().find(|(known, _)| *known == seed).map_or(0, |(_, count)| *count)
    }

    pub(super) fn set_numbers_met(&mut self, seed: Seed, count: u32) {
        self.numbers_met.retain(|(known, _)| *known != seed);
        self.numbers_met.push((seed, count));
        self.numbers_met.drain(..self.numbers_met.len().saturating_sub(KEPT_SEEDS));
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
