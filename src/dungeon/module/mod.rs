//! An adventure as data. Effects and behaviours are closed enums that a module fills in, so no
//! code knows the name of any monster, object or place.

pub mod compile;
mod effect;
mod monster;
mod needs;
mod object;
pub mod source;
mod talk;
mod terrain;
mod world;

use std::ops::{Index, RangeInclusive};

pub use effect::{Action, Aim, Condition, Effect, Rumour};
pub use monster::{Attitude, Behavior, Casting, MonsterKind, Recipient, Shooting, Trait};
pub use object::{Class, Disguise, Loot, ObjectKind, Pick, Power, Sweep};
use serde::{Deserialize, Serialize};
pub use talk::{Choice, Secret, Talk};
pub use terrain::Terrain;
pub use world::{
    Cache, Drawing, DrawnLevel, Ending, FountainKind, Goal, LEVEL_HEIGHT, LEVEL_WIDTH, Method,
    Piece, Placement, Region, TrapKind, Walls,
};

use crate::base::{colour::Colour, tune::Tune};

/// One object to each letter.
pub const PACK_SIZE: usize = 26;

/// Counted from 1 at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

#[derive(Debug, Default)]
pub struct HeroKind {
    pub name: String,
    pub hp: i32,
    pub hp_per_rank: i32,
    pub strength: i32,
    pub dexterity: i32,
    pub weight: i32,
    pub gold: i32,
    pub pack: Vec<Loot>,
}

/// Each replaces the built-in tune of that name.
#[derive(Debug, Default)]
pub struct Tunes {
    pub title: Option<Tune>,
    pub death: Option<Tune>,
    pub victory: Option<Tune>,
}

#[derive(Debug, Default)]
pub struct Module {
    pub id: String,
    pub title: String,
    pub opening: String,
    pub goal: String,
    pub bottom: Depth,
    pub hero: HeroKind,
    pub tunes: Tunes,
    pub objects: Vec<ObjectKind>,
    pub monsters: Vec<MonsterKind>,
    pub traps: Vec<TrapKind>,
    pub fountains: Vec<FountainKind>,
    pub talks: Vec<Talk>,
    pub secrets: Vec<Secret>,
    pub endings: Vec<Ending>,
    /// The first that holds a depth has it. The last is the default, and holds them all.
    pub regions: Vec<Region>,
    pub pieces: Vec<Piece>,
    pub drawn: Vec<DrawnLevel>,
}

impl Module {
    pub fn depths(&self) -> impl Iterator<Item = Depth> + use<> {
        (1..=self.bottom.0).map(Depth)
    }

    pub fn region(&self, depth: Depth) -> &Region {
        let region = self.regions.iter().find(|region| region.depths.contains(&depth));
        region.expect("the default region holds every depth")
    }

    pub fn drawn_at(&self, depth: Depth) -> Option<&DrawnLevel> {
        self.drawn.iter().find(|level| level.depth == depth)
    }

    pub fn dug_depths(&self, among: &RangeInclusive<Depth>) -> Vec<Depth> {
        self.depths()
            .filter(|depth| among.contains(depth) && self.drawn_at(*depth).is_none())
            .collect()
    }

    /// An earlier region may have taken some of its depths.
    pub fn dug_depths_of(&self, region: &Region) -> Vec<Depth> {
        let mut depths = self.dug_depths(&region.depths);
        depths.retain(|depth| std::ptr::eq(self.region(*depth), region));
        depths
    }

    pub fn ending_for(&self, goal: Goal) -> Option<EndingId> {
        EndingId::all(self).find(|id| self[*id].goal == goal)
    }
}

/// An id is a place in one of the module's lists. Saves hold ids, so the order in which source
/// becomes those lists is part of the save format.
macro_rules! ids {
    ($($id:ident => $list:ident: $kind:ty,)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u16);

        impl Id for $id {
            fn all(module: &Module) -> impl Iterator<Item = Self> + use<> {
                (0..module.$list.len() as u16).map(Self)
            }

            fn exists_in(self, module: &Module) -> bool {
                usize::from(self.0) < module.$list.len()
            }
        }

        impl Index<$id> for Module {
            type Output = $kind;

            fn index(&self, id: $id) -> &$kind {
                &self.$list[usize::from(id.0)]
            }
        }
    )*};
}

pub trait Id: Copy {
    fn all(module: &Module) -> impl Iterator<Item = Self> + use<Self>;

    fn exists_in(self, module: &Module) -> bool;
}

ids! {
    ObjectId => objects: ObjectKind,
    MonsterId => monsters: MonsterKind,
    TrapId => traps: TrapKind,
    FountainId => fountains: FountainKind,
    TalkId => talks: Talk,
    SecretId => secrets: Secret,
    EndingId => endings: Ending,
}
