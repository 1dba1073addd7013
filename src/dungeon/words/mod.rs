//! The game in English, as far as the hero knows it.

mod descriptions;
mod events;
mod log;
mod names;
mod odds;
mod refusals;
mod tone;

pub use descriptions::{about_footwork, about_item, about_square, danger, fate, mood};
pub use log::{Log, Message};
pub use names::{adjective, countdown, name, the_monster, title, unlabelled_title};
pub use refusals::{no_healing, past, refusal};
pub use tone::Tone;
