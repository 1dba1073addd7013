//! Places: regions, drawn maps, what is built into them, and how the adventure ends.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use crate::{
    base::{
        colour::Colour,
        dice::Dice,
        grid::{Grid, Pos},
        tune::Tune,
    },
    dungeon::module::{
        Depth, Effect, FountainId, Icon, LevelId, Loot, MonsterId, ObjectId, Spawn, Terrain, TrapId,
    },
};

pub const LEVEL_WIDTH: u8 = 58;
pub const LEVEL_HEIGHT: u8 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Method {
    #[default]
    Rooms,
    Caves,
    Mines,
    Crypts,
    Citadel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Walls {
    #[default]
    Single,
    Double,
    Rough,
    Earth,
    Solid,
}

#[derive(Debug)]
pub struct Region {
    pub name: String,
    /// Told on first arriving.
    pub arrival: Option<String>,
    pub tune: Option<Tune>,
    pub depths: RangeInclusive<Depth>,
    pub method: Method,
    pub walls: Walls,
    pub wall_colour: Colour,
    pub floor_colour: Colour,
    pub memory_colour: Colour,
    /// Colours that the EGA and VGA show as another of their 64.
    pub palette: Vec<(Colour, u8)>,
    /// How far the hero sees.
    pub light: i32,
    /// How many patches of each terrain a level gets.
    pub patches: Vec<(Terrain, Dice)>,
    /// Each replaces the kind's own frequency here.
    pub monster_table: Vec<(MonsterId, u32)>,
    pub object_table: Vec<(ObjectId, u32)>,
    // The rest are counts for each level.
    pub monsters: Dice,
    pub objects: Dice,
    pub traps: Dice,
    pub fountains: Dice,
    pub caches: Dice,
    pub pieces: Dice,
    /// Lies in the open on every dug level.
    pub each_level: Vec<Loot>,
    /// Lies in the open somewhere in the region, dealt over its dug levels in order.
    pub guaranteed: Vec<Loot>,
    /// Stands by the stairs down from the region's last level.
    pub guardian: Option<MonsterId>,
}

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
}

#[derive(Debug, Default)]
pub struct Drawing {
    pub terrain: Grid<Terrain>,
    pub start: Option<Pos>,
    pub placements: Vec<(Pos, Placement)>,
}

impl Drawing {
    pub fn find(&self, wanted: Terrain) -> Option<Pos> {
        self.terrain.positions().find(|pos| self.terrain[*pos] == wanted)
    }

    /// Where the hero first stands on a drawn level.
    pub fn entrance(&self) -> Option<Pos> {
        self.start.or_else(|| self.find(Terrain::UpStairs))
    }

    /// The squares on a set piece's edge by which it is joined to its level.
    pub fn gates(&self) -> impl Iterator<Item = Pos> {
        let is_gate =
            |pos: &Pos| !self.terrain.is_interior(*pos) && self.terrain[*pos].is_passable();
        self.terrain.positions().filter(is_gate)
    }
}

/// Where a level's stairs down lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    To(LevelId),
    Outside,
}

/// Where a level lies among the others.
#[derive(Debug)]
pub struct LevelPlan {
    /// Decides its region, and what turns up on it.
    pub depth: Depth,
    pub up: Option<LevelId>,
    pub down: Exit,
}

impl LevelPlan {
    /// One level at each depth, each leading to the next.
    pub fn main_way(Depth(bottom): Depth) -> Vec<Self> {
        let plan = |depth: u8| Self {
            depth: Depth(depth),
            up: (depth > 1).then(|| LevelId(depth - 1)),
            down: if depth < bottom { Exit::To(LevelId(depth + 1)) } else { Exit::Outside },
        };
        (1..=bottom).map(plan).collect()
    }
}

#[derive(Debug)]
pub struct DrawnLevel {
    pub depth: Depth,
    pub name: Option<String>,
    pub drawing: Drawing,
    /// Whether monsters and objects appear as play goes on.
    pub spawns: bool,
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

#[derive(Debug)]
pub struct TrapKind {
    pub name: String,
    pub icon: Icon,
    pub text: String,
    pub effects: Vec<Effect>,
    /// Gone once it has sprung.
    pub once: bool,
    pub spawn: Spawn,
}

/// What one fountain does. They all look alike.
#[derive(Debug)]
pub struct FountainKind {
    pub text: String,
    pub effects: Vec<Effect>,
    pub drinks: Dice,
    pub spawn: Spawn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Slay(MonsterId),
    Take(ObjectId),
    /// Down the stairs of the last level.
    Escape,
    /// Only a `win` effect leads here.
    Effect,
}

#[derive(Debug)]
pub struct Ending {
    pub title: String,
    pub text: String,
    pub goal: Goal,
}
