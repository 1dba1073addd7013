//! The record of wins and streaks, with which the looks are kept.

use std::{fmt, path::Path};

use serde::{Deserialize, Serialize};

use super::looks::Looks;
use crate::{
    base::{dice::Seed, since::Since},
    store::{
        envelope::{Stored, Unreadable},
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
    #[serde(with = "Since::<2>")]
    pub(super) looks: Looks,
}

impl Stored for Record {
    const KIND: [u8; 4] = *b"NUMB";
    const VERSION: u32 = 2;

    fn check(&self) -> Result<(), String> {
        match &self.looks.loaded {
            Some(dots) if !dots.fill_the_screen() => {
                Err("its background has the wrong size".into())
            }
            _ => Ok(()),
        }
    }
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
        Self::slot(data)
            .load(|record: Self| record.check().map(|()| record).map_err(Unreadable::damaged))
    }

    pub fn has_games(&self) -> bool {
        self.games > 0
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

#[test]
fn a_record_whose_background_has_the_wrong_size_is_set_aside() {
    use crate::store::envelope;
    let (data, mut record) = (tempfile::TempDir::new().unwrap(), Record::default());
    record.looks.loaded = Some(envelope::decode(&envelope::encode(&vec![[0_u8; 3]; 7])).unwrap());
    Record::slot(data.path()).write(&envelope::seal(&record).unwrap()).unwrap();
    let loaded = Record::load(data.path()).unwrap();
    assert!(loaded.value.is_none() && loaded.troubles[0].contains("wrong size"));
}
