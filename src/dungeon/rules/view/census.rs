//! How much a level holds, which MORSETUP tells every player.

use crate::dungeon::module::{Depth, LevelId};

pub struct Census {
    pub id: LevelId,
    /// That can be walked.
    pub squares: usize,
    pub depth: Depth,
    pub monsters: usize,
    pub objects: usize,
}
