//! What a name stands for.

use std::{
    io::{self, BufRead, BufReader, Cursor, Seek},
    rc::Rc,
};

use super::{host_path::HostPath, name::Name};

/// What a program's file holds. No x86 code runs here.
const PROGRAM: &str = "This program is built into the PC. Type its name to run it.\n";

/// Each with its long name.
pub type Children = Vec<(String, Node)>;

#[derive(Clone)]
pub enum Node {
    /// One that we put together, each time that it is looked into.
    Folder(Rc<dyn Fn() -> Children>),
    Text(Rc<str>),
    Bytes(&'static [u8]),
    /// With its title.
    Program(&'static str),
    Host(HostPath),
}

/// How a file's bytes are text, if no byte order mark says otherwise.
#[derive(Clone, Copy)]
pub enum Charset {
    CodePage,
    Utf8,
}

pub trait Contents: BufRead + Seek {}

impl<T: BufRead + Seek> Contents for T {}

#[derive(Clone)]
pub struct Entry {
    pub name: Name,
    pub long_name: String,
    pub node: Node,
}

impl Entry {
    pub fn long_name_if_other(&self) -> Option<&str> {
        Some(self.long_name.as_str()).filter(|long| !long.eq_ignore_ascii_case(self.name.as_str()))
    }

    /// By its short name, or else by its long one.
    pub fn named<'a>(entries: &'a [Self], typed: &str) -> Option<&'a Self> {
        let short = Name::exact(typed);
        (entries.iter().find(|entry| Some(&entry.name) == short.as_ref()))
            .or_else(|| entries.iter().find(|entry| entry.long_name.eq_ignore_ascii_case(typed)))
    }
}

impl Node {
    pub fn folder(children: impl Fn() -> Children + 'static) -> Self {
        Self::Folder(Rc::new(children))
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Self::Folder(_) => true,
            Self::Host(path) => path.is_folder(),
            Self::Text(_) | Self::Bytes(_) | Self::Program(_) => false,
        }
    }

    /// A file has none.
    pub fn children(&self) -> io::Result<Children> {
        Ok(match self {
            Self::Folder(children) => children(),
            Self::Host(path) if path.is_folder() => {
                path.children()?.into_iter().map(|(name, it)| (name, Self::Host(it))).collect()
            }
            _ => Vec::new(),
        })
    }

    /// Folders first, and then by short name.
    pub fn entries(&self) -> io::Result<Vec<Entry>> {
        let children = self.children()?;
        let names = Name::for_each_of(&Vec::from_iter(children.iter().map(|it| it.0.as_str())));
        let entry = |(name, (long_name, node))| Entry { name, long_name, node };
        let mut entries = Vec::from_iter(names.into_iter().zip(children).map(entry));
        entries.sort_by(|one, other| {
            other
                .node
                .is_folder()
                .cmp(&one.node.is_folder())
                .then_with(|| one.name.cmp(&other.name))
        });
        Ok(entries)
    }

    pub fn open(&self) -> io::Result<Box<dyn Contents>> {
        Ok(match self {
            Self::Host(path) if !path.is_folder() => Box::new(BufReader::new(path.open()?)),
            Self::Text(text) => Box::new(Cursor::new(Rc::<[u8]>::from(text.clone()))),
            Self::Bytes(bytes) => Box::new(Cursor::new(*bytes)),
            Self::Program(_) => Box::new(Cursor::new(PROGRAM)),
            Self::Folder(_) | Self::Host(_) => return Err(io::Error::other("it is a folder")),
        })
    }

    /// In bytes.
    pub fn size(&self) -> io::Result<u64> {
        match self {
            Self::Host(path) => Ok(path.metadata()?.len()),
            _ => self.open()?.seek(io::SeekFrom::End(0)),
        }
    }
}
