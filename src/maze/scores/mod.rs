//! INVMAZE.SCR, the table of the best walks.

pub(super) mod dialogs;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::rules::{Size, Tally};
use crate::{
    base::{calendar::Date, dice::Seed, since::Since},
    store::{
        envelope::Stored,
        score_table::{Column, Ranked, ScoreTable},
        slot::{Loaded, Slot},
    },
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub size: Size,
    pub seed: Seed,
    pub tally: Tally,
    pub hints: u32,
    #[serde(with = "Since::<2>")]
    pub date: Option<Date>,
    /// Empty if none was given.
    #[serde(with = "Since::<2>")]
    pub name: String,
}

impl Score {
    /// Whoever has signed it since.
    pub(super) fn is_same_walk(&self, other: &Self) -> bool {
        *self == Self { name: self.name.clone(), ..other.clone() }
    }
}

impl Ranked for Score {
    const KEPT: usize = 15;
    const COLUMNS: &[Column<Self>] = &[
        Column { heading: "Score", width: 6, cell: |score| score.points.to_string() },
        Column { heading: "Size", width: 6, cell: |score| score.size.to_string() },
        Column { heading: "Steps", width: 6, cell: |score| score.tally.steps.to_string() },
        Column { heading: "Bumps", width: 6, cell: |score| score.tally.bumps.to_string() },
        Column { heading: "Hints", width: 6, cell: |score| score.hints.to_string() },
        Column { heading: "Seed", width: 10, cell: |score| score.seed.to_string() },
        Column {
            heading: "Date",
            width: 11,
            cell: |score| score.date.map(|date| date.to_string()).unwrap_or_default(),
        },
        Column { heading: "Name", width: 0, cell: |score| score.name.clone() },
    ];

    fn points(&self) -> u32 {
        self.points
    }
}

pub type Scores = ScoreTable<Score>;

/// A score that is in the table.
pub struct Placed {
    pub table: Scores,
    /// Counted from 1.
    pub place: usize,
}

impl Placed {
    pub fn score(&self) -> &Score {
        &self.table[self.place - 1]
    }
}

impl Stored for Scores {
    const KIND: [u8; 4] = *b"MSCR";
    const VERSION: u32 = 2;
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<Scores>();
}

impl Scores {
    pub(super) fn slot(data: &Path) -> Slot {
        Slot::new(data.join("INVMAZE.SCR"))
    }

    pub fn load(data: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(data).load(Ok)
    }

    pub(super) fn mazes(&self) -> impl Iterator<Item = (Size, Seed)> {
        self.iter().map(|score| (score.size, score.seed))
    }
}
