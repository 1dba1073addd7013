//! A module's files: built in, in a folder, compiled into one, or zipped.
//!
//! Source is the one form of a module that every release must read, so compiled files and saves
//! carry source too. They carry that of the module they extend as well, and so never change.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Edition, archive, picture, strays};
use crate::{
    base::{
        files::{self, MIB},
        text,
    },
    store::envelope::{self, Stored},
};

pub const MAIN_FILE: &str = "module.toml";
pub const LARGEST: u64 = 4 * MIB;
pub const BUILT_IN: [&str; 3] = ["mrbs1", "tutorial", "mrbs2"];

static BUILT_IN_FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/roms-free-data/modules");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The files of the built-in module that this one extends. The compiler fills them in.
    pub base: Vec<File>,
    /// Its own TOML files, and after them its picture.
    pub files: Vec<File>,
}

impl Stored for Source {
    const KIND: [u8; 4] = *b"MODL";
    const VERSION: u32 = 1;
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<Source>();
}

impl Source {
    fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let file = |(name, text): (String, String)| File { name, text: text.replace("\r\n", "\n") };
        let mut files: Vec<File> = files.into_iter().map(file).collect();
        files.sort_by_cached_key(|file| {
            let name = file.name.to_lowercase();
            (name != MAIN_FILE, name, file.name.clone())
        });
        Self { base: Vec::new(), files }
    }

    #[cfg(test)]
    pub fn of_text(text: &str) -> Self {
        Self::of([(MAIN_FILE.to_owned(), text.to_owned())])
    }

    /// In the newest edition.
    pub fn built_in(name: &str) -> Option<Self> {
        let files = BUILT_IN_FOLDERS.get_dir(built_in_name(name)?)?.files();
        Self::of_bytes(files.map(|file| (file_name(file.path()), file.contents())).collect()).ok()
    }

    /// From a folder that is already in memory.
    fn of_bytes(files: BTreeMap<String, &[u8]>) -> anyhow::Result<Self> {
        let texts = files.iter().filter(|(name, _)| name.to_lowercase().ends_with(".toml"));
        Self::of(texts.map(|(name, bytes)| (name.clone(), text::decode(bytes))))
            .with_pictures(files.keys().cloned(), |name| Ok(files[name].to_vec()))
    }

    /// Adds those of the files beside it that it names as pictures.
    fn with_pictures(
        mut self,
        beside: impl Iterator<Item = String>,
        read: impl Fn(&str) -> std::io::Result<Vec<u8>>,
    ) -> anyhow::Result<Self> {
        let mut pictures = BTreeSet::from_iter(beside.filter(|name| picture::is_picture(name)));
        if pictures.is_empty() {
            return Ok(self);
        }
        let quoted = picture::quoted_in(self.files.iter().map(|file| file.text.as_str()));
        pictures.retain(|name| quoted.contains(&name.to_lowercase()));
        let mut size = characters(&self.files);
        for name in pictures {
            let bytes = read(&name).with_context(|| name.clone())?;
            size += bytes.len() as u64;
            ensure!(size <= LARGEST, "with {name}, its files are larger than the limit of 4 MiB");
            self.files.push(File { name, text: picture::to_text(&bytes) });
        }
        Ok(self)
    }

    /// The earlier editions are frozen, as compiled files.
    pub fn built_in_edition(name: &str, edition: Edition) -> Option<Self> {
        if edition == Edition::NEWEST {
            return Self::built_in(name);
        }
        let path = format!("edition-{edition}/{}.mrb", built_in_name(name)?);
        envelope::open(BUILT_IN_FOLDERS.get_file(path)?.contents()).ok()
    }

    /// The TOML files, the base's first.
    pub fn all_files(&self) -> impl Iterator<Item = &File> {
        self.base.iter().chain(self.own_files())
    }

    pub fn own_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| !picture::is_picture(&file.name))
    }

    pub fn is_in_folder(folder: &Path) -> bool {
        toml_names(folder)
            .is_ok_and(|names| names.iter().any(|name| name.eq_ignore_ascii_case(MAIN_FILE)))
    }

    /// The compiled modules in a folder: its `.mrb` files or, with none, any that begin as one does.
    pub fn compiled_in(folder: &Path) -> Vec<PathBuf> {
        /// A crowded folder is not a module's, and opening all of it would slow every start.
        const MOST_OPENED: usize = 100;
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let (mut compiled, mut others): (Vec<_>, Vec<_>) = paths
            .filter(|path| !file_name(path).starts_with('.') && path.is_file())
            .partition(|path| file_name(path).to_lowercase().ends_with(".mrb"));
        if compiled.is_empty() && others.len() <= MOST_OPENED {
            others.retain(|path| {
                let mut start = [0; 12];
                let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
                read.is_ok() && envelope::holds::<Self>(&start)
            });
            compiled = others;
        }
        compiled.sort();
        compiled
    }

    /// Whether more than half of the lines of `earlier` are still here.
    pub fn keeps_most_of(&self, earlier: &Self) -> bool {
        let (now, then) = (self.lines(), earlier.lines());
        2 * now.intersection(&then).count() > then.len()
    }

    fn lines(&self) -> BTreeSet<&str> {
        let lines = self.files.iter().flat_map(|file| file.text.lines());
        lines.map(str::trim).filter(|line| !line.is_empty()).collect()
    }

    /// From a folder, from the `module.toml` in one, from a compiled file, or from a zip.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let read = || match Self::folder_of(path) {
            Some(folder) => Self::read_folder(&folder),
            None => Self::read_file(path),
        };
        read().with_context(|| format!("cannot read the module {}", path.display()))
    }

    /// `None` for a module that is packed into one file.
    pub fn folder_of(path: &Path) -> Option<PathBuf> {
        if path.is_dir() {
            return Some(path.to_owned());
        }
        let folder = path.parent().filter(|_| file_name(path).eq_ignore_ascii_case(MAIN_FILE))?;
        Some(Path::new(".").join(folder))
    }

    fn read_folder(folder: &Path) -> anyhow::Result<Self> {
        let names = toml_names(folder)?;
        ensure!(
            Self::is_in_folder(folder),
            "it holds no {MAIN_FILE}; {}",
            strays::cure_for_missing(folder, MAIN_FILE)
        );
        let (mut files, mut size) = (Vec::new(), 0);
        for name in names {
            let bytes =
                files::read_limited(&folder.join(&name), LARGEST).with_context(|| name.clone())?;
            size += bytes.len() as u64;
            ensure!(size <= LARGEST, "its files together are larger than the limit of 4 MiB");
            files.push((name, text::decode(&bytes)));
        }
        let beside = fs::read_dir(folder)?.flatten().map(|entry| file_name(&entry.path()));
        Self::of(files).with_pictures(beside, |name| picture::read(&folder.join(name), LARGEST))
    }

    fn read_file(path: &Path) -> anyhow::Result<Self> {
        let file = files::read_input(path, LARGEST)?;
        if archive::is_zip(&file) { Self::of_zip(&file) } else { Self::of_compiled(&file) }
    }

    fn of_zip(zip: &[u8]) -> anyhow::Result<Self> {
        let files = archive::unpack(zip, LARGEST)?;
        if let Some(main) =
            archive::topmost(&files, |name, _| name.eq_ignore_ascii_case(MAIN_FILE))?
        {
            return Self::of_bytes(archive::beside(&files, main));
        }
        let compiled = archive::topmost(&files, |_, bytes| envelope::holds::<Self>(bytes))?
            .with_context(|| {
                format!("it holds neither a {MAIN_FILE} nor a file from `morabis mc build`")
            })?;
        Self::of_compiled(&files[compiled]).with_context(|| compiled.to_owned())
    }

    fn of_compiled(file: &[u8]) -> anyhow::Result<Self> {
        ensure!(
            envelope::is_envelope(file),
            "it is neither a folder with a {MAIN_FILE}, a file from `morabis mc build`, nor a zip \
             of one"
        );
        let source: Self = envelope::open(file)?;
        ensure!(
            characters(&source.base).max(characters(&source.files)) <= LARGEST,
            "it unpacks to more than the limit of 4 MiB"
        );
        Ok(source)
    }
}

fn characters(files: &[File]) -> u64 {
    files.iter().map(|file| file.text.chars().count() as u64).sum()
}

fn built_in_name(name: &str) -> Option<&'static str> {
    BUILT_IN.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Hidden files are editors' and archivers' litter. A pipe or a device would never end.
fn toml_names(folder: &Path) -> std::io::Result<Vec<String>> {
    let paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    let names = paths.iter().filter(|path| path.is_file()).map(|path| file_name(path));
    Ok(names
        .filter(|name| name.to_lowercase().ends_with(".toml") && !name.starts_with('.'))
        .collect())
}
