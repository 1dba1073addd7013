//! WinNumbers, after the game by Paul McAleer.

mod backgrounds;
mod case_window;
mod guess_box;
mod looks;
mod menus;
pub mod record;
mod rules;
mod scorekeeper;
mod screen;
mod sounds;

pub use backgrounds::BUILT_IN as BACKGROUNDS;
pub use screen::{INSTRUCTIONS, Kibibytes, NumbersScreen};
