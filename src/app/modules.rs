//! Which module `--module` means, and the folder of its games.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, ensure};

use super::{cli::Options, data::DataDir};
use crate::{
    base::text,
    dungeon::{
        module::{
            compile::compile,
            source::{BUILT_IN, MAIN_FILE, Source},
        },
        save::Adventure,
    },
    store::disk,
};

/// Holds the path of the source, by which a game is found when that source no longer compiles.
const ORIGIN_FILE: &str = "origin";

#[derive(Clone, PartialEq)]
pub enum Origin {
    BuiltIn(&'static str),
    Disk(PathBuf),
}

impl Origin {
    pub const MAIN: Self = Self::BuiltIn(BUILT_IN[0]);
    pub const TUTORIAL: Self = Self::BuiltIn(BUILT_IN[1]);

    pub fn of(options: &Options) -> Self {
        match &options.module {
            Some(name) => Self::named(name),
            None if Source::is_in_folder(Path::new(".")) => Self::Disk(".".into()),
            None => Self::MAIN,
        }
    }

    /// A folder that has a built-in module's name is reached as `./name`.
    fn named(name: &Path) -> Self {
        let built_in =
            BUILT_IN.into_iter().find(|known| name.as_os_str().eq_ignore_ascii_case(known));
        built_in.map_or(Self::Disk(name.to_owned()), Self::BuiltIn)
    }

    pub fn compile(&self) -> anyhow::Result<Adventure> {
        let source = match self {
            Self::BuiltIn(name) => {
                Source::built_in(name).context("a built-in module is missing")?
            }
            Self::Disk(path) => {
                let meant = text::closest(&path.to_string_lossy(), BUILT_IN)
                    .map(|meant| format!("; did you mean `{meant}`?"));
                ensure!(
                    path.exists(),
                    "there is no module {}: --module takes mrbs1, tutorial, a folder with a {MAIN_FILE} or a compiled file{}",
                    path.display(),
                    meant.unwrap_or_default()
                );
                Source::read(path)?
            }
        };
        Ok(compile(source)?.into())
    }

    pub fn folder(&self, data: &DataDir, adventure: &Adventure) -> PathBuf {
        match self {
            Self::BuiltIn(name) => data.of_built_in(name),
            Self::Disk(_) => data.of_module(&adventure.module.id),
        }
    }

    fn label(&self) -> Option<Vec<u8>> {
        let Self::Disk(path) = self else { return None };
        Some(
            path::absolute(path)
                .ok()?
                .components()
                .collect::<PathBuf>()
                .into_os_string()
                .into_encoded_bytes(),
        )
    }

    pub fn last_played_in(&self, data: &DataDir) -> Option<PathBuf> {
        let label = self.label()?;
        data.folders()
            .into_iter()
            .find(|folder| fs::read(folder.join(ORIGIN_FILE)).is_ok_and(|stored| stored == label))
    }

    pub fn note_in(&self, folder: &Path) {
        // If this cannot be written then neither can the game, and that is reported.
        let _ = self.label().map(|label| disk::write(&folder.join(ORIGIN_FILE), &label));
    }
}
