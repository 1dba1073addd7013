//! An id is a place in one of the module's lists. Saves hold ids, so the order in which source
//! becomes those lists is part of the save format.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($id:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u16);
    )*};
}

ids!(ObjectId, MonsterId, TrapId, FountainId, FeatureId, TalkId, SecretId, EndingId);
ids!(CounterId, EventId, FactionId, HeroId, PieceId);
ids!(SubstanceId, PerkId, PropertyId, EncounterId);

/// A name for some squares. No save holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tag(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DrawingId {
    Level(LevelId),
    Piece(PieceId),
}

/// Which level, as against how deep it lies. Those on the main way are numbered by their depths,
/// and the branches follow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(pub u8);

impl LevelId {
    pub const FIRST: Self = Self(1);
}
