//! The two files of one game, in a module's folder or in a `replaced-N`.

use std::path::Path;

use super::{Adventure, Run};
use crate::store::{envelope::Unreadable, slot::Slot};

pub struct GameFiles {
    pub current: Slot,
    pub checkpoint: Slot,
}

impl GameFiles {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            current: Slot::new(folder.join("current.sav")),
            checkpoint: Slot::new(folder.join("checkpoint.sav")),
        }
    }

    pub fn exist(&self) -> bool {
        self.current.exists() || self.checkpoint.exists()
    }

    /// The newest good copy, and the file that it was read from.
    pub fn peek(&self, at_hand: &Adventure) -> Result<(Run, Vec<u8>), Unreadable> {
        let peek = |slot: &Slot| slot.peek(|run: Run| run.revive(Some(at_hand)));
        let found = match peek(&self.current) {
            Ok(None) | Err(Unreadable::Damaged(_)) => peek(&self.checkpoint)?,
            found => found?,
        };
        found.ok_or_else(|| Unreadable::damaged("no good copy is left"))
    }

    /// Whether the checkpoint can be read, and is of another game than `run`.
    pub fn have_foreign_checkpoint(&self, run: &Run) -> bool {
        matches!(self.checkpoint.peek(Ok::<Run, _>), Ok(Some((saved, _))) if !run.follows(&saved))
    }

    pub fn offer_way_back(&self, run: &Run) -> bool {
        !run.game.is_playing()
            && !run.is_final()
            && self.checkpoint.exists()
            && !self.have_foreign_checkpoint(run)
    }
}
