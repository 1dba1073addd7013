//! The `replaced-N` folders, each of which keeps one game that another has taken the place of.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
};

use super::{Adventure, Run, game_files::GameFiles};
use crate::store::{disk, slot::Slot};

pub const KEPT: usize = 5;
const PREFIX: &str = "replaced-";
/// Folders are filled and emptied under this name, so that a crash leaves no half of one.
const DRAFT: &str = ".replaced-draft";
/// The first release promised to keep its folders for good, and they lack this file.
const PRUNABLE: &str = "prunable";
const COMING_BACK: &str = "coming-back";

pub struct Replaced {
    /// A later one has a higher number.
    number: u64,
    folder: PathBuf,
    pub(super) files: GameFiles,
}

impl Replaced {
    fn at(folder: PathBuf, number: u64) -> Self {
        Self { number, files: GameFiles::in_folder(&folder), folder }
    }

    fn numbered_in(home: &Path) -> impl Iterator<Item = Self> {
        fs::read_dir(home).into_iter().flatten().flatten().filter_map(|entry| {
            let number: u32 = entry.file_name().to_str()?.strip_prefix(PREFIX)?.parse().ok()?;
            Some(Self::at(entry.path(), number.into()))
        })
    }

    /// Newest first.
    pub(super) fn all_in(home: &Path) -> Vec<Self> {
        let mut all: Vec<Self> = Self::numbered_in(home).filter(|one| one.files.exist()).collect();
        all.sort_by_key(|one| Reverse(one.number));
        all
    }

    /// Makes a new folder with copies of `slots`.
    pub(super) fn create(home: &Path, slots: &[&Slot]) -> io::Result<Self> {
        let draft = clear_draft(home)?;
        let number = Self::numbered_in(home).map(|one| one.number).max().unwrap_or(0) + 1;
        let folder = home.join(format!("{PREFIX}{number}"));
        let fill = || {
            slots.iter().try_for_each(|slot| slot.copy_to(&draft))?;
            let note = "Only the newest few folders with this file are kept. Delete it to keep this one.\n";
            disk::write(&draft.join(PRUNABLE), note.as_bytes())?;
            disk::rename(&draft, &folder)
        };
        fill().inspect_err(|_| drop(clear_draft(home)))?;
        Ok(Self::at(folder, number))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn name(&self) -> String {
        format!("{PREFIX}{}", self.number)
    }

    fn is_prunable(&self) -> bool {
        self.folder.join(PRUNABLE).exists()
    }

    pub(super) fn mark_as_coming_back(&self) -> io::Result<()> {
        disk::write(&self.folder.join(COMING_BACK), b"")
    }

    /// Whether it is on its way in or out, and holds the very game that is in `current`.
    pub(super) fn duplicates(&self, current: &Slot) -> bool {
        let is_coming_back = self.folder.join(COMING_BACK).exists();
        (self.is_prunable() || is_coming_back) && self.files.current.has_copy_of(current)
    }

    pub(super) fn remove(&self, home: &Path) -> io::Result<()> {
        disk::rename(&self.folder, &clear_draft(home)?)?;
        clear_draft(home).map(drop)
    }

    pub fn offers_way_back(&self, run: &Run) -> bool {
        self.files.offer_way_back(run)
    }

    fn can_be_played_on(&self, run: &Run) -> bool {
        run.game.turn() > 0 && (run.game.is_playing() || self.offers_way_back(run))
    }
}

fn clear_draft(home: &Path) -> io::Result<PathBuf> {
    let draft = home.join(DRAFT);
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    Ok(draft)
}

/// Keeps `KEPT` games, and of those that were never begun or are over only as many as fill that
/// number. The newest stays in any case, since the player is told so; so does what cannot be read.
pub(super) fn prune(home: &Path, at_hand: &Adventure) -> io::Result<()> {
    let mut prunable = Replaced::all_in(home);
    prunable.retain(Replaced::is_prunable);
    if prunable.len() <= KEPT {
        return Ok(());
    }
    let mut ranked: Vec<(bool, &Replaced)> = prunable
        .iter()
        .filter_map(|one| Some((one.can_be_played_on(&one.files.peek(at_hand).ok()?.0), one)))
        .collect();
    ranked.sort_by_key(|(can_be_played_on, one)| Reverse((*can_be_played_on, one.number)));
    let mut surplus = ranked.iter().skip(KEPT).filter(|(_, one)| one.number != prunable[0].number);
    surplus.try_for_each(|(_, one)| one.remove(home))
}
