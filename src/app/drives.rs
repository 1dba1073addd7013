//! What is on the PC's drives.

use std::path::Path;

use anyhow::{Context, ensure};

use super::{data::DataDir, modules::Origin, shelf};
use crate::{
    drives::{Author, Children, DosPath, Drive, Drives, HostPath, Name, Node},
    dungeon, maze, numbers,
    store::lock::Lock,
    ui::widgets::viewer::Page,
};

const AUTOEXEC: &str = include_str!("../../roms-free-data/dos/AUTOEXEC.BAT");
const ABOUT_DOS: &str = include_str!("../../roms-free-data/dos/dos.txt");
const ABOUT_MORABIS: &str = include_str!("../../roms-free-data/dos/morabis.txt");

/// The programs on drive C:, by the stems of their files.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Exe {
    Morabis,
    Morsetup,
    Mc,
    Invmaze,
    Winnum,
    Setup,
    Testcard,
}

impl Exe {
    pub fn title(self) -> &'static str {
        match self {
            Self::Morabis => "Dungeons of Morabis",
            Self::Morsetup => "Digs a new dungeon",
            Self::Mc => "Checks a module",
            Self::Invmaze => "Invisible Maze",
            Self::Winnum => "WinNumbers",
            Self::Setup => "Sets up the machine",
            Self::Testcard => "Shows what the adapter can do",
        }
    }

    fn file(self) -> (String, Node) {
        (format!("{self}.EXE"), Node::Program(self.title()))
    }
}

pub fn host_drive(folder: &Path) -> anyhow::Result<Node> {
    let open = || {
        let root = HostPath::root(folder, Author::Anyone)?;
        ensure!(root.is_folder(), "it is a file, and --drive takes a folder");
        Ok(Node::Host(root))
    };
    open().with_context(|| format!("cannot use {} as drive D:", folder.display()))
}

/// Nothing is read until a folder is looked into.
pub fn mount(data: &DataDir, d: Option<Node>) -> Drives {
    let root = |data: &DataDir| {
        vec![
            text_file("AUTOEXEC.BAT", AUTOEXEC),
            folder("DOS", data, |_| {
                vec![Exe::Setup.file(), Exe::Testcard.file(), manual("DOS.DOC", ABOUT_DOS)]
            }),
            folder("GAMES", data, games),
            folder("USR", data, |data| {
                vec![folder("MORABIS", data, morabis), folder("MODULE", data, module_folders)]
            }),
        ]
    };
    Drives { c: folder("", data, root).1, d }
}

fn folder(
    name: &str,
    data: &DataDir,
    children: impl Fn(&DataDir) -> Children + 'static,
) -> (String, Node) {
    let data = data.clone();
    (name.to_owned(), Node::folder(move || children(&data)))
}

fn text_file(name: &str, text: &str) -> (String, Node) {
    (name.to_owned(), Node::Text(text.into()))
}

fn manual(name: &str, help: &str) -> (String, Node) {
    text_file(name, &Page::of_help(help).to_text())
}

fn morabis(_: &DataDir) -> Children {
    let text = [Page::of_help(ABOUT_MORABIS).to_text(), dungeon::screens::manual()].join("\n");
    let manual = text_file("MORABIS.DOC", &text);
    vec![Exe::Morabis.file(), Exe::Morsetup.file(), Exe::Mc.file(), manual]
}

/// None, if the folder is not there or cannot be read.
fn files_in(folder: &Path, author: Author) -> Children {
    HostPath::root(folder, author).and_then(|root| Node::Host(root).children()).unwrap_or_default()
}

fn games(data: &DataDir) -> Children {
    let mut files = files_in(data.root(), Author::Morabis);
    files.retain(|(name, _)| {
        ["INVMAZE.", "WINNUM", "REGISTER"]
            .iter()
            .any(|start| name.to_uppercase().starts_with(start))
    });
    for (name, bytes) in numbers::BACKGROUNDS {
        if files.iter().all(|(replacement, _)| !replacement.eq_ignore_ascii_case(name)) {
            files.push((name.to_owned(), Node::Bytes(bytes)));
        }
    }
    let manuals = [manual("INVMAZE.DOC", maze::HELP), manual("WINNUM.DOC", numbers::INSTRUCTIONS)];
    [Exe::Invmaze.file(), Exe::Winnum.file()].into_iter().chain(manuals).chain(files).collect()
}

/// Each with the long name of its folder.
fn modules(data: &DataDir) -> Vec<(String, Origin)> {
    let named = |(name, origin): (String, Origin)| match origin.path() {
        Some(path) if path.is_file() => {
            (Path::new(&name).with_extension("").display().to_string(), origin)
        }
        _ => (name, origin),
    };
    [("daily".to_owned(), Origin::Daily)]
        .into_iter()
        .chain(shelf::modules(data).into_iter().map(named))
        .collect()
}

fn module_folders(data: &DataDir) -> Children {
    let folder = |(name, origin): (String, Origin)| {
        folder(&name, data, move |data| module_files(data, &origin))
    };
    modules(data).into_iter().map(folder).collect()
}

/// Its stored games, and after them the module itself if that is installed.
fn module_files(data: &DataDir, origin: &Origin) -> Children {
    let stored = match origin {
        Origin::BuiltIn(name) => Some(data.of_built_in(name)),
        Origin::Daily => Some(data.daily()),
        _ => origin.last_played_in(data),
    };
    let mut files = stored.map_or(Vec::new(), |folder| files_in(&folder, Author::Morabis));
    files.retain(|(name, _)| name != Lock::FILE);
    match origin
        .path()
        .and_then(|path| Some((path.file_name()?, HostPath::root(path, Author::Anyone).ok()?)))
    {
        Some((_, source)) if source.is_folder() => {
            files.extend(Node::Host(source).children().unwrap_or_default())
        }
        Some((name, source)) => files.push((name.display().to_string(), Node::Host(source))),
        None => {}
    }
    files
}

/// The module whose folder on C: this path is, or lies in.
pub fn module_on_c(data: &DataDir, path: &DosPath) -> Option<Origin> {
    let [usr, module, name, ..] = &path.names[..] else { return None };
    if (path.drive, usr.as_str(), module.as_str()) != (Drive::C, "USR", "MODULE") {
        return None;
    }
    let (long_names, origins): (Vec<_>, Vec<_>) = modules(data).into_iter().unzip();
    let names = Name::for_each_of(&Vec::from_iter(long_names.iter().map(String::as_str)));
    names.iter().zip(origins).find(|(it, _)| *it == name).map(|(_, origin)| origin)
}
