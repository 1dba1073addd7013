//! The game in English.

mod describing;
mod log;
mod naming;
mod narrating;
mod refusing;

pub use describing::{about_item, about_square, about_terrain, fate, mood};
pub use log::{Log, Message, Tone};
pub use naming::{a_monster, an_item, icon, kind_name, level_name, name, the_monster, title};
pub use narrating::{adjective, narrate};
pub use refusing::refusal;
