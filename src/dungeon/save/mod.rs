//! A module's stored games.
//!
//! Each module has a folder, which one process at a time may hold. `current.sav` follows the game
//! as it is played; `checkpoint.sav` is the last `S` or `Q`, to which a dead hero may go back.

mod adventure;
mod game_files;
mod habits;
mod progress;
pub mod replaced;
mod run;
mod run_text;
mod saves;
pub mod scores;
pub mod scoring;
mod switching;
#[cfg(test)]
mod tests;

pub use adventure::Adventure;
pub use habits::Habits;
pub use progress::Progress;
pub use run::{Mortality, Run};
pub use saves::Saves;
pub use switching::Offer;

pub use super::rules::Census;
