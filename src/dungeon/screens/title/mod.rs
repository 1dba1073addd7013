//! Before and after a game.

mod demo;
pub mod ending;
pub mod menu;
mod replace_game;
pub mod welcome;
