//! Dungeons of Morabis.

pub mod bot;
pub mod module;
mod probe;
mod rules;
pub mod save;
pub mod screens;
pub mod setup;
mod words;
