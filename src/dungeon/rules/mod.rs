//! The rules: a [`Command`] goes in, and [`Event`]s or a [`Refusal`] come out. Whoever is outside
//! this folder sees a [`Game`] only through its [`View`].
//!
//! Nothing here draws, waits or asks, and all of it counts in integers, so one seed and one list
//! of commands make one game everywhere. Each folder uses only those before it: `state`, `world`,
//! `effects`, `combat`, and then `actions`, `ai` and `view`. `turn` drives them.

mod actions;
mod ai;
mod combat;
mod command;
mod effects;
mod event;
mod game;
pub mod inspect;
mod state;
mod stats;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod world;

pub use command::{Command, Refusal};
pub use event::{AccountEvent, Event, HeroEvent, ItemEvent, Means, MonsterEvent, Outcome, Who};
pub use game::Game;
#[cfg(test)]
pub use state::item::Item;
pub use state::{
    attack::{Attack, AttackKind},
    hero::{FULL_STOMACH, Hunger, Stat},
    level::{FloorItem, Fountain, Level, Sign, Trap},
    monster::{Awareness, Band, Gait, Monster},
    pack::{Hand, Letter, Slot},
    spawn,
    status::{Cause, Status},
};
pub use turn::HeadStart;
pub use view::{
    census::Census,
    consent::Consent,
    dealings::{
        account::SeenAccount,
        motives::{Dossier, Guess},
        talk::{Answer, Conversation, Ware},
    },
    features::SeenFeature,
    game_view::View,
    items::{Flaw, KnownItem, PackEntry, SeenItem, SeenKind},
    map::SeenObject,
    monsters::{MonsterTag, Mood, SeenMonster},
    odds::WorstCase,
    routes::Obstacle,
};
pub use world::{dealings::conversation::EARSHOT, healing::NoHealing};
