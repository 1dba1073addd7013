//! What all readers share.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeSet,
    str::FromStr,
};

use strum::VariantNames;

use super::{
    dealer::Dealer,
    names::{Names, Tags},
};
use crate::{
    base::{text, typing},
    dungeon::module::{
        Depth,
        compile::{
            locations::MapRows,
            problems::{Place, Problems, quoted},
        },
        source::File,
    },
};

pub struct Context<'a> {
    pub files: Vec<&'a File>,
    pub first_own_file: usize,
    /// The module's own, with its pictures.
    pub own_files: &'a [File],
    pub problems: &'a Problems,
    /// The lines that are not TOML.
    pub broken_lines: Vec<Place>,
    pub names: OnceCell<Names>,
    pub bottom: Cell<Depth>,
    /// In the order of `LevelId`.
    pub level_ids: OnceCell<Vec<String>>,
    pub tags: RefCell<Tags>,
    pub map_rows: RefCell<MapRows>,
    pub dealer: Dealer,
    /// The file and first byte of each `only` or `one_of` that has been heeded, and so is no unknown key.
    pub dealt_keys: RefCell<BTreeSet<(usize, usize)>>,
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

    pub fn is_dealt_key(&self, place: &Place) -> bool {
        self.dealt_keys.borrow().contains(&(place.file, place.bytes.start))
    }

    pub fn is_on_broken_line(&self, place: &Place) -> bool {
        self.broken_lines
            .iter()
            .any(|line| line.file == place.file && line.bytes.contains(&place.bytes.start))
    }

    /// Such a line may well be where a key that seems to be missing was meant to be.
    pub fn has_broken_line_with(&self, key: &str, file: usize) -> bool {
        let mut lines = self.broken_lines.iter().filter(|line| line.file == file);
        lines.any(|line| self.text(file)[line.bytes.start..line.bytes.end - 1].contains(key))
    }

    pub fn word<T: FromStr + VariantNames>(&self, word: &str, place: &Place) -> Option<T> {
        let spelled = word_spelling(word);
        spelled.parse().ok().or_else(|| {
            // The nearest in letters may be far off in meaning, so the whole set is shown too.
            let hint = || {
                let meant = text::closest(&spelled, T::VARIANTS.iter().copied());
                let guess = meant.map(|meant| format!("did you mean `{meant}`?\n"));
                Some(format!(
                    "{}choose from: {}",
                    guess.unwrap_or_default(),
                    T::VARIANTS.join(", ")
                ))
            };
            if !self.is_on_broken_line(place) {
                self.problems.add_with_hint(
                    place,
                    format!("unknown word {} here", quoted(word)),
                    hint,
                );
            }
            None
        })
    }
}

/// Letter case, `_` or a space for `-`, and British spelling make no other word.
pub fn word_spelling(word: &str) -> String {
    let word = typing::plain(word).trim().to_lowercase();
    word.replace(['_', ' ', '\u{a0}'], "-").replace("grey", "gray")
}
