//! The rules: a [`Command`] goes in, and [`Event`]s or a [`Refusal`] come out.
//!
//! Nothing here draws, waits or asks, and all of it counts in integers, so one seed and one list
//! of commands make one game everywhere. To add a command, name it in `command.rs`, do it in the
//! file of its subject, and give its events their words in `dungeon/words`.

mod attack;
mod body;
mod combat;
mod command;
mod consuming;
mod death;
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
mod odds;
mod pack;
mod peril;
mod pursuit;
mod ranged;
mod sight;
pub mod spawn;
mod talk;
#[cfg(test)]
mod tampering;
mod time;
mod tricks;
mod validate;

pub use attack::{Attack, Manner};
pub use command::{Command, Refusal, Stat};
pub use event::{Event, HeroEvent, ItemEvent, Means, MonsterEvent, Outcome, Who};
pub use game::{Cause, Game, Status};
pub use guide::Obstacle;
pub use hero::{FULL_STOMACH, Hero, Hunger};
pub use item::Item;
pub use level::{FloorItem, Fountain, Level, Sign, Trap};
pub use monster::{Awareness, Gait, Intent, Monster};
pub use odds::WorstCase;
pub use pack::{Carried, Hand, Letter, Slot};
pub use time::NoHealing;
