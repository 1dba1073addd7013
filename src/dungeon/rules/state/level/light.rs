//! What is in the hero's sight. It is never stored, and is worked out again only if it may have changed.

use crate::{
    base::grid::{Grid, Pos},
    dungeon::module::LevelId,
};

/// All that the sight of the ground depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub level: LevelId,
    pub changes_of_level: u64,
    pub pos: Pos,
    pub radius: i16,
    pub is_blind: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Light {
    pub cast_from: Option<Viewpoint>,
    /// The squares with a clear line to the hero, within the region's light.
    pub lines_of_sight: Grid<bool>,
    /// What it shows has been put on the hero's map.
    pub is_mapped: bool,
}
