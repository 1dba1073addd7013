//! What a module says of all who take the hero's side.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use crate::dungeon::module::kinds::ids::TalkId;

#[derive(Debug, Default)]
pub struct Allies {
    /// For those who were enemies, or have none of their own.
    pub talk: Option<TalkId>,
    /// Of those who fight, and are recruited by talk.
    pub most: Option<usize>,
    /// For each new level that one is brought to.
    pub hp_per_level: i32,
    pub damage_per_level: i32,
    /// The hero has the experience for their kills.
    pub share_experience: bool,
}

/// What an ally has been told to do.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Stance {
    #[default]
    Follow,
    /// Its square, and whoever comes beside it.
    Hold,
    KeepBack,
}
