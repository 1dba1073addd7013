//! What lasts for one command, and is never stored.

use super::body::{Actor, MonsterIndex};
use crate::{
    base::grid::Pos,
    dungeon::module::{EventId, FeatureId, LevelId, Occasion, SubstanceId, TrapId},
};

#[derive(Clone, Debug, Default)]
pub struct Scratch {
    pub triggers: Vec<Trigger>,
    /// Effects can set each other off, so only so many take place in one round.
    pub effects_applied: u32,
    /// Effects on named squares and monsters have a limit of their own, since a flood takes many.
    pub places_touched: u32,
    /// Monsters are held by index, so a fall to the next level waits until nobody is acting.
    pub is_falling: bool,
    /// So does being sent to another level.
    pub journey: Option<(LevelId, Pos)>,
    /// Begun since the last round, which therefore does not count for them.
    pub new_countdowns: Vec<EventId>,
    /// A wound has ended the hero's sleep.
    pub was_woken: bool,
    /// Whether a guardian kept this level's stairs when they were last thought of.
    pub was_shut: bool,
    /// Where the hero's own action ended. The ground hurts nowhere else, since that was not chosen.
    pub stood: Option<Pos>,
    pub attacks_on_hero: u32,
    pub spoke_in_a_fight: bool,
}

/// Something that sets off a module's effects. `world` notes it, and `effects` takes it from there.
#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    Death {
        monster: MonsterIndex,
        how: Death,
        credit: Option<Actor>,
    },
    Trap {
        kind: TrapId,
        victim: Actor,
        credit: Option<Actor>,
    },
    /// The hero has come onto a flat feature.
    Entered {
        kind: FeatureId,
        pos: Pos,
    },
    /// `subject` is the monster whose health or death it waited for.
    Event {
        id: EventId,
        subject: Option<MonsterIndex>,
    },
    Substance {
        kind: SubstanceId,
        victim: Actor,
        credit: Option<Actor>,
    },
    /// Something that rolls has gone to pieces on this square.
    Broken {
        kind: FeatureId,
        pos: Pos,
    },
    /// For the hero's knacks.
    Occasion {
        occasion: Occasion,
        target: Actor,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Death {
    ByWounds,
    OverTheEdge,
}
