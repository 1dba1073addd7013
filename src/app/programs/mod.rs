//! What runs on the PC.

pub mod dungeon;
pub mod small_games;
pub mod testcard;
