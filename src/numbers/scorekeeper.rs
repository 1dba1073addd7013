//! Dealing numbers, and keeping the stored record true however a game ends.

use std::path::Path;

use anyhow::Context;

use super::{
    looks::Looks,
    record::Record,
    rules::{Case, NUMBERS, Status},
};
use crate::{
    base::dice::{Rng, Seed},
    store::slot::Slot,
};

pub struct Scorekeeper {
    slot: Slot,
    rng: Rng,
    /// The player's own choice, which deals the same numbers each time.
    chosen_seed: Option<Seed>,
    dealt: u32,
    is_replay: bool,
    /// Without the game in hand.
    pub record: Record,
    /// What should be on disk, where the game in hand may count as lost already.
    stored: Record,
    is_saved: bool,
}

impl Scorekeeper {
    pub fn new(data: &Path, record: Record, chosen_seed: Option<Seed>) -> anyhow::Result<Self> {
        Ok(Self {
            slot: Record::slot(data),
            rng: Rng::new(Seed::or_fresh(chosen_seed)?, "numbers"),
            chosen_seed,
            dealt: 0,
            is_replay: false,
            stored: record.clone(),
            record,
            is_saved: true,
        })
    }

    pub fn next_case(&mut self) -> Case {
        self.dealt = self.dealt.saturating_add(1);
        self.is_replay =
            self.chosen_seed.is_some_and(|seed| self.dealt <= self.record.numbers_met(seed));
        Case::new(self.rng.within(NUMBERS))
    }

    /// Whether the number in hand has been played before, and so counts neither way.
    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    pub fn would_lose(&self, case: &Case) -> bool {
        case.status() == Status::Playing && !case.guesses.is_empty() && !self.is_replay
    }

    /// A game is stored as lost from its first guess until it is won, so no way out escapes that.
    pub fn note_guess(&mut self, case: &Case) -> anyhow::Result<()> {
        let status = case.status();
        if self.is_replay || (status == Status::Playing && case.guesses.len() > 1) {
            return Ok(());
        }
        if let Some(seed) = self.chosen_seed {
            self.record.set_numbers_met(seed, self.dealt);
        }
        self.stored = self.record.clone();
        self.stored.add(status == Status::Won);
        if status != Status::Playing {
            self.record = self.stored.clone();
        }
        self.is_saved = false;
        self.save()
    }

    pub fn change_looks(&mut self, change: impl FnOnce(&mut Looks)) -> anyhow::Result<()> {
        change(&mut self.record.looks);
        self.stored.looks = self.record.looks.clone();
        self.is_saved = false;
        self.save()
    }

    pub fn abandon(&mut self, case: &Case) {
        if self.would_lose(case) {
            self.record.add(false);
        }
    }

    /// Does nothing if the record is on disk already.
    pub fn save(&mut self) -> anyhow::Result<()> {
        if !self.is_saved {
            self.slot
                .save(&self.stored)
                .context("the record could not be saved, and the earlier one is kept")?;
        }
        self.is_saved = true;
        Ok(())
    }
}
