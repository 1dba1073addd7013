//! Levels, how they are joined, and what is drawn on them.

use serde::{Deserialize, Serialize};

use super::{
    common::{Depth, Spawn},
    gate::Barrier,
    ids::{FeatureId, FountainId, LevelId, MonsterId, ObjectId, SubstanceId, Tag, TrapId},
    loot::Loot,
    terrain::Terrain,
};
use crate::base::grid::{Grid, Pos};

pub const LEVEL_WIDTH: u8 = 58;
pub const LEVEL_HEIGHT: u8 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cache {
    #[default]
    Open,
    /// Found by searching.
    Hidden,
    /// Found by digging.
    Buried,
}

/// `None` leaves the kind to chance.
#[derive(Clone, Debug, PartialEq)]
pub enum Placement {
    Monster {
        kind: Option<MonsterId>,
        asleep: bool,
    },
    /// Taking one object that is `pick_one` makes the others of its drawing vanish.
    Object {
        loot: Loot,
        cache: Cache,
        pick_one: bool,
    },
    Trap(Option<TrapId>),
    Fountain(FountainId),
    Sign(String),
    Feature(FeatureId),
    Spill(SubstanceId),
}

/// What a drawing says of a square for good. A save holds none, but only where the drawing lies.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Tag(Tag),
    /// It holds for as long as the square is a locked door.
    Lock(Lock),
    Stairs(Stairs),
    /// The square is part of the room with this number in `Drawing::rooms`.
    Room(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub key: Option<ObjectId>,
    pub spends_key: bool,
    pub barrier: Barrier,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stairs {
    /// `None` for a level's own stairs up or down.
    pub to: Option<LevelId>,
    pub arrive: Option<Tag>,
    pub barrier: Barrier,
}

#[derive(Debug, Default)]
pub struct Drawing {
    pub terrain: Grid<Terrain>,
    pub start: Option<Pos>,
    pub placements: Vec<(Pos, Placement)>,
    pub marks: Vec<(Pos, Mark)>,
    /// What is told on first entering each.
    pub rooms: Vec<String>,
}

impl Drawing {
    pub fn find(&self, wanted: Terrain) -> Option<Pos> {
        self.terrain.positions().find(|pos| self.terrain[*pos] == wanted)
    }

    /// Where the hero first stands on a drawn level.
    pub fn entrance(&self) -> Option<Pos> {
        self.start.or_else(|| self.find(Terrain::UpStairs))
    }

    /// The squares that have the marks that suit.
    pub fn marked(&self, suits: impl Fn(&Mark) -> bool) -> impl Iterator<Item = Pos> {
        self.marks.iter().filter(move |(_, mark)| suits(mark)).map(|(pos, _)| *pos)
    }

    /// The squares on a set piece's edge by which it is joined to its level.
    pub fn gates(&self) -> impl Iterator<Item = Pos> {
        let is_gate = |pos: &Pos| !self.terrain.is_interior(*pos) && self.terrain[*pos].is_a_way();
        self.terrain.positions().filter(is_gate)
    }
}

/// Where a level's stairs down lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    To(LevelId),
    Outside,
    /// The end of a branch.
    Nowhere,
}

/// A level, and where it lies among the others.
#[derive(Debug)]
pub struct LevelPlan {
    /// Its depth in figures, unless it was given one.
    pub id: String,
    pub name: Option<String>,
    /// Told on first arriving.
    pub arrival: Option<String>,
    /// Decides what turns up on it.
    pub depth: Depth,
    /// Its place in the module's list, if it is not that of its depth.
    pub region: Option<usize>,
    pub is_branch: bool,
    /// In a branch, only for a hero who did not come by stairs.
    pub up: Option<LevelId>,
    pub down: Exit,
    /// `None` if it is dug.
    pub drawing: Option<Drawing>,
    /// Whether monsters and objects appear as play goes on.
    pub spawns: bool,
    pub is_diggable: bool,
}

impl LevelPlan {
    /// A dug level that leads to the next.
    pub fn on_main_way(Depth(depth): Depth, Depth(bottom): Depth) -> Self {
        Self {
            id: depth.to_string(),
            name: None,
            arrival: None,
            depth: Depth(depth),
            region: None,
            is_branch: false,
            up: (depth > 1).then(|| LevelId(depth - 1)),
            down: if depth < bottom { Exit::To(LevelId(depth + 1)) } else { Exit::Outside },
            drawing: None,
            spawns: true,
            is_diggable: true,
        }
    }
}

/// A drawing that is built into dug levels, at most once in a dungeon unless it `repeats`.
#[derive(Debug)]
pub struct Piece {
    pub id: String,
    pub drawing: Drawing,
    pub spawn: Spawn,
    /// Built without fail, on one of its depths.
    pub always: bool,
    pub repeats: bool,
}
