//! What Invisible Maze keeps: the maze in progress, INVMAZE.INI and INVMAZE.SCR.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::{
    ini,
    rules::{Maze, Size, Tally, Walk},
};
use crate::{
    base::{
        dice::Seed,
        text::{self, MIB},
    },
    store::{
        autosave::Autosave,
        disk,
        envelope::{Stored, Unreadable},
        lock::Lock,
        slot::{Loaded, Slot},
    },
};

const KEPT_SCORES: usize = 15;

impl Stored for Walk {
    const KIND: [u8; 4] = *b"MAZE";
    const VERSION: u32 = 1;
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Score {
    points: u32,
    size: Size,
    seed: Seed,
    tally: Tally,
    hints: u32,
}

/// Best first.
#[derive(Default, Serialize, Deserialize)]
pub struct Scores(Vec<Score>);

impl Stored for Scores {
    const KIND: [u8; 4] = *b"MSCR";
    const VERSION: u32 = 1;
}

impl Scores {
    fn slot(data: &Path) -> Slot {
        Slot::new(data.join("INVMAZE.SCR"))
    }

    pub fn load(data: &Path) -> anyhow::Result<Loaded<Self>> {
        Self::slot(data).load(Ok)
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

pub struct Saves {
    pub(super) data: PathBuf,
    pub(super) autosave: Autosave<Walk>,
    _lock: Lock,
}

impl Saves {
    /// With the maze that was in progress.
    pub fn open(data: &Path) -> anyhow::Result<(Self, Loaded<Maze>)> {
        let folder = data.join("maze");
        let lock = Lock::try_take(&folder)?
            .context("another copy of Invisible Maze is already running; close that one first")?;
        let current = Slot::new(folder.join("current.sav"));
        let loaded = current.load(|walk| Maze::resume(walk).map_err(Unreadable::damaged))?;
        Ok((
            Self { data: data.to_owned(), autosave: Autosave::start(current), _lock: lock },
            loaded,
        ))
    }

    pub fn close(self) -> anyhow::Result<()> {
        self.autosave.close().context("the maze in progress could not be saved")
    }

    fn read_ini(&self) -> io::Result<String> {
        text::read_limited(&self.data.join("INVMAZE.INI"), MIB).map(|bytes| text::decode(&bytes))
    }

    pub(super) fn save(&self, walk: &Walk) -> anyhow::Result<()> {
        ensure!(
            !self.read_ini().is_ok_and(|file| ini::is_newer(&file)),
            "INVMAZE.INI is from a newer release of Morabis, and is left as it is"
        );
        let (file, previous) = (self.data.join("INVMAZE.INI"), self.data.join("INVMAZE.BAK"));
        disk::write_keeping(&file, ini::write(walk).as_bytes(), &previous)
            .context("INVMAZE.INI could not be written, and any earlier one is kept")
    }

    pub(super) fn restore(&self) -> anyhow::Result<Maze> {
        match self.read_ini() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                anyhow::bail!("no maze has been saved yet")
            }
            file => file
                .map_err(Into::into)
                .and_then(|file| ini::read(&file))
                .context("INVMAZE.INI cannot be used"),
        }
    }

    /// Returns its place in the table, counted from 1, and what was wrong with the old table.
    pub(super) fn enter_score(
        &self,
        walk: &Walk,
        points: u32,
    ) -> anyhow::Result<(Option<usize>, Vec<String>)> {
        let Loaded { value, troubles } = Scores::load(&self.data)?;
        let (mut scores, score) = (
            value.unwrap_or_default(),
            Score {
                points,
                size: walk.size,
                seed: walk.seed,
                tally: walk.tally,
                hints: walk.hints,
            },
        );
        scores.0.retain(|other| *other != score);
        let place = scores.0.partition_point(|other| other.points >= points);
        scores.0.insert(place, score);
        scores.0.truncate(KEPT_SCORES);
        Scores::slot(&self.data).save(&scores)?;
        Ok(((place < KEPT_SCORES).then_some(place + 1), troubles))
    }
}
