//! A module's folder, held by this process: loading its game, and storing it.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::{Adventure, Mortality, Run, game_files::GameFiles};
use crate::store::{autosave::Autosave, lock::Lock, slot::Loaded};

pub struct Saves {
    pub(super) folder: PathBuf,
    pub(super) files: GameFiles,
    pub(super) autosave: Autosave<Run>,
    // Last, so that it is let go only after the autosave has ended.
    _lock: Lock,
}

impl Saves {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let lock = Lock::try_take(folder)?.with_context(|| {
            format!(
                "another copy of Morabis is already playing this module, in {}; close that one \
                 first",
                folder.display()
            )
        })?;
        let files = GameFiles::in_folder(folder);
        Ok(Self {
            folder: folder.to_owned(),
            autosave: Autosave::start(files.current.clone()),
            files,
            _lock: lock,
        })
    }

    /// The game in a folder, if it can be read, without holding or changing the folder.
    pub fn peek(folder: &Path, at_hand: &Adventure) -> Option<Run> {
        GameFiles::in_folder(folder).peek(at_hand).ok().map(|(run, _)| run)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn hold_a_game(&self) -> bool {
        self.files.exist()
    }

    /// Whether a damaged game has been set aside here, and none begun since.
    pub fn hold_only_wreckage(&self) -> bool {
        let GameFiles { current, checkpoint } = &self.files;
        !self.hold_a_game() && (current.has_wreckage() || checkpoint.has_wreckage())
    }

    /// The newest good copy. The checkpoint is read in any case, since it will be written over.
    pub fn load(&self, at_hand: Option<&Adventure>) -> anyhow::Result<Loaded<Run>> {
        let checkpoint = self.load_checkpoint(at_hand)?;
        let current = self.files.current.load(|run: Run| run.revive(at_hand))?;
        let progress = |run: &Run| (run.restores, run.game.turn());
        let value = match (current.value, checkpoint.value) {
            // The copy before a damaged one may be older than the checkpoint.
            (Some(run), Some(saved))
                if !current.troubles.is_empty()
                    && saved.follows(&run)
                    && progress(&saved) > progress(&run) =>
            {
                Some(saved)
            }
            (run, saved) => run.or(saved),
        };
        if let Some(run) = &value {
            self.autosave.prepare(run.clone());
        }
        Ok(Loaded { value, troubles: [current.troubles, checkpoint.troubles].concat() })
    }

    pub fn load_checkpoint(&self, at_hand: Option<&Adventure>) -> anyhow::Result<Loaded<Run>> {
        self.files.checkpoint.load(|run: Run| run.revive(at_hand))
    }

    /// Whether `run` is a death that a checkpoint can undo.
    pub fn offer_way_back(&self, run: &Run) -> bool {
        self.files.offer_way_back(run)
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
        if run.is_final() { self.files.current.forget_previous() } else { Ok(()) }
    }

    /// An ironman has nothing to go back to.
    pub fn store_with_checkpoint(&self, run: &Run) -> io::Result<()> {
        self.store(run)?;
        if run.mortality == Mortality::MayRestore {
            self.files.checkpoint.save(run)
        } else {
            Ok(())
        }
    }
}
