//! The game in English.

mod describing;
mod log;
mod naming;
mod narrating;
mod odds;
mod refusing;

pub use describing::{about_item, about_square, about_terrain, fate, mood, peril};
pub use log::{Log, Message, Tone};
pub use naming::{icon, kind_name, level_name, name, the_monster, title, unlabelled_title};
pub use narrating::adjective;
pub use refusing::{past, refusal, unrest};
