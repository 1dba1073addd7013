//! What a save holds, and the questions that each part can answer by itself.

pub mod attack;
pub mod body;
pub mod feature;
pub mod hero;
pub mod item;
pub mod knowledge;
pub mod level;
pub mod monster;
pub mod pack;
pub mod scratch;
pub mod spawn;
pub mod spills;
pub mod status;
pub mod story;
