//! `needs` and `unless`: the one form of condition.

use std::ops::RangeInclusive;

use super::{
    condition::Condition,
    ids::{
        CounterId, FactionId, FeatureId, HeroId, LevelId, MonsterId, ObjectId, SecretId,
        SubstanceId, Tag,
    },
    terrain::Terrain,
};
use crate::base::dice::Percent;

/// Open when all of `needs` hold, and none of `unless`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gate {
    pub needs: Vec<Test>,
    pub unless: Vec<Test>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Knows(SecretId),
    /// At least so many.
    Has(ObjectId, i32),
    Uses(ObjectId),
    Counter(CounterId, RangeInclusive<i32>),
    /// An ally of this kind is on the hero's level.
    With(MonsterId),
    /// One of this kind is anywhere in the dungeon.
    Alive(MonsterId),
    /// One of this kind is somewhere, and still has a word for the hero.
    Talks(MonsterId),
    /// One on the hero's level is down to this share of its health.
    Hurt(MonsterId, Percent),
    Sees(MonsterId),
    /// One on the hero's level is hostile, and after the hero.
    Fighting(MonsterId),
    Hostile(FactionId),
    Hero(HeroId),
    AtLeast(Figure, i32),
    Under(Condition),
    /// The hero has no more than this share of full health.
    DownTo(Percent),
    StandsIn(SubstanceId),
    OnLevel(LevelId),
    StandsOn(Tag),
    /// On every square that has the tag.
    Holds(Tag, Thing),
    Any(Vec<Test>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Strength,
    Dexterity,
    Rank,
    Gold,
    Depth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Terrain(Terrain),
    Feature(FeatureId),
    Object(ObjectId),
    Monster(MonsterId),
    Substance(SubstanceId),
}

/// A gate that the hero can be turned back at, with the module's words for that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Barrier {
    pub gate: Gate,
    pub refusal: Option<String>,
}

impl Gate {
    pub fn is_empty(&self) -> bool {
        self.needs.is_empty() && self.unless.is_empty()
    }
}
