//! One feature, and where the talk with it or with a monster stands.

use serde::{Deserialize, Serialize};

use crate::dungeon::module::{FeatureId, TalkId, Terrain};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub kind: FeatureId,
    /// What its square will be without it.
    pub beneath: Terrain,
    /// It works once, and has.
    pub is_spent: bool,
    pub dialogue: Dialogue,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    /// Where a conversation starts, and where the latest one stands.
    pub opening: Option<TalkId>,
    pub topic: Option<TalkId>,
    /// The `once` choices that are used up.
    pub said: Vec<(TalkId, u8)>,
}

impl Dialogue {
    pub fn opening_with(opening: Option<TalkId>) -> Self {
        Self { opening, ..Self::default() }
    }
}
