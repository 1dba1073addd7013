//! Before and after a game.

mod demo;
mod ending;
pub mod menu;
mod replace_game;
pub mod welcome;
