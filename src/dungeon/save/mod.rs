//! A module's stored games.
//!
//! Each module has a folder, which one process at a time may hold. `current.sav` follows the game
//! as it is played; `checkpoint.sav` is the last `S` or `Q`, to which a dead hero may go back.

pub mod scores;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::{
    module::{
        compile::{Compiled, compile},
        source::Source,
    },
    rules::Game,
    setup::{self, NoRoom},
    words::{Log, Tone},
};
use crate::{
    base::dice::Seed,
    dungeon::module::{Depth, Module},
    store::{
        autosave::Autosave,
        disk,
        envelope::{self, Stored, Unreadable},
        lock::Lock,
        slot::{Loaded, Slot},
    },
};

/// A module that is ready to be played, with the source that its saves will carry.
#[derive(Clone)]
pub struct Adventure {
    pub module: Arc<Module>,
    pub source: Arc<Source>,
}

impl From<Compiled> for Adventure {
    fn from(Compiled { module, source }: Compiled) -> Self {
        Self { module: module.into(), source: source.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mortality {
    MayRestore,
    Ironman,
}

/// All that a save holds: a whole snapshot with its module inside, never a replay.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub source: Arc<Source>,
    pub game: Game,
    pub log: Log,
    pub mortality: Mortality,
    /// Times that the hero has gone back to a checkpoint.
    pub restores: u32,
    /// Its ending has been entered in the scores.
    pub is_scored: bool,
}

impl Stored for Run {
    const KIND: [u8; 4] = *b"GAME";
    const VERSION: u32 = 2;

    fn upgrade(version: u32, plain: &[u8]) -> Result<Self, Unreadable> {
        let mut run: Self = envelope::decode_version(version, plain)?;
        if version < 2 {
            run.game.recall_monsters();
        }
        Ok(run)
    }
}

impl Run {
    pub fn dig(
        adventure: &Adventure,
        seed: Seed,
        mortality: Mortality,
        progress: impl FnMut(Depth),
    ) -> Result<Self, NoRoom> {
        let (game, mut log) =
            (setup::new_game(adventure.module.clone(), seed, progress)?, Log::default());
        let module = &adventure.module;
        let first_words = [module.region(Depth(1)).arrival.as_ref(), Some(&module.goal)];
        if let Some(text) = first_words.into_iter().flatten().rfind(|text| !text.is_empty()) {
            log.add(text, Tone::Story);
        }
        Ok(Self {
            source: adventure.source.clone(),
            game,
            log,
            mortality,
            restores: 0,
            is_scored: false,
        })
    }

    pub fn adventure(&self) -> Adventure {
        Adventure { module: self.game.module.clone(), source: self.source.clone() }
    }

    /// `at_hand` spares compiling the source again when it has not changed.
    pub fn revive(mut self, at_hand: Option<&Adventure>) -> Result<Self, Unreadable> {
        let adventure = match at_hand.filter(|adventure| adventure.source == self.source) {
            Some(adventure) => adventure.clone(),
            None => compile(Source::clone(&self.source))
                .map_err(|_| Unreadable::damaged("its module does not compile"))?
                .into(),
        };
        self.source = adventure.source;
        self.game = self.game.revive(adventure.module).map_err(Unreadable::damaged)?;
        Ok(self)
    }
}

pub struct Saves {
    folder: PathBuf,
    current: Slot,
    checkpoint: Slot,
    autosave: Autosave<Run>,
    // Last, so that it is let go only after the autosave has ended.
    _lock: Lock,
}

impl Saves {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let lock = Lock::try_take(folder)?.with_context(|| {
            format!("another copy of Morabis is already playing this module, in {}; close that one first", folder.display())
        })?;
        let current = Slot::new(folder.join("current.sav"));
        Ok(Self {
            folder: folder.to_owned(),
            checkpoint: Slot::new(folder.join("checkpoint.sav")),
            autosave: Autosave::start(current.clone()),
            current,
            _lock: lock,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn hold_a_game(&self) -> bool {
        self.current.exists() || self.checkpoint.exists()
    }

    /// Whether a damaged game has been set aside here, and none begun since.
    pub fn hold_only_wreckage(&self) -> bool {
        !self.hold_a_game() && (self.current.has_wreckage() || self.checkpoint.has_wreckage())
    }

    /// The newest good copy. The checkpoint is read in any case, since it will be written over.
    pub fn load(&self, at_hand: Option<&Adventure>) -> anyhow::Result<Loaded<Run>> {
        let checkpoint = self.load_checkpoint(at_hand)?;
        let current = self.current.load(|run: Run| run.revive(at_hand))?;
        Ok(Loaded {
            value: current.value.or(checkpoint.value),
            troubles: [current.troubles, checkpoint.troubles].concat(),
        })
    }

    pub fn load_checkpoint(&self, at_hand: Option<&Adventure>) -> anyhow::Result<Loaded<Run>> {
        self.checkpoint.load(|run: Run| run.revive(at_hand))
    }

    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.exists()
    }

    /// Stores the game soon, on another thread.
    pub fn note_progress(&self, run: &Run) {
        self.autosave.offer(run.clone());
    }

    /// A failure of such a save that the player has not yet been told of.
    pub fn take_failure(&self) -> Option<io::Error> {
        self.autosave.take_failure()
    }

    pub fn store(&self, run: &Run) -> io::Result<()> {
        self.autosave.store_now(run)?;
        let is_final = run.mortality == Mortality::Ironman && !run.game.is_playing();
        if is_final { self.current.forget_previous() } else { Ok(()) }
    }

    /// An ironman has nothing to go back to.
    pub fn store_with_checkpoint(&self, run: &Run) -> io::Result<()> {
        self.store(run)?;
        if run.mortality == Mortality::MayRestore { self.checkpoint.save(run) } else { Ok(()) }
    }

    /// Stores a new game, and returns the folder in which the one before it is kept.
    pub fn replace_with(&self, run: &Run) -> io::Result<Option<PathBuf>> {
        self.autosave.finish_pending();
        let aside = self
            .hold_a_game()
            .then(|| disk::unused_path(|number| self.folder.join(format!("replaced-{number}"))));
        // Copied and not moved, so that a failure at any point leaves a game to resume.
        if let Some(aside) = &aside {
            self.current.copy_to(aside)?;
            self.checkpoint.copy_to(aside)?;
        }
        self.store(run)?;
        self.checkpoint.remove()?;
        self.current.forget_previous()?;
        Ok(aside)
    }
}
