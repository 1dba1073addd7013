//! What kinds of every sort are described with.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::colour::Colour;

/// Counted from 1 at the top.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Depth(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Icon {
    pub glyph: char,
    pub colour: Colour,
}

/// Where something turns up by chance, and how often compared with the others there.
#[derive(Clone, Debug)]
pub struct Spawn {
    pub depths: RangeInclusive<Depth>,
    pub frequency: u32,
}

impl Spawn {
    pub fn frequency_at(&self, depth: Depth) -> u32 {
        if self.depths.contains(&depth) { self.frequency } else { 0 }
    }
}
