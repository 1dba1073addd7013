//! Small values that every layer shares.

pub mod calendar;
pub mod colour;
pub mod cp437;
pub mod dice;
pub mod digest;
pub mod direction;
pub mod files;
pub mod grid;
pub mod since;
pub mod sounds;
pub mod text;
pub mod tune;
pub mod typing;
