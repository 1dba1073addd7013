//! Files that look like a module's source, and are not read as such.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

/// A module may be started in a crowded folder, such as the author's home.
const DEEPEST: usize = 4;
const MOST_VISITED: usize = 2000;
const MOST_NAMED: usize = 20;

/// With its path from the module's folder.
pub enum Stray {
    /// Notepad adds `.txt`, and Windows then hides it.
    SavedAsText(PathBuf),
    InSubfolder(PathBuf),
}

impl fmt::Display for Stray {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SavedAsText(path) => write!(
                out,
                "{} is not read, since its name ends in .txt: rename it to {}",
                path.display(),
                path.with_extension("").display()
            ),
            Self::InSubfolder(path) => write!(
                out,
                "{} is not read, since it is in a subfolder: move it up to the module's folder",
                path.display()
            ),
        }
    }
}

/// In name order. A subfolder that is hidden, or has a `main_file` of its own, is passed over.
pub fn find(folder: &Path, main_file: &str) -> Vec<Stray> {
    let belongs = |entry: &DirEntry| {
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        entry.depth() == 0 || !(is_hidden || entry.path().join(main_file).exists())
    };
    let stray = |entry: DirEntry| {
        let path = entry.path().strip_prefix(folder).ok()?.to_owned();
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.ends_with(".toml.txt") {
            return Some(Stray::SavedAsText(path));
        }
        (entry.depth() > 1 && name.ends_with(".toml")).then_some(Stray::InSubfolder(path))
    };
    let walk = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(belongs).take(MOST_VISITED).flatten();
    entries.filter(|entry| entry.path().is_file()).filter_map(stray).take(MOST_NAMED).collect()
}

/// What to do about a folder that lacks its `main_file`.
pub fn cure_for_missing(folder: &Path, main_file: &str) -> String {
    let is_misnamed = |stray: &Stray| matches!(stray, Stray::SavedAsText(path) if path.with_extension("").as_os_str().eq_ignore_ascii_case(main_file));
    let misnamed = find(folder, main_file).into_iter().find(is_misnamed);
    misnamed.map_or("`morabis mc new` makes one".to_owned(), |stray| stray.to_string())
}
