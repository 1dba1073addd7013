//! Dungeons of Morabis.

pub mod bot;
pub mod chart;
#[cfg(test)]
mod fair_play;
pub mod generate;
pub mod module;
#[cfg(test)]
mod monkey;
mod probe;
mod rules;
pub mod save;
pub mod screens;
mod sounds;
mod words;

pub use rules::{Game, HeadStart, inspect};
