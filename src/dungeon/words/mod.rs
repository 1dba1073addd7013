//! The game in English, as far as the hero knows it.

mod chronicle;
mod dealings;
mod descriptions;
mod events;
mod item_events;
mod log;
mod names;
mod odds;
mod refusals;
mod tone;

pub use chronicle::Chronicle;
pub use dealings::{about_dossier, outlook};
pub use descriptions::{about_footwork, about_item, about_square, danger, fate, mood};
pub use log::{Log, Message};
pub use names::{adjective, class_name, countdown, name, the_monster, title, unlabelled_title};
pub use refusals::{no_healing, past, refusal};
pub use tone::Tone;
