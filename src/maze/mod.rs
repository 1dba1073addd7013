//! Invisible Maze, after the game by R & R Enterprise.

mod board;
mod history;
mod ini;
mod intro;
mod menu;
mod panel;
mod play;
mod register;
mod rules;
pub mod saves;
pub mod scores;
mod sounds;

pub use intro::run;
pub use menu::HELP;
pub use rules::Size;
