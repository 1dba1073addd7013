//! Invisible Maze, after the game by R & R Enterprise.

mod board;
mod history;
mod ini;
mod intro;
mod play;
mod register;
mod rules;
pub mod saves;
pub mod scores;
mod sounds;

pub use intro::HELP;
pub use intro::run;
pub use rules::Size;
