//! Before and after a game.

mod demo;
pub mod ending;
mod replace_game;
pub mod welcome;
