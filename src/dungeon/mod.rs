//! Dungeons of Morabis.

pub mod bot;
#[cfg(test)]
mod fair_play;
pub mod generate;
pub mod module;
mod probe;
mod rules;
pub mod save;
pub mod screens;
mod sounds;
mod words;

pub use rules::{Game, inspect};
