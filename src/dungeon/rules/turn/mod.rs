//! The way of a command through a game, and what the dungeon does in return.

mod perform;
mod refill;
mod round;
mod start;
mod upkeep;
mod validate;
