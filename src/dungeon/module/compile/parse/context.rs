//! What all readers share.

use std::{
    cell::{Cell, OnceCell},
    str::FromStr,
};

use strum::VariantNames;

use super::names::Names;
use crate::dungeon::module::{
    Depth,
    compile::problems::{Place, Problems, quoted},
    source::File,
};

pub struct Context<'a> {
    pub files: Vec<&'a File>,
    pub first_own_file: usize,
    pub problems: &'a Problems,
    /// The lines that are not TOML.
    pub broken_lines: Vec<Place>,
    pub names: OnceCell<Names>,
    pub bottom: Cell<Depth>,
}

impl Context<'_> {
    pub fn text(&self, file: usize) -> &str {
        &self.files[file].text
    }

    pub fn is_base(&self, file: usize) -> bool {
        file < self.first_own_file
    }

    pub fn names(&self) -> &Names {
        self.names.get().expect("ids are gathered before anything refers to one")
    }

    pub fn is_on_broken_line(&self, place: &Place) -> bool {
        self.broken_lines
            .iter()
            .any(|line| line.file == place.file && line.bytes.contains(&place.bytes.start))
    }

    pub fn word<T: FromStr + VariantNames>(&self, word: &str, place: &Place) -> Option<T> {
        word.trim().replace(['_', ' '], "-").replace("grey", "gray").parse().ok().or_else(|| {
            let message = format!("unknown word {} here", quoted(word));
            self.problems.add_unknown(place, message, word, T::VARIANTS.iter().copied());
            None
        })
    }
}
