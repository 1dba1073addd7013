//! Drive letters, paths, and the current folder of each drive.

use std::fmt;

use strum::{Display, VariantArray};

use super::name::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Drive {
    #[default]
    C,
    D,
}

/// A letter that names no drive of this PC.
pub struct NoDrive(pub char);

impl Drive {
    /// The drive that a typed path begins with, if it does, and the rest.
    pub fn split_off(typed: &str) -> Result<(Option<Self>, &str), NoDrive> {
        match typed.as_bytes() {
            [b'c' | b'C', b':', ..] => Ok((Some(Self::C), &typed[2..])),
            [b'd' | b'D', b':', ..] => Ok((Some(Self::D), &typed[2..])),
            [letter, b':', ..] => Err(NoDrive(letter.to_ascii_uppercase().into())),
            _ => Ok((None, typed)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DosPath {
    pub drive: Drive,
    pub names: Vec<Name>,
}

impl DosPath {
    pub fn root(drive: Drive) -> Self {
        Self { drive, names: Vec::new() }
    }

    pub fn join(&self, name: Name) -> Self {
        Self { drive: self.drive, names: [self.names.clone(), vec![name]].concat() }
    }

    pub fn parent(&self) -> Option<Self> {
        Some(Self { drive: self.drive, names: self.names.split_last()?.1.to_vec() })
    }
}

impl fmt::Display for DosPath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names = Vec::from_iter(self.names.iter().map(Name::as_str));
        write!(out, "{}:\\{}", self.drive, names.join("\\"))
    }
}

/// Each drive remembers its own.
#[derive(Clone, Default)]
pub struct WorkingFolders {
    pub drive: Drive,
    names: [Vec<Name>; Drive::VARIANTS.len()],
}

impl WorkingFolders {
    pub fn on(&self, drive: Drive) -> DosPath {
        DosPath { drive, names: self.names[drive as usize].clone() }
    }

    pub fn current(&self) -> DosPath {
        self.on(self.drive)
    }

    /// The current drive stays as it is.
    pub fn set(&mut self, folder: DosPath) {
        self.names[folder.drive as usize] = folder.names;
    }
}
