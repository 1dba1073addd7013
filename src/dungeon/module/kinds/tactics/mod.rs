//! What makes a fight a matter of where to stand.

pub mod encounter;
pub mod footwork;
pub mod knack;
pub mod substance;
