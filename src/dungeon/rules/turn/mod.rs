//! The way of a command through a game, and what the dungeon does in return.

mod carry_over;
pub(super) mod head_start;
mod imagine;
mod perform;
mod refill;
pub(super) mod round;
mod start;
mod upkeep;
mod validate;

pub use head_start::HeadStart;
