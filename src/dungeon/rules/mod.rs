//! The rules: a [`Command`] goes in, and [`Event`]s or a [`Refusal`] come out.
//!
//! Nothing here draws, waits or asks, and all of it counts in integers, so one seed and one list
//! of commands make one game everywhere. To add a command, name it in `command.rs`, do it in the
//! file of its subject, and give its events their words in `dungeon/words`.

mod body;
mod combat;
mod command;
mod consuming;
mod delving;
mod effects;
mod event;
mod fortune;
mod game;
mod gear;
mod guide;
mod hero;
mod item;
mod level;
mod lore;
mod mind;
mod monster;
mod movement;
mod pack;
mod peril;
mod pursuit;
mod ranged;
mod sight;
pub mod spawn;
mod talk;
mod time;
mod tricks;
mod validate;

pub use command::{Command, Refusal, Talent};
pub use event::{Deed, Event, Handling, Happening, Means, Outcome, Who};
pub use game::{Cause, Game, Status};
pub use hero::{FULL_STOMACH, Hero, Hunger};
pub use item::Item;
pub use level::{Fountain, Level, Lying, Sign, Trap};
pub use monster::{Awareness, Gait, Intent, Monster};
pub use pack::{Carried, Hand, Letter, Slot};
