//! What the parser tells the checks about the source.

use std::collections::BTreeMap;

use super::{problems::Place, sort::Sort};

/// Where each table stands, in the order of the module's lists.
#[derive(Default)]
pub struct Locations {
    pub tables: BTreeMap<Sort, Vec<Place>>,
    pub levels: Vec<Place>,
    pub hero: Place,
    /// Files before this one belong to the base module.
    pub first_own_file: usize,
    /// Tables with mistakes of their own, about which nothing more is worth saying.
    pub faulty: Vec<Place>,
}
