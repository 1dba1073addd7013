//! Blows and shots, whoever deals them. The rules and the odds that the player is told both use these.

pub mod chance;
pub mod footwork;
pub mod reach;
pub mod strike;
