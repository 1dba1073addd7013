//! Storing an ending exactly once: its line in the scores, and its text in `runs/`.
//!
//! Both writes know their own work, so they are simply repeated until both have succeeded.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Adventure, Run, Saves, run_text, scores::Scores};
use crate::store::{disk, slot::Slot};

const WAITING_PREFIX: &str = "unscored-";

/// What came of storing an ending.
#[derive(Default)]
pub struct Scoring {
    pub run_text: Option<PathBuf>,
    /// What was wrong with the old table.
    pub troubles: Vec<String>,
    /// What is still to be stored, and why.
    pub failures: Vec<String>,
}

impl Scoring {
    fn of(run: &Run, folder: &Path) -> Self {
        let mut scoring = Self::default();
        match Scores::enter(folder, run) {
            Ok(troubles) => scoring.troubles = troubles,
            // Without the path, which may leave no room for the reason.
            Err(error) => scoring
                .failures
                .push(format!("The score was not stored in scores.dat: {}.", error.root_cause())),
        }
        match run_text::write(folder, run) {
            Ok(path) => scoring.run_text = Some(path),
            Err(error) => {
                scoring.failures.push(format!("This run could not be written up: {error}."));
            }
        }
        scoring
    }
}

impl Saves {
    /// The caller stores `run`, which is marked if all went well.
    pub fn score(&self, run: &mut Run) -> Scoring {
        let scoring = Scoring::of(run, &self.folder);
        run.is_scored = scoring.failures.is_empty();
        scoring
    }

    /// For a game that is about to be written over. A score that cannot be entered waits in a file.
    pub(super) fn secure_score(&self, run: &Run) -> io::Result<()> {
        if !run.awaits_scoring() || Scoring::of(run, &self.folder).failures.is_empty() {
            return Ok(());
        }
        let name = |number| self.folder.join(format!("{WAITING_PREFIX}{number}.sav"));
        Slot::new(disk::unused_path(name)).save(run)
    }

    /// Returns a warning if some have to wait longer.
    pub(super) fn enter_waiting_scores(&self, at_hand: &Adventure) -> Option<String> {
        let mut warning = None;
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().display().to_string();
            if !(name.starts_with(WAITING_PREFIX) && name.ends_with(".sav")) {
                continue;
            }
            let slot = Slot::new(entry.path());
            let failure = match slot.load(|run: Run| run.revive(Some(at_hand))) {
                Ok(loaded) => match loaded.value {
                    Some(run) => Scoring::of(&run, &self.folder).failures.into_iter().next(),
                    None => {
                        warning = Some(loaded.troubles.join(" "));
                        continue;
                    }
                },
                Err(error) => Some(format!("{}.", error.root_cause())),
            };
            match failure {
                Some(failure) => {
                    warning = Some(format!("An earlier ending still waits. {failure}"))
                }
                // If it stays, it is recognised the next time.
                None => drop(slot.remove()),
            }
        }
        warning
    }
}
