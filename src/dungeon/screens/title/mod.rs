//! Before and after a game.

mod cover;
mod demo;
mod ending;
mod ending_page;
pub mod menu;
pub mod morsetup;
pub mod new_game;
mod opening;
mod pictures;
mod replace_game;
pub mod shelf;
pub mod welcome;
