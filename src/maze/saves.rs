//! What Invisible Maze keeps: the maze in progress, the history, INVMAZE.INI and INVMAZE.SCR.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

use super::{
    history::MazeHistory,
    ini,
    rules::{Maze, Walk},
    scores::{Score, Scores},
};
use crate::{
    base::{
        calendar::Calendar,
        files::{self, MIB},
        text::{self, sentence},
    },
    store::{
        autosave::Autosave,
        disk,
        envelope::{Stored, Unreadable},
        lock::Lock,
        slot::{Loaded, Slot},
    },
};

const INI: &str = "INVMAZE.INI";
const MAZE_UNSAVED: &str = "the maze in progress could not be saved";
const HISTORY_UNSAVED: &str = "the history of your mazes could not be saved";
const SCORE_UNSAVED: &str = "a score is not in the table yet";

impl Stored for Walk {
    const KIND: [u8; 4] = *b"MAZE";
    const VERSION: u32 = 1;
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<Walk>();
}

pub struct Saves {
    pub(super) data: PathBuf,
    current: Autosave<Walk>,
    history: MazeHistory,
    history_file: Autosave<MazeHistory>,
    calendar: Calendar,
    _lock: Lock,
}

impl Saves {
    /// With the maze that was in progress.
    pub fn open(data: &Path, calendar: Calendar) -> anyhow::Result<(Self, Loaded<Maze>)> {
        let folder = data.join("maze");
        let lock = Lock::try_take(&folder)?
            .context("another copy of Invisible Maze is already running; close that one first")?;
        let current = Slot::new(folder.join("current.sav"));
        let mut loaded = current.load(|walk| Maze::resume(walk).map_err(Unreadable::damaged))?;
        let history_file = Slot::new(folder.join("history.dat"));
        let history = history_file.load(Ok::<MazeHistory, _>)?;
        loaded.troubles.extend(history.troubles);
        let mut saves = Self {
            data: data.to_owned(),
            current: Autosave::start(current),
            history: history.value.unwrap_or_default(),
            history_file: Autosave::start(history_file),
            calendar,
            _lock: lock,
        };
        // The history may be younger than this walk and the table, so it learns from both.
        if let Some(maze) = &loaded.value {
            saves.history.add_move(maze, maze, (calendar.now)().date());
        }
        match saves.update_table() {
            Ok((table, troubles)) => {
                table.mazes().for_each(|(size, seed)| saves.history.mark_won(size, seed));
                loaded.troubles.extend(troubles);
            }
            Err(error) if !saves.history.owed.is_empty() => {
                loaded.troubles.push(sentence(&error.context(SCORE_UNSAVED)));
            }
            // That is told when the table is wanted.
            Err(_) => {}
        }
        Ok((saves, loaded))
    }

    pub fn close(mut self) -> anyhow::Result<()> {
        let table =
            if self.history.owed.is_empty() { Ok(()) } else { self.update_table().map(drop) };
        let history = self.history_file.close().context(HISTORY_UNSAVED);
        let current = self.current.close().context(MAZE_UNSAVED);
        table.context(SCORE_UNSAVED).and(current).and(history)
    }

    pub(super) fn can_score(&self, maze: &Maze) -> bool {
        self.history.cost_of(maze).is_some()
    }

    /// For a walk that is new or restored.
    pub(super) fn set_current(&self, maze: &Maze) {
        self.history_file.offer(self.history.clone());
        self.current.offer(maze.walk.clone());
    }

    /// Returns the score that the move earned, which [`Self::update_table`] then enters.
    pub(super) fn add_move(&mut self, before: &Maze, after: &Maze) -> Option<Score> {
        let score = self.history.add_move(before, after, (self.calendar.now)().date());
        self.history_file.offer(self.history.clone());
        let walk = &after.walk;
        let was_restarted = walk.was_restarted != before.walk.was_restarted;
        if walk.hints > before.walk.hints || was_restarted || !after.is_playing() {
            // On disk before it is on screen, or killing the program would take it back.
            self.history_file.finish_pending();
        }
        self.current.offer(walk.clone());
        score
    }

    pub(super) fn take_failure(&self) -> Option<anyhow::Error> {
        let failure = |error, what| anyhow::Error::new(error).context(what);
        let current = self.current.take_failure().map(|error| failure(error, MAZE_UNSAVED));
        let history = self.history_file.take_failure().map(|error| failure(error, HISTORY_UNSAVED));
        current.or(history)
    }

    /// Enters the scores that are owed. Returns the table, and what was wrong with the old one.
    pub(super) fn update_table(&mut self) -> anyhow::Result<(Scores, Vec<String>)> {
        let Loaded { value, troubles } = Scores::load(&self.data)?;
        let mut table = value.unwrap_or_default();
        if !self.history.owed.is_empty() {
            for score in &self.history.owed {
                if !table.iter().any(|known| known.is_same_walk(score)) {
                    table.enter(score.clone());
                }
            }
            Scores::slot(&self.data).save(&table).context("cannot write INVMAZE.SCR")?;
            self.history.owed.clear();
            self.history_file.offer(self.history.clone());
        }
        Ok((table, troubles))
    }

    /// Puts a name to a score that is in the table, and remembers it for the next.
    pub(super) fn sign(&mut self, score: &Score, name: String) -> anyhow::Result<()> {
        if name == score.name {
            return Ok(());
        }
        self.history.last_name.clone_from(&name);
        self.history_file.offer(self.history.clone());
        let (mut table, _) = self.update_table()?;
        table.amend(score, Score { name, ..score.clone() });
        Scores::slot(&self.data)
            .save(&table)
            .context("the score is kept, but its name could not be written to INVMAZE.SCR")
    }

    fn read_ini(&self) -> io::Result<String> {
        files::read_limited(&self.data.join(INI), MIB).map(|bytes| text::decode(&bytes))
    }

    pub(super) fn save(&self, walk: &Walk) -> anyhow::Result<()> {
        ensure!(
            !self.read_ini().is_ok_and(|file| ini::is_newer(&file)),
            "INVMAZE.INI is from a newer release of Morabis, and is left as it is"
        );
        let (file, previous) = (self.data.join(INI), self.data.join("INVMAZE.BAK"));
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
}
