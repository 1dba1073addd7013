//! A file or a folder that the file dialog can show.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
};

use strum::VariantArray;

use crate::drives::{Drive, Drives, Found};

#[derive(Clone)]
pub enum Place {
    OnDrive(Found),
    /// The real path is kept, so a name that the screen cannot show still opens.
    Host(PathBuf),
}

impl Place {
    /// The host's current folder.
    pub fn on_host() -> Self {
        Self::Host(dunce::canonicalize(".").unwrap_or_else(|_| "/".into()))
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Self::OnDrive(found) => found.node.is_folder(),
            Self::Host(path) => !path.is_file(),
        }
    }

    pub fn parent(&self, drives: &Drives) -> Option<Self> {
        match self {
            Self::OnDrive(found) => drives.at(&found.path.parent()?).ok().map(Self::OnDrive),
            Self::Host(path) => path.parent().map(|parent| Self::Host(parent.to_owned())),
        }
    }

    /// The host comes after the last drive.
    pub(super) fn next_drive(&self, drives: &Drives) -> Self {
        let passed = match self {
            Self::OnDrive(found) => found.path.drive as usize + 1,
            Self::Host(path) => match next_host_drive(path) {
                Some(root) => return Self::Host(root),
                None => 0,
            },
        };
        let root = Drive::VARIANTS[passed..].iter().find_map(|drive| drives.root(*drive).ok());
        root.map_or_else(Self::on_host, Self::OnDrive)
    }

    /// The folders and then the files of one kind, each with its name.
    pub(super) fn children(&self, extension: &str) -> io::Result<Vec<(String, Self)>> {
        match self {
            Self::OnDrive(folder) => Ok((folder.node.entries()?.into_iter())
                .filter(|it| {
                    it.node.is_folder() || it.name.extension().eq_ignore_ascii_case(extension)
                })
                .map(|it| {
                    let name =
                        format!("{:14}{}", it.name, it.long_name_if_other().unwrap_or_default());
                    (name.trim_end().to_owned(), Self::OnDrive(folder.child(it)))
                })
                .collect()),
            Self::Host(folder) => on_host(folder, extension),
        }
    }
}

/// Windows has a root for each drive. The current folder's is shown first, and then the others.
fn next_host_drive(shown: &Path) -> Option<PathBuf> {
    let current = dunce::canonicalize(".").ok().filter(|_| cfg!(windows))?;
    let roots = ('C'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    let others = Vec::from_iter(roots.filter(|root| !current.starts_with(root)));
    let passed = others.iter().position(|root| shown.starts_with(root)).map_or(0, |at| at + 1);
    others.into_iter().skip(passed).find(|root| root.is_dir())
}

fn on_host(folder: &Path, extension: &str) -> io::Result<Vec<(String, Place)>> {
    let is_wanted = |path: &Path| {
        path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
    };
    let row = |entry: fs::DirEntry| {
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        match path.is_dir() {
            true => Some((name, Place::Host(dunce::canonicalize(&path).unwrap_or(path)))),
            false => is_wanted(&path).then_some((name, Place::Host(path))),
        }
    };
    let mut rows = Vec::from_iter(fs::read_dir(folder)?.flatten().filter_map(row));
    rows.sort_by_cached_key(|(name, place)| {
        (!place.is_folder(), name.starts_with('.'), name.to_lowercase())
    });
    Ok(rows)
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OnDrive(found) => found.path.fmt(out),
            Self::Host(path) => path.display().fmt(out),
        }
    }
}
