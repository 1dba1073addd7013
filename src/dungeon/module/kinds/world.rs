//! Regions, and the traps and fountains that turn up in them.

use std::ops::RangeInclusive;

use strum::{EnumString, VariantArray, VariantNames};

use super::ids::SubstanceId;
use crate::{
    base::{colour::Colour, dice::Dice, tune::Tune},
    dungeon::module::{Depth, Effect, Icon, Loot, MonsterId, ObjectId, Spawn, Terrain},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Method {
    #[default]
    Rooms,
    Caves,
    Mines,
    Crypts,
    Citadel,
    Vaults,
    Halls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantArray, VariantNames)]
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
    pub encounters: Dice,
    /// How many pools of each substance.
    pub spills: Vec<(SubstanceId, Dice)>,
    /// Lies in the open on every dug level.
    pub each_level: Vec<Loot>,
    /// Lies in the open somewhere in the region, dealt over its dug levels in order.
    pub guaranteed: Vec<Loot>,
    /// Stands by the stairs down from the region's last level.
    pub guardian: Option<MonsterId>,
}

#[derive(Debug)]
pub struct TrapKind {
    pub id: String,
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
    pub id: String,
    pub text: String,
    pub effects: Vec<Effect>,
    pub drinks: Dice,
    pub spawn: Spawn,
}
