//! Where things are kept.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use directories::ProjectDirs;

use super::cli::Options;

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

    pub fn of_built_in(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The prefix keeps a stranger's id apart from our own folders, and from `con` and `nul`.
    pub fn of_module(&self, id: &str) -> PathBuf {
        self.0.join(format!("module-{id}"))
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut folders: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        folders.sort();
        folders
    }
}
