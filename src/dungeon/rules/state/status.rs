//! Whether a game goes on, and how it ended.

use serde::{Deserialize, Serialize};

use crate::dungeon::module::{
    EndingId, EventId, FeatureId, MonsterId, ObjectId, SubstanceId, TrapId,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Playing,
    Dead(Cause),
    Won(EndingId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Monster(MonsterId),
    Object(ObjectId),
    Trap(TrapId),
    Fountain,
    Poison,
    Starvation,
    Feature(FeatureId),
    Event(EventId),
    /// An ending that is lost.
    Ending(EndingId),
    Substance(SubstanceId),
    /// One of the hero's own perks or properties.
    Knack,
}
