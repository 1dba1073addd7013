//! Perks and properties: ways in which the rules differ for one hero.

use strum::VariantArray;

use crate::dungeon::module::kinds::{
    common::Spawn,
    effect::Effect,
    ids::SubstanceId,
    loot::Class,
    object::{ObjectKind, Power, Sweep},
};

/// What sets off a knack's effects. The hero is their source, and the monster concerned their target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Occasion {
    Kill,
    Hit,
    /// A weapon's move lands.
    Move,
    /// A shot hits while the hero has poise, which this spends.
    Shot,
    Throw,
    /// A monster that the hero has pushed runs into something.
    Crash,
    /// A blow from the next square lands on the hero.
    Struck,
    /// An attack that was shown ahead misses the hero.
    Dodge,
    /// The hero comes to a new level.
    Arrive,
}

impl Occasion {
    pub fn key(self) -> &'static str {
        match self {
            Self::Kill => "on_kill",
            Self::Hit => "on_hit",
            Self::Move => "on_move",
            Self::Shot => "on_shot",
            Self::Throw => "on_throw",
            Self::Crash => "on_crash",
            Self::Struck => "on_struck",
            Self::Dodge => "on_dodge",
            Self::Arrive => "on_arrive",
        }
    }
}

/// A perk is one that the hero has for good.
#[derive(Debug)]
pub struct Knack {
    pub id: String,
    pub name: String,
    pub description: String,
    pub powers: Vec<(Power, i32)>,
    pub immune: Vec<SubstanceId>,
    pub triggers: Vec<(Occasion, Vec<Effect>)>,
}

impl Knack {
    pub fn on(&self, occasion: Occasion) -> Option<&[Effect]> {
        self.triggers.iter().find(|(it, _)| *it == occasion).map(|(_, effects)| &effects[..])
    }
}

/// The knack of a rare piece of gear, while that is in use.
#[derive(Debug)]
pub struct Property {
    pub knack: Knack,
    pub classes: Vec<Class>,
    pub spawn: Spawn,
}

impl Property {
    /// Not what the kind does already.
    pub fn suits(&self, kind: &ObjectKind) -> bool {
        let sweeps = self.knack.powers.iter().any(|(power, _)| *power == Power::Sweeping);
        self.classes.contains(&kind.class) && !(sweeps && kind.sweep == Sweep::Around)
    }
}
