//! Scenarios, drawn as small maps. Each file of them begins with an exhaustive match, so a new
//! behaviour, trait, effect or condition does not compile until it has one. They are laid out by
//! hand, since rustfmt scatters a chain of calls that holds a map.

mod arena;
#[rustfmt::skip]
mod behaviors;
#[rustfmt::skip]
mod conditions;
#[rustfmt::skip]
mod effects;
mod tampering;
#[rustfmt::skip]
mod traits;
