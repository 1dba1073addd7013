//! Finding what a word that is no command stands for.

use super::{
    command_line::split_off_name,
    shell::Shell,
    stop::{Outcome, Stop},
};
use crate::drives::{Entry, Found, Node};

/// In the order in which they are tried.
const RUNNABLE: [&str; 3] = ["COM", "EXE", "BAT"];

pub fn is_runnable(entry: &Entry) -> bool {
    !entry.node.is_folder() && RUNNABLE.contains(&entry.name.extension())
}

impl Shell<'_, '_> {
    /// A folder that is gone or cannot be read is passed over.
    pub fn list_if_there(&mut self, typed: &str) -> Outcome<Option<(Found, Vec<Entry>)>> {
        match self.list(typed) {
            Err(Stop::Failed(_)) => Ok(None),
            listing => listing.map(Some),
        }
    }

    /// The name and title of each on the PATH, in the order in which they were put on the disk.
    pub fn programs(&mut self) -> Outcome<Vec<(String, &'static str)>> {
        let mut programs = Vec::new();
        // The current folder last, so that the order is the same everywhere.
        let mut folders = self.searched_folders();
        folders.rotate_left(1);
        for folder in folders {
            let Some((folder, _)) = self.list_if_there(&folder)? else { continue };
            for (name, node) in folder.node.children()? {
                let Node::Program(title) = node else { continue };
                let program = (name.trim_end_matches(".EXE").to_owned(), title);
                if !programs.contains(&program) {
                    programs.push(program);
                }
            }
        }
        Ok(programs)
    }

    pub fn find_runnable(&mut self, word: &str) -> Outcome<Option<Found>> {
        let (folder, name) = split_off_name(word);
        let folders =
            if folder.is_empty() { self.searched_folders() } else { vec![folder.to_owned()] };
        let names = RUNNABLE.map(|extension| format!("{name}.{extension}"));
        for folder in folders {
            let Some((folder, entries)) = self.list_if_there(&folder)? else { continue };
            let mut candidates = [name]
                .into_iter()
                .chain(names.iter().map(String::as_str))
                .filter_map(|name| Entry::named(&entries, name));
            if let Some(entry) = candidates.find(|entry| is_runnable(entry)) {
                return Ok(Some(folder.child(entry.clone())));
            }
        }
        Ok(None)
    }
}
