//! A player that plays whole games, for tuning content and for the welcome screen.
//!
//! It gives the same commands as a person, and decides by the hero's `View` alone.

mod dealings;
mod errands;
mod exploring;
mod fighting;
mod growth;
mod items;
mod journal;
mod memory;
mod planning;
mod play;
mod report;
mod script_writer;
mod stuck;

pub use memory::{Bot, Credit, Style};
pub use play::play;
pub use report::Report;
pub use script_writer::ScriptWriter;
