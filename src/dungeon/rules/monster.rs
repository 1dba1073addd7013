//! One monster.

use serde::{Deserialize, Serialize};

use super::{Item, body::Body};
use crate::{
    base::{
        direction::Direction,
        grid::Pos,
        since::{Since, UnhashedSince},
    },
    dungeon::module::{Attitude, Module, MonsterId, MonsterKind, TalkId, Terrain, Trait},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awareness {
    Asleep,
    /// Looks like an object.
    Posing,
    /// Awake, and stays put until it sees the hero.
    Waiting,
    Wandering(Direction),
    /// With the turns for which it will keep the trail without a sight of the hero.
    Hunting(u8),
}

/// What a monster has shown that it will do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    /// To step and strike in one turn.
    Pounce,
    Slam(Pos),
    Charge(Direction),
    Shoot(Direction),
    /// To give ground after a blow.
    Recoil,
    /// To get up after this many turns.
    Rise(u8),
}

/// What a monster can cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walks,
    Flies,
    Swims,
    ThroughRock,
}

impl Gait {
    pub fn of(kind: &MonsterKind) -> Self {
        if kind.has(Trait::Swims) {
            Self::Swims
        } else if kind.has(Trait::Burrows) || kind.has(Trait::Phases) {
            Self::ThroughRock
        } else if kind.has(Trait::Flies) {
            Self::Flies
        } else {
            Self::Walks
        }
    }

    pub fn crosses(self, terrain: Terrain) -> bool {
        match self {
            Self::Walks => terrain.is_walkable(),
            Self::Flies => terrain.is_walkable() || terrain.is_gap(),
            Self::Swims => matches!(terrain, Terrain::Water | Terrain::Shallows),
            Self::ThroughRock => terrain.is_walkable() || terrain == Terrain::Wall,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Monster {
    pub kind: MonsterId,
    pub body: Body,
    pub attitude: Attitude,
    pub awareness: Awareness,
    pub intent: Option<Intent>,
    pub home: Pos,
    pub(super) energy: i32,
    /// Turns until its next shot, charge or slam, and until its next spell.
    pub(super) trick_wait: u8,
    pub(super) spell_wait: u8,
    /// Rounds spent near the hero without striking.
    pub(super) fruitless: u8,
    /// Its one escape, by flight or by revival, is used up.
    pub(super) has_escaped: bool,
    /// Its experience is still to be had, by killing or by winning it over.
    pub(super) has_bounty: bool,
    pub(super) in_view: bool,
    pub was_met: bool,
    /// It saw the hero turn on someone peaceful, and will not talk again.
    pub has_grudge: bool,
    /// Where a conversation starts, and where the latest one stands.
    pub(super) opening: Option<TalkId>,
    pub topic: Option<TalkId>,
    /// The `once` choices that are used up.
    pub(super) said: Vec<(TalkId, u8)>,
    pub stock: Vec<Item>,
    pub purse: i32,
    /// Left behind when it dies.
    pub carried: Vec<Item>,
    /// Where the hero last saw it, or the object that it passes for.
    #[serde(with = "UnhashedSince::<2>")]
    pub last_seen: Option<Pos>,
    /// Its death by the poison in it will be the hero's doing.
    #[serde(with = "Since::<2>")]
    pub(super) is_poisoned_by_hero: bool,
    /// It has just warned, or just appeared, and does no more until the player has had a key.
    #[serde(skip)]
    pub(super) waits_for_key: bool,
}

impl Monster {
    /// With nothing to sell, to drop or to teach. See [`super::spawn`] for one that has.
    pub fn bare(module: &Module, kind: MonsterId, pos: Pos) -> Self {
        let poses = module[kind].poses_as.is_some();
        Self {
            kind,
            body: Body::new(pos, module[kind].hp),
            attitude: module[kind].attitude,
            awareness: if poses { Awareness::Posing } else { Awareness::Waiting },
            intent: None,
            home: pos,
            energy: 0,
            trick_wait: 0,
            spell_wait: 0,
            fruitless: 0,
            has_escaped: false,
            has_bounty: false,
            in_view: false,
            was_met: false,
            has_grudge: false,
            opening: None,
            topic: None,
            said: Vec::new(),
            stock: Vec::new(),
            purse: 0,
            carried: Vec::new(),
            last_seen: None,
            is_poisoned_by_hero: false,
            waits_for_key: false,
        }
    }

    pub fn pos(&self) -> Pos {
        self.body.pos
    }

    pub fn is_alive(&self) -> bool {
        self.body.hp > 0
    }

    pub fn is_hostile(&self) -> bool {
        self.attitude == Attitude::Hostile
    }

    pub fn is_hunting(&self) -> bool {
        self.is_hostile() && matches!(self.awareness, Awareness::Hunting(_))
    }

    /// It has lit the squares that it will strike, and so given itself away.
    pub fn has_warned(&self) -> bool {
        matches!(self.intent, Some(Intent::Slam(_) | Intent::Charge(_) | Intent::Shoot(_)))
    }

    pub fn will_rise_again(&self, module: &Module) -> bool {
        module[self.kind].has(Trait::Revives) && !self.has_escaped
    }

    pub fn will_talk(&self) -> bool {
        self.opening.is_some() && !self.has_grudge
    }

    pub(super) fn take_up_the_trail(&mut self) {
        self.awareness = Awareness::Hunting(25);
    }
}
