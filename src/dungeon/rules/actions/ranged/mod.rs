//! Launchers, wands and throws. They share one wait.

pub mod shoot;
pub mod throw;

/// The manual allows one shot in two rounds.
const ROUNDS_PER_SHOT: u32 = 2;
