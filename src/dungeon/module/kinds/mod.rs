//! The parts that a module is made of.

pub mod common;
pub mod effect;
pub mod ids;
pub mod loot;
pub mod monster;
pub mod object;
pub mod talk;
pub mod terrain;
pub mod world;
