//! What the hero does. Each checks all that could refuse it before it changes anything.

pub mod carry;
pub mod consume;
pub mod dig;
pub mod equip;
pub mod feature;
mod footwork;
pub mod grow;
pub mod melee;
pub mod ranged;
pub mod search;
pub mod stairs;
pub mod talk;
pub mod trade;
pub mod walk;
