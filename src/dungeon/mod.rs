//! Dungeons of Morabis.

pub mod bot;
#[cfg(test)]
mod fair_play;
pub mod module;
mod probe;
mod rules;
pub mod save;
pub mod screens;
pub mod setup;
mod words;
