//! The drives that DOS and the file dialogs see: a tree of short names that can only be read.
//!
//! Nothing here writes, and a host's file is reached only through [`HostPath`], which stays under
//! the folder that it was made from.

mod host_path;
mod name;
mod node;
mod path;
mod pattern;

use std::io;

pub use host_path::{Author, HostPath};
pub use name::Name;
pub use node::{Charset, Children, Entry, Node};
pub use path::{DosPath, Drive, WorkingFolders};
pub use pattern::Pattern;

#[derive(Clone)]
pub struct Drives {
    pub c: Node,
    pub d: Option<Node>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotReached {
    #[error("There is no drive {0}:")]
    Drive(char),
    #[error("There is no drive D:. Start the PC as: morabis dos --drive FOLDER")]
    NoHostFolder,
    #[error("Path not found")]
    Path,
    #[error("The drive cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

/// A file or a folder that is there.
#[derive(Clone)]
pub struct Found {
    pub path: DosPath,
    pub node: Node,
}

impl Found {
    /// A root has none.
    pub fn name(&self) -> Option<&Name> {
        self.path.names.last()
    }

    /// Our own texts and the source of modules are UTF-8. The rest is taken for the period's.
    pub fn charset(&self) -> Charset {
        match (&self.node, self.name().map(Name::extension)) {
            (Node::Text(_), _) | (_, Some("TOM")) => Charset::Utf8,
            (Node::Host(path), Some("TXT")) if path.author == Author::Morabis => Charset::Utf8,
            _ => Charset::CodePage,
        }
    }

    pub fn child(&self, entry: Entry) -> Self {
        Self { path: self.path.join(entry.name), node: entry.node }
    }
}

impl Drives {
    pub fn root(&self, drive: Drive) -> Result<Found, NotReached> {
        let node = match drive {
            Drive::C => &self.c,
            Drive::D => self.d.as_ref().ok_or(NotReached::NoHostFolder)?,
        };
        Ok(Found { path: DosPath::root(drive), node: node.clone() })
    }

    pub fn at(&self, path: &DosPath) -> Result<Found, NotReached> {
        self.walk(path.drive, path.names.iter().map(Name::as_str))
    }

    /// As it is typed, in any letter case. A long name serves as well as its short one.
    pub fn find(&self, typed: &str, from: &WorkingFolders) -> Result<Found, NotReached> {
        let (drive, rest) = Drive::split_off(typed)?;
        let start = from.on(drive.unwrap_or(from.drive));
        let mut steps = Vec::new();
        if !rest.starts_with('\\') {
            steps.extend(start.names.iter().map(Name::as_str));
        }
        for step in rest.split('\\') {
            match step {
                "" | "." => {}
                ".." => _ = steps.pop().ok_or(NotReached::Path)?,
                _ => steps.push(step),
            }
        }
        self.walk(start.drive, steps.into_iter())
    }

    fn walk<'a>(
        &self,
        drive: Drive,
        mut steps: impl Iterator<Item = &'a str>,
    ) -> Result<Found, NotReached> {
        steps.try_fold(self.root(drive)?, |folder, step| {
            let entry = Entry::named(&folder.node.entries()?, step).cloned();
            Ok(folder.child(entry.ok_or(NotReached::Path)?))
        })
    }
}

impl From<path::NoDrive> for NotReached {
    fn from(path::NoDrive(letter): path::NoDrive) -> Self {
        Self::Drive(letter)
    }
}
