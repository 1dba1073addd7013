//! Which module `--module` means, and the folder of its games.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::{cli::Options, data::DataDir, module_folders, seeds::DungeonRequest};
use crate::{
    base::text,
    dungeon::{
        module::{
            Edition,
            compile::compile,
            source::{BUILT_IN, MAIN_FILE, Source},
        },
        save::Adventure,
    },
};

#[derive(Clone, PartialEq)]
pub enum Origin {
    BuiltIn(&'static str),
    /// The main game, in a folder of its own.
    Daily,
    Named(PathBuf),
    /// Nobody asked for it, but the current folder holds it.
    Found(PathBuf),
    /// The compiled modules of a folder that holds more than one.
    Several(Vec<PathBuf>),
}

impl Origin {
    pub const MAIN: Self = Self::BuiltIn("mrbs1");
    pub const TUTORIAL: Self = Self::BuiltIn("tutorial");

    pub fn of(options: &Options) -> Self {
        match &options.module {
            _ if options.daily => Self::Daily,
            Some(name) => Self::named(name),
            None => Self::in_folder(Path::new(".")).unwrap_or(Self::MAIN),
        }
    }

    /// The module that a folder holds, if it does.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        match Source::is_in_folder(folder) {
            true => Some(Self::Found(folder.to_owned())),
            false => Self::compiled_in(folder, Self::Found),
        }
    }

    fn compiled_in(folder: &Path, one: fn(PathBuf) -> Self) -> Option<Self> {
        let mut files = Source::compiled_in(folder);
        if files.len() > 1 { Some(Self::Several(files)) } else { files.pop().map(one) }
    }

    /// A folder that has a built-in module's name is reached as `./name`.
    pub fn named(name: &Path) -> Self {
        let built_in =
            BUILT_IN.into_iter().find(|known| name.as_os_str().eq_ignore_ascii_case(known));
        match built_in {
            Some(name) => Self::BuiltIn(name),
            None if Source::is_in_folder(name) => Self::Named(name.to_owned()),
            None => Self::compiled_in(name, Self::Named).unwrap_or(Self::Named(name.to_owned())),
        }
    }

    /// A bare seed digs what it did when it was released, in the only edition that there then was.
    /// A module that came later has no such edition, and takes the seed for its own.
    pub fn interpret(&self, mut request: DungeonRequest) -> DungeonRequest {
        if let Self::BuiltIn(name) = self
            && request.seed.is_some()
            && Source::built_in_edition(name, Edition::First).is_some()
        {
            request.edition.get_or_insert(Edition::First);
        }
        request
    }

    /// The module in the edition that is asked for.
    pub fn compile_for(&self, request: DungeonRequest) -> anyhow::Result<Adventure> {
        self.compile()?.in_edition(self.interpret(request).edition)
    }

    /// A built-in module comes in its newest edition. A test has checked it, which saves each start the time.
    pub fn compile(&self) -> anyhow::Result<Adventure> {
        let compile_at = |path| anyhow::Ok(compile(Source::read(path)?)?.into());
        match self {
            Self::BuiltIn(name) => {
                Adventure::built_in(name).context("a built-in module is missing")
            }
            Self::Daily => Self::MAIN.compile(),
            Self::Named(path) if path.exists() => compile_at(path),
            Self::Named(path) => {
                let meant = text::closest(&path.to_string_lossy(), BUILT_IN);
                bail!(
                    "there is no module {}: --module takes {}, a folder with a {MAIN_FILE}, a \
                     compiled file or a zip{}",
                    path.display(),
                    BUILT_IN.join(", "),
                    meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default()
                )
            }
            Self::Found(path) => compile_at(path).map_err(|error| {
                let name = path.file_name().unwrap_or(MAIN_FILE.as_ref()).display();
                anyhow!(
                    "{}\n\nThe current folder holds {name}, so that is taken for the module to \
                     play. For the main game, add `--module mrbs1` or start in another folder.",
                    format!("{error:#}").trim_end()
                )
            }),
            Self::Several(files) => {
                let choices = files.iter().map(|file| format!("\n  --module {}", file.display()));
                bail!(
                    "this folder holds several compiled modules; choose with one of{}\n  --module \
                     mrbs1 (the main game)",
                    String::from_iter(choices)
                )
            }
        }
    }

    /// However each one's path is spelled.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let real = |origin: &Self| origin.path()?.canonicalize().ok();
        self == other || real(self).is_some_and(|path| Some(path) == real(other))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Named(path) | Self::Found(path) => Some(path),
            Self::BuiltIn(_) | Self::Daily | Self::Several(_) => None,
        }
    }

    pub fn folder(&self, data: &DataDir, adventure: &Adventure) -> PathBuf {
        match self {
            Self::BuiltIn(name) => data.of_built_in(name),
            Self::Daily => data.daily(),
            _ => module_folders::folder_for(data, self.path().unwrap_or(Path::new(".")), adventure),
        }
    }

    pub fn last_played_in(&self, data: &DataDir) -> Option<PathBuf> {
        module_folders::last_played_from(data, self.path()?)
    }

    pub fn note_in(&self, data: &DataDir, folder: &Path) {
        if let Some(path) = self.path() {
            module_folders::note_played(data, path, folder);
        }
    }
}
