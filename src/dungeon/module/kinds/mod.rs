//! The parts that a module is made of.

pub mod common;
pub mod condition;
pub mod dealings;
pub mod effect;
pub mod gate;
pub mod ids;
pub mod level;
pub mod loot;
pub mod monster;
pub mod object;
pub mod story;
pub mod tactics;
pub mod terrain;
pub mod world;
