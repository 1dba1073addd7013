//! Scenarios, drawn as small maps. Exhaustive matches name them, so a new behaviour, trait, effect,
//! condition or test does not compile until it has one. They are laid out by hand,
//! since rustfmt scatters a chain of calls that holds a map.

mod arena;
#[rustfmt::skip]
mod behaviors;
#[rustfmt::skip]
mod builds;
#[rustfmt::skip]
mod conditions;
mod dealings;
#[rustfmt::skip]
mod effects;
mod fights;
#[rustfmt::skip]
mod gates;
#[rustfmt::skip]
mod ground;
#[rustfmt::skip]
mod places;
#[rustfmt::skip]
mod plot;
mod tampering;
#[rustfmt::skip]
mod traits;
