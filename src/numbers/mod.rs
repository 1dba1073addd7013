//! WinNumbers, after the game by Paul McAleer.

mod backgrounds;
mod casebook;
mod desk;
mod menus;
pub mod record;
mod rules;
mod scorekeeper;

pub use desk::{Desk, Kibibytes};
