//! Where things are kept.

use std::path::{self, Path, PathBuf};

use anyhow::Context;
use directories::ProjectDirs;

use super::cli::Options;
use crate::store::disk;

#[derive(Clone)]
pub struct DataDir(PathBuf);

impl DataDir {
    pub fn of(options: &Options) -> anyhow::Result<Self> {
        let usual =
            || ProjectDirs::from("", "", "morabis").map(|folders| folders.data_dir().to_owned());
        let path = options.data_dir.clone().or_else(usual);
        path.map(Self).context("there is no home folder to keep games in; name one with --data-dir")
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.0.join("screenshots")
    }

    pub fn fonts(&self) -> PathBuf {
        self.0.join("fonts")
    }

    pub fn shelf(&self) -> PathBuf {
        self.0.join("modules")
    }

    pub fn daily(&self) -> PathBuf {
        self.0.join("daily")
    }

    pub fn of_built_in(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The folders of the modules with this id, and the name for one more. The prefix keeps a
    /// stranger's id apart from our own folders, and from `con` and `nul`. No id holds a dot.
    pub fn of_modules(&self, id: &str) -> (Vec<PathBuf>, PathBuf) {
        let first = self.0.join(format!("module-{id}"));
        let mut folders = self.folders();
        folders.retain(|folder| folder.with_extension("") == first && is_numbered(folder));
        let unused = disk::unused_path(|number| match number {
            1 => first.clone(),
            _ => first.with_extension(number.to_string()),
        });
        (folders, unused)
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        disk::paths_in(&self.0).into_iter().filter(|path| path.is_dir()).collect()
    }
}

/// Where the system cannot tell, the path stays as it is.
pub fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// A player's own copy, such as `module-cellar.bak`, is not one of ours.
fn is_numbered(folder: &Path) -> bool {
    folder.extension().is_none_or(|number| number.to_string_lossy().parse::<u32>().is_ok())
}
