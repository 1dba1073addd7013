//! What makes a fight a matter of where to stand.

pub mod encounter;

pub mod knack;
pub mod substance;
