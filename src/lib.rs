//! Morabis: an early-90s PC, and the games that run on it. The programs are the interface; this
//! library only lets the two binaries share their code.

mod app;
mod base;
mod dos;
mod drives;
mod dungeon;
mod host;
mod maze;
mod numbers;
mod pc;
mod store;
mod ui;

#[doc(hidden)]
pub use crate::app::morabis;
pub use crate::app::morsetup;
