//! What lasts for one command, and is never stored.

use super::body::{Actor, MonsterIndex};
use crate::dungeon::module::TrapId;

#[derive(Clone, Debug, Default)]
pub struct Scratch {
    pub triggers: Vec<Trigger>,
    /// Effects can set each other off, so only so many take place in one round.
    pub effects_applied: u32,
    /// Monsters are held by index, so a fall to the next level waits until nobody is acting.
    pub is_falling: bool,
    /// A wound has ended the hero's sleep.
    pub was_woken: bool,
    /// Whether a guardian kept this level's stairs when they were last thought of.
    pub was_shut: bool,
}

/// Something that sets off a module's effects. `world` notes it, and `effects` takes it from there.
#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    Death { monster: MonsterIndex, how: Death, credit: Option<Actor> },
    Trap { kind: TrapId, victim: Actor, credit: Option<Actor> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Death {
    ByWounds,
    OverTheEdge,
}
