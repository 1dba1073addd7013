//! What a module says of all who take the hero's side.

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
