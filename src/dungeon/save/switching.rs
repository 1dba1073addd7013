//! Putting another game in place of the present one: a new dungeon, a replaced game or a checkpoint.
//!
//! The present game is copied aside, its checkpoint is removed, and then one rename brings the other
//! game in. Wherever that stops, one `replaced-N` holds the same game as `current.sav`, or none does.
//! Giving that folder's checkpoint back and removing it both undoes a switch and completes one.

use std::{io, path::PathBuf};

use super::{
    Adventure, Mortality, Run, Saves,
    game_files::GameFiles,
    replaced::{self, Replaced},
    scores::Scores,
};
use crate::store::envelope::Unreadable;

/// A switch that has taken place.
pub struct Switched {
    /// Where the game before is kept.
    pub aside: Option<PathBuf>,
    pub warnings: Vec<String>,
}

/// A replaced game, as the player is offered it.
pub struct Offer {
    pub replaced: Replaced,
    pub game: Result<Run, Unreadable>,
    /// It is an old copy of a game that has since ended for good.
    pub is_outlived: bool,
}

impl Saves {
    /// Stores a new game, and keeps the one before it aside.
    pub fn replace_with(&self, run: &Run) -> io::Result<Switched> {
        let file = self.files.current.seal(run)?;
        self.switch(run, &file, &run.adventure())
    }

    /// Puts a checkpoint in place of the death that followed it. On failure the death stands.
    pub fn go_back(&self, death: &Run, restored: &Run) -> io::Result<()> {
        self.secure_score(death)?;
        self.files.checkpoint.save(restored)?;
        self.store(restored)
    }

    pub fn have_replaced_games(&self) -> bool {
        !Replaced::all_in(&self.folder).is_empty()
    }

    /// Newest first.
    pub fn replaced_games(&self, present: &Run, at_hand: &Adventure) -> Vec<Offer> {
        let read = |replaced: Replaced| {
            let game = replaced.files.peek(at_hand).map(|(run, _)| run);
            Offer { replaced, game, is_outlived: false }
        };
        let mut offers: Vec<Offer> = Replaced::all_in(&self.folder).into_iter().map(read).collect();
        let games = offers.iter().filter_map(|offer| offer.game.as_ref().ok()).chain([present]);
        let endings: Vec<Run> = games.filter(|run| run.is_final()).cloned().collect();
        let scores = Scores::peek(&self.folder);
        for offer in &mut offers {
            let Ok(run) = &offer.game else { continue };
            // Without an id, a win may as well be that of another dig of the same seed.
            offer.is_outlived = !run.is_final()
                && (run.id.is_some() || run.mortality == Mortality::Ironman)
                && (endings.iter().any(|ending| ending.follows(run)) || scores.hold_end_of(run));
        }
        offers
    }

    /// Moves a replaced game back, so that there is never a second copy to fall back on.
    pub fn bring_back(
        &self,
        replaced: &Replaced,
        at_hand: &Adventure,
    ) -> anyhow::Result<(Run, Switched)> {
        let (run, file) = replaced.files.peek(at_hand)?;
        if !replaced.files.current.files().any(|copy| copy == file) {
            // Only its checkpoint is left, and a folder is recognised by its `current.sav`.
            replaced.files.current.write(&file)?;
        }
        replaced.mark_as_coming_back()?;
        let switched = self.switch(&run, &file, at_hand)?;
        self.autosave.prepare(run.clone());
        Ok((run, switched))
    }

    /// On failure the present game stays.
    fn switch(&self, run: &Run, file: &[u8], at_hand: &Adventure) -> io::Result<Switched> {
        let GameFiles { current, checkpoint } = &self.files;
        current.refuse_stream()?;
        self.autosave.discard_pending();
        if let Ok((present, _)) = self.files.peek(at_hand) {
            self.secure_score(&present)?;
        }
        let mut aside = None;
        if current.has_file() || checkpoint.has_file() {
            self.undo_unfinished_switch();
            aside = Some(Replaced::create(&self.folder, &[current, checkpoint])?.folder().into());
        }
        let outcome = checkpoint.remove().and_then(|()| current.write(file));
        // A write can also fail after its rename.
        let is_in_place = || current.files().next().is_some_and(|newest| newest == file);
        if let Err(error) = outcome
            && !is_in_place()
        {
            self.undo_unfinished_switch();
            return Err(error);
        }
        let mut warnings = self.tidy(run);
        if let Err(error) =
            current.forget_previous().and_then(|()| replaced::prune(&self.folder, at_hand))
        {
            warnings.push(format!("Older games could not be cleared away: {error}."));
        }
        Ok(Switched { aside, warnings })
    }

    /// Puts right what a crash, a failed write or files copied by hand have left around `run`,
    /// which is the stored game. Returns what the player should know.
    pub fn tidy(&self, run: &Run) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut sort_out = || {
            warnings.extend(self.set_foreign_checkpoint_aside(run)?);
            if self.drop_duplicates()? {
                warnings.extend(self.set_foreign_checkpoint_aside(run)?);
            }
            io::Result::Ok(())
        };
        if let Err(error) = sort_out() {
            warnings.push(format!("The saved games could not be put in order: {error}."));
        }
        warnings.extend(self.enter_waiting_scores(&run.adventure()));
        warnings
    }

    fn set_foreign_checkpoint_aside(&self, run: &Run) -> io::Result<Option<String>> {
        if !self.files.have_foreign_checkpoint(run) {
            return Ok(None);
        }
        let checkpoint = &self.files.checkpoint;
        let kept = Replaced::all_in(&self.folder).into_iter().find(|replaced| {
            replaced.files.checkpoint.has_copy_of(checkpoint)
                && !replaced.duplicates(&self.files.current)
        });
        if kept.is_none() {
            Replaced::create(&self.folder, &[checkpoint])?;
        }
        checkpoint.remove()?;
        Ok(Some("The last S or Q was another game's. The welcome screen brings it back.".into()))
    }

    /// Returns whether there were any.
    fn drop_duplicates(&self) -> io::Result<bool> {
        let mut duplicates = Replaced::all_in(&self.folder);
        duplicates.retain(|replaced| replaced.duplicates(&self.files.current));
        for duplicate in &duplicates {
            let (theirs, ours) = (&duplicate.files.checkpoint, &self.files.checkpoint);
            if !ours.exists()
                && let Ok(Some((_, file))) = theirs.peek(Ok::<Run, _>)
            {
                ours.write(&file)?;
            }
            if !theirs.exists() || theirs.has_copy_of(ours) {
                duplicate.remove(&self.folder)?;
            }
        }
        Ok(!duplicates.is_empty())
    }

    fn undo_unfinished_switch(&self) {
        // One that stays holds all that it should, and is only a spare.
        let _ = self.drop_duplicates();
    }
}
