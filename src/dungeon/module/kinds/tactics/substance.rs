//! What lies on the floor or hangs in the air, and what it does to its neighbours.

use crate::dungeon::module::kinds::{
    common::{Depth, Icon},
    effect::{Effect, flattened},
    ids::SubstanceId,
    terrain::Terrain,
};

/// A square holds one substance in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Floor,
    Air,
}

impl Layer {
    pub fn fits(self, terrain: Terrain) -> bool {
        match self {
            Self::Floor => terrain.holds_objects() && !terrain.properties().is_wet,
            Self::Air => !terrain.stops_missiles(),
        }
    }
}

/// Hit points, past any armor, that grow with the depth so that one fire serves a whole dungeon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DeepHarm(pub i32);

impl DeepHarm {
    /// As written on level 1, and as much again for every six levels below.
    pub fn at(self, Depth(depth): Depth) -> i32 {
        self.0 * (i32::from(depth) + 5) / 6
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reagent {
    Substance(SubstanceId),
    Terrain(Terrain),
}

/// What a substance makes of something on its own square or its four sides.
#[derive(Debug)]
pub struct Reaction {
    pub with: Reagent,
    pub becomes: Option<SubstanceId>,
    /// The whole pool or cloud goes at once.
    pub runs: bool,
    pub harm: DeepHarm,
    pub text: Option<String>,
}

#[derive(Debug)]
pub struct Substance {
    pub id: String,
    pub name: String,
    pub description: String,
    pub icon: Icon,
    pub layer: Layer,
    /// In turns. `None` is for good.
    pub lasts: Option<u8>,
    /// The further squares that a spill of it comes to cover.
    pub spreads: u8,
    pub is_opaque: bool,
    /// A monster that is pushed onto it slides on.
    pub is_slippery: bool,
    /// It is gone once it has caught someone.
    pub once: bool,
    /// These two are for whoever ends a turn in it.
    pub harm: DeepHarm,
    pub effects: Vec<Effect>,
    pub reactions: Vec<Reaction>,
}

impl Substance {
    pub fn is_hazard(&self) -> bool {
        self.harm.0 > 0 || flattened(&self.effects).iter().any(|effect| effect.action.is_unkind())
    }
}
