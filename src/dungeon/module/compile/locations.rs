//! What the parser tells the checks about the source.

use std::collections::{BTreeMap, BTreeSet};

use super::{problems::Place, sort::Sort};

/// By the file and first byte of the table that has the map. An escape can hide a row's place.
pub type MapRows = BTreeMap<(usize, usize), Vec<Option<Place>>>;

/// Where each table stands, in the order of the module's lists.
#[derive(Default)]
pub struct Locations {
    pub tables: BTreeMap<Sort, Vec<Place>>,
    pub ids: BTreeMap<Sort, Vec<String>>,
    /// The tables that something refers to.
    pub named: BTreeSet<(Sort, u16)>,
    /// In the order of their ids. A level of the main way need not have a table.
    pub levels: Vec<Option<Place>>,
    /// Where each tag is first given to a square.
    pub tags: Vec<Option<Place>>,
    /// Whether anything asks for each.
    pub asked_tags: Vec<bool>,
    pub map_rows: MapRows,
    /// Files before this one belong to the base module.
    pub first_own_file: usize,
    /// Tables with mistakes of their own, about which nothing more is worth saying.
    pub faulty: Vec<Place>,
}

impl Locations {
    pub fn table(&self, sort: Sort, index: u16) -> Option<&Place> {
        self.tables.get(&sort)?.get(usize::from(index))
    }

    pub fn id(&self, sort: Sort, index: u16) -> Option<&str> {
        self.ids.get(&sort)?.get(usize::from(index)).map(String::as_str)
    }

    pub fn count(&self, sort: Sort) -> usize {
        self.ids.get(&sort).map_or(0, Vec::len)
    }

    /// For what is said of the module as a whole.
    pub fn top(&self) -> Place {
        Place { file: self.first_own_file, bytes: 0..0 }
    }
}
