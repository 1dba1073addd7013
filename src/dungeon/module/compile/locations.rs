//! What the parser tells the checks about the source.

use std::collections::BTreeMap;

use super::{problems::Place, sort::Sort};

/// Where each table stands, in the order of the module's lists.
#[derive(Default)]
pub struct Locations {
    pub tables: BTreeMap<Sort, Vec<Place>>,
    /// In the order of their ids. A level of the main way need not have a table.
    pub levels: Vec<Option<Place>>,
    /// Where each tag is first given to a square.
    pub tags: Vec<Option<Place>>,

    /// Files before this one belong to the base module.
    pub first_own_file: usize,
    /// Tables with mistakes of their own, about which nothing more is worth saying.
    pub faulty: Vec<Place>,
}
