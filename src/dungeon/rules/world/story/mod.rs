//! The questions that a module's plot asks of a game, and the keeping of its events.

pub mod endings;
pub mod factions;
pub mod gates;
pub mod timetable;
