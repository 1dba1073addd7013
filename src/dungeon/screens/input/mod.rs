//! From a key on the map to commands for the rules.

mod aiming;
mod dispatch;
mod exploring;
mod travel;
