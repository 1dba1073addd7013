//! INVMAZE.SCR, the table of the best walks.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::rules::{Size, Tally};
use crate::{
    base::dice::Seed,
    store::{
        envelope::Stored,
        slot::{Loaded, Slot},
    },
};

const KEPT_SCORES: usize = 15;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub points: u32,
    pub size: Size,
    pub seed: Seed,
    pub tally: Tally,
    pub hints: u32,
}

/// Best first.
#[derive(Default, Serialize, Deserialize)]
pub struct Scores(Vec<Score>);

impl Stored for Scores {
    const KIND: [u8; 4] = *b"MSCR";
    const VERSION: u32 = 1;
}

impl Scores {
    pub(super) fn slot(data: &Path) -> Slot {
        Slot::new(data.join("INVMAZE.SCR"))
    }

    pub fn load(data: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(data).load(Ok)
    }

    pub(super) fn mazes(&self) -> impl Iterator<Item = (Size, Seed)> {
        self.0.iter().map(|score| (score.size, score.seed))
    }

    /// Entering a score a second time changes nothing.
    pub(super) fn enter(&mut self, score: &Score) {
        if self.place_of(score).is_none() {
            let place = self.0.partition_point(|other| other.points >= score.points);
            self.0.insert(place, score.clone());
            self.0.truncate(KEPT_SCORES);
        }
    }

    /// Counted from 1.
    pub(super) fn place_of(&self, score: &Score) -> Option<usize> {
        self.0.iter().position(|other| other == score).map(|index| index + 1)
    }

    /// A heading, and then a line for each entry.
    pub fn lines(&self) -> Vec<String> {
        let line = |(place, score): (u32, &Score)| {
            let Score { points, size, seed, tally: Tally { steps, bumps }, hints } = score;
            format!("{place:>2} {points:>6} {size:>6} {steps:>6} {bumps:>6} {hints:>6}  {seed}")
        };
        std::iter::once("    Score   Size  Steps  Bumps  Hints  Seed".to_owned())
            .chain((1..).zip(&self.0).map(line))
            .collect()
    }
}
