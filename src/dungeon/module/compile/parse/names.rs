//! The ids of a module, gathered before anything is read so that entries may come in any order.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use crate::dungeon::module::{
    Tag,
    compile::{problems::Place, sort::Sort},
};

/// Begins the id of a table that has no usable one.
pub const STAND_IN: char = '#';

/// Each id with its place in its sort's list.
#[derive(Default)]
pub struct Names {
    indices: BTreeMap<Sort, BTreeMap<String, u16>>,
    /// All that have been looked for and found.
    pub found: RefCell<BTreeSet<(Sort, u16)>>,
}

impl Names {
    pub fn find(&self, sort: Sort, id: &str) -> Option<u16> {
        let index = *self.indices.get(&sort)?.get(&id.trim().to_lowercase())?;
        self.found.borrow_mut().insert((sort, index));
        Some(index)
    }

    /// Without the stand-ins, which no author could type.
    pub fn ids(&self, sort: Sort) -> impl Iterator<Item = &str> {
        self.indices
            .get(&sort)
            .into_iter()
            .flat_map(BTreeMap::keys)
            .map(String::as_str)
            .filter(|id| !id.starts_with(STAND_IN))
    }

    pub fn count(&self, sort: Sort) -> usize {
        self.indices.get(&sort).map_or(0, BTreeMap::len)
    }

    pub fn insert(&mut self, sort: Sort, id: String, index: u16) {
        self.indices.entry(sort).or_default().insert(id, index);
    }
}

/// A tag has no table, so it is entered wherever it is first met.
#[derive(Default)]
pub struct Tags {
    numbers: BTreeMap<String, Tag>,
    pub entries: Vec<TagEntry>,
}

pub struct TagEntry {
    pub name: String,
    pub given: Option<Place>,
    pub asked_for: Option<Place>,
}

impl Tags {
    pub fn enter(&mut self, name: String) -> (Tag, &mut TagEntry) {
        let tag = *self.numbers.entry(name.clone()).or_insert(Tag(self.entries.len()));
        if tag.0 == self.entries.len() {
            self.entries.push(TagEntry { name, given: None, asked_for: None });
        }
        (tag, &mut self.entries[tag.0])
    }
}
