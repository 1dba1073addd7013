//! Drawing a game in progress.

pub mod animation;
pub mod glyphs;
pub mod map;
pub mod marks;
pub mod messages;
mod panel;
pub mod screen;
