//! The game in English.

mod descriptions;
mod events;
mod log;
mod names;
mod odds;
mod refusals;

pub use descriptions::{about_item, about_square, about_terrain, danger, fate, mood};
pub use events::adjective;
pub use log::{Log, Message, Tone};
pub use names::{icon, kind_name, level_name, name, the_monster, title, unlabelled_title};
pub use refusals::{past, refusal, unrest};
