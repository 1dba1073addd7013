//! Dealing numbers, and keeping the stored record true however a game ends.

use std::path::Path;

use anyhow::Context;

use super::{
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
    /// What should be on disk and is not.
    unsaved: Option<Record>,
}

impl Scorekeeper {
    pub fn new(data: &Path, record: Record, chosen_seed: Option<Seed>) -> anyhow::Result<Self> {
        Ok(Self {
            slot: Record::slot(data),
            rng: Rng::new(Seed::or_fresh(chosen_seed)?, "numbers"),
            chosen_seed,
            dealt: 0,
            is_replay: false,
            record,
            unsaved: None,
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
        let mut stored = self.record.clone();
        stored.add(status == Status::Won);
        if status != Status::Playing {
            self.record = stored.clone();
        }
        self.unsaved = Some(stored);
        self.save()
    }

    pub fn abandon(&mut self, case: &Case) {
        if self.would_lose(case) {
            self.record.add(false);
        }
    }

    /// Does nothing if the record is on disk already.
    pub fn save(&mut self) -> anyhow::Result<()> {
        if let Some(record) = &self.unsaved {
            self.slot
                .save(record)
                .context("the record could not be saved, and the earlier one is kept")?;
        }
        self.unsaved = None;
        Ok(())
    }
}
