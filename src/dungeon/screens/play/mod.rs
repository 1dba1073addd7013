//! Drawing a game in progress.

pub mod animation;
mod map;
pub mod messages;
mod panel;
pub mod screen;
