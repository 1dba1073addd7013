//! What a plot is made of: features, counters, events, factions and endings.

use std::ops::RangeInclusive;

use super::{
    common::Icon,
    effect::Effect,
    gate::{Barrier, Gate, Test},
    ids::{FactionId, FeatureId, MonsterId, ObjectId, TalkId},
};
use crate::dungeon::module::kinds::tactics::substance::DeepHarm;

/// A lever, a chest, an altar: something on a square that stays there.
#[derive(Debug)]
pub struct FeatureKind {
    pub id: String,
    pub name: String,
    pub description: String,
    /// `None` for one that cannot be seen.
    pub icon: Option<Icon>,
    /// It is used by walking into it. A flat one is used from on top.
    pub is_solid: bool,
    /// Solid to sight and missiles too.
    pub is_opaque: bool,
    pub on_use: Vec<Effect>,
    pub on_enter: Vec<Effect>,
    pub talk: Option<TalkId>,
    pub barrier: Barrier,
    pub once: bool,
    /// What it is after it has worked.
    pub becomes: Option<FeatureId>,
    /// The squares that it rolls when it is shoved. Its `on_use` is then for where it breaks.
    pub rolls: Option<u8>,
    /// To whoever it rolls into.
    pub harm: DeepHarm,
}

impl FeatureKind {
    pub fn can_be_used(&self) -> bool {
        let only_changes = self.becomes.is_some() && self.on_enter.is_empty();
        self.rolls.is_none() && (!self.on_use.is_empty() || self.talk.is_some() || only_changes)
    }
}

/// No counter goes past this, either way.
pub const LARGEST_COUNT: i32 = 1_000_000;

#[derive(Debug)]
pub struct Counter {
    pub id: String,
    /// With one, it is shown in the panel.
    pub name: Option<String>,
    pub start: i32,
    pub range: RangeInclusive<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum When {
    /// Only a `start` effect sets it off.
    Started,
    Take(ObjectId),
    /// The hero eats, drinks, reads or zaps one.
    Use(ObjectId),
    /// One dies, by whoever's hand.
    Slay(MonsterId),
    /// These have all come to hold. With none, that is as the game begins.
    Comes(Vec<Test>),
}

#[derive(Debug)]
pub struct EventKind {
    pub id: String,
    /// Of its countdown, and of what killed the hero.
    pub name: Option<String>,
    pub when: When,
    pub gate: Gate,
    /// Turns from being set off to taking place.
    pub after: u16,
    /// It then takes place again, so many turns apart, until it is stopped.
    pub every: Option<u16>,
    /// It can be set off more than once.
    pub repeats: bool,
    /// Its countdown is called off when what it waited for no longer holds.
    pub lapses: bool,
    /// Its countdown is not shown.
    pub is_silent: bool,
    pub effects: Vec<Effect>,
}

/// Its members change sides together.
#[derive(Debug)]
pub struct Faction {
    pub id: String,
    pub name: String,
    pub enemies: Vec<FactionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Slay(MonsterId),
    Take(ObjectId),
    /// Down the stairs of the last level.
    Escape,
    /// Up the stairs of the first.
    Home,
    /// Only a `win` or a `lose` effect leads here.
    Effect,
}

#[derive(Debug)]
pub struct Ending {
    pub title: String,
    pub text: String,
    pub goal: Goal,
    /// An ANSI file.
    pub picture: Option<Vec<u8>>,
    /// Paragraphs that follow the text, each if its gate is open.
    pub epilogue: Vec<(Gate, String)>,
    pub barrier: Barrier,
}
