//! Where to stand.

#[rustfmt::skip]
pub mod footwork;
mod patterns;
#[rustfmt::skip]
pub mod volleys;
