//! Which folder holds the games of a module from disk.
//!
//! An id is not enough: strangers may choose the same one, and an author may change it. So each
//! folder notes the paths that it was played from, and its game holds the source that it was dug from.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use super::data::{DataDir, absolute};
use crate::{
    base::files::{self, MIB},
    dungeon::{
        module::source::Source,
        save::{Adventure, Saves},
    },
    store::disk,
};

const ORIGINS_FILE: &str = "origins.json";
/// The first release's, with only the last path.
const OLD_ORIGIN_FILE: &str = "origin";

/// Each path that a folder was played from. Among folders, the last one for a path has the highest
/// number.
type Origins = BTreeMap<String, u64>;

/// Why a folder's game is taken for a module's own, from the weakest reason to the best.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Claim {
    /// The paths that it was played from are gone, and nothing speaks against it.
    Moved,
    /// One of those paths now holds this very source.
    Copied,
    SamePath,
    SameSource,
    SameSourceAndPath,
}

fn label(path: &Path) -> String {
    absolute(path).components().collect::<PathBuf>().display().to_string()
}

fn origins_of(folder: &Path) -> Origins {
    let read = |name| {
        let path = folder.join(name);
        path.is_file().then(|| files::read_limited(&path, MIB).ok())?
    };
    let noted = read(ORIGINS_FILE).and_then(|file| serde_json::from_slice(&file).ok());
    let mut origins: Origins = noted.unwrap_or_default();
    if let Some(old) = read(OLD_ORIGIN_FILE) {
        origins.entry(String::from_utf8_lossy(&old).into_owned()).or_insert(0);
    }
    origins
}

fn claim(folder: &Path, path: &Path, adventure: &Adventure) -> Option<Claim> {
    let mut others = origins_of(folder);
    let is_known_path = others.remove(&label(path)).is_some();
    let game = Saves::peek(folder, adventure);
    if game.as_ref().is_some_and(|run| run.source.files == adventure.source.files) {
        return Some(if is_known_path { Claim::SameSourceAndPath } else { Claim::SameSource });
    }
    // A module that came down a pipe is gone, whatever that name leads to now.
    others.retain(|other, _| Path::new(other).is_dir() || Path::new(other).is_file());
    let is_elsewhere = |source: &Source| {
        let mut sources = others.keys().filter_map(|other| Source::read(Path::new(other)).ok());
        sources.any(|other| other.files == source.files)
    };
    let (is_retitled, is_rewritten) = game.as_ref().map_or((false, false), |run| {
        let is_retitled = run.game.module().title != adventure.module().title;
        (is_retitled, !adventure.source.keeps_most_of(&run.source))
    });
    if is_known_path {
        // The game's own module lives on at another path, and a different one has taken this.
        let is_usurped =
            is_retitled && is_rewritten && game.is_some_and(|run| is_elsewhere(&run.source));
        (!is_usurped).then_some(Claim::SamePath)
    } else if is_elsewhere(&adventure.source) {
        Some(Claim::Copied)
    } else {
        (others.is_empty() && !is_retitled && !is_rewritten).then_some(Claim::Moved)
    }
}

/// A new folder, if the games under this id are all other modules'.
pub fn folder_for(data: &DataDir, path: &Path, adventure: &Adventure) -> PathBuf {
    let (folders, unused) = data.of_modules(&adventure.module().id);
    let claimed = folders.into_iter().filter_map(|folder| {
        let recency = origins_of(&folder).remove(&label(path));
        Some((claim(&folder, path, adventure)?, recency, folder))
    });
    claimed.max().map_or(unused, |(.., folder)| folder)
}

/// The number that the path has there, and the folder.
fn last_played(data: &DataDir, path: &Path) -> Option<(u64, PathBuf)> {
    let played = data.folders().into_iter().filter_map(|folder| {
        let number = origins_of(&folder).remove(&label(path))?;
        // The first release had no numbers, but wrote its file at every start.
        let written = fs::metadata(folder.join(OLD_ORIGIN_FILE)).and_then(|file| file.modified());
        Some((number, written.ok(), folder))
    });
    played.max().map(|(number, _, folder)| (number, folder))
}

/// Finds a game whose source no longer compiles, and so has no id.
pub fn last_played_from(data: &DataDir, path: &Path) -> Option<PathBuf> {
    last_played(data, path).map(|(_, folder)| folder)
}

pub fn note_played(data: &DataDir, path: &Path, folder: &Path) {
    let number = match last_played(data, path) {
        Some((1.., last)) if last == folder => return,
        Some((number, _)) => number.saturating_add(1),
        None => 1,
    };
    let mut origins = origins_of(folder);
    origins.insert(label(path), number);
    let file = format!("{:#}\n", serde_json::json!(origins));
    // If this cannot be written then neither can the game, and that is reported.
    let _ = disk::write(&folder.join(ORIGINS_FILE), file.as_bytes());
}
