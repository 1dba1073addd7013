//! One monster.

use serde::{Deserialize, Serialize};

use super::{body::Body, feature::Dialogue, item::Item};
use crate::{
    base::{
        direction::Direction,
        grid::Pos,
        since::{Since, UnhashedSince},
    },
    dungeon::module::{
        Attitude, Behavior, Edition, Module, MonsterId, MonsterKind, Stance, Terrain, Trait,
    },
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
    /// To burst a shot over this square and its four sides.
    Lob(Pos),
    /// To do nothing, having been staggered.
    Reel,
}

impl Intent {
    pub fn lights_squares(self) -> bool {
        matches!(self, Self::Slam(_) | Self::Charge(_) | Self::Shoot(_) | Self::Lob(_))
    }
}

/// The monsters of a level that have the same one wake together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band(pub u8);

/// What the hero has begun to say to an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plea {
    /// Its number in the talk.
    pub choice: u8,
    pub sentences: u8,
}

/// How far from its post a guard follows an intruder who has not hurt it.
const LEASH: u16 = 5;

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
            Self::Swims => terrain.properties().is_wet,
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
    pub energy: i32,
    /// Turns until its next shot, charge or slam, and until its next spell.
    pub attack_wait: u8,
    pub spell_wait: u8,
    /// Rounds spent near the hero without striking.
    pub fruitless: u8,
    /// Its one escape, by flight or by revival, is used up.
    pub has_escaped: bool,
    /// Its experience is still to be had, by killing or by winning it over.
    pub has_bounty: bool,
    pub in_view: bool,
    pub was_met: bool,
    /// It saw the hero turn on someone peaceful, and will not talk again.
    pub has_grudge: bool,
    pub dialogue: Dialogue,
    pub stock: Vec<Item>,
    pub purse: i32,
    /// Left behind when it dies.
    pub carried: Vec<Item>,
    /// Where the hero last saw it, or the object that it passes for.
    #[serde(with = "UnhashedSince::<2>")]
    pub last_seen: Option<Pos>,
    /// Its death by the poison in it will be the hero's doing.
    #[serde(with = "Since::<2>")]
    pub is_poisoned_by_hero: bool,
    /// The hero has opened a conversation with it.
    #[serde(with = "UnhashedSince::<2>")]
    pub was_hailed: bool,
    #[serde(with = "Since::<2>")]
    pub band: Option<Band>,
    #[serde(with = "Since::<2>")]
    pub plea: Option<Plea>,
    #[serde(with = "Since::<2>")]
    pub stance: Stance,
    /// New levels that it has been brought to as an ally.
    #[serde(with = "Since::<2>")]
    pub levels_served: u8,
    /// It has just warned, or just appeared, and does no more until the player has had a key.
    #[serde(skip)]
    pub waits_for_key: bool,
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
            attack_wait: 0,
            spell_wait: 0,
            fruitless: 0,
            has_escaped: false,
            has_bounty: false,
            in_view: false,
            was_met: false,
            has_grudge: false,
            dialogue: Dialogue::default(),
            stock: Vec::new(),
            purse: 0,
            carried: Vec::new(),
            last_seen: None,
            is_poisoned_by_hero: false,
            was_hailed: false,
            band: None,
            plea: None,
            stance: Stance::Follow,
            levels_served: 0,
            waits_for_key: false,
        }
    }

    /// For one that is summoned or split off. It comes too late for this round, and is worth no
    /// experience.
    pub fn joining_a_fight(mut self, module: &Module) -> Self {
        self.start_hunting();
        let energy = -module[self.kind].speed;
        Self { has_bounty: false, in_view: true, energy, waits_for_key: true, ..self }
    }

    /// For one that has come from another level.
    pub fn settled_at(self, pos: Pos) -> Self {
        Self {
            body: Body { pos, ..self.body },
            home: pos,
            intent: None,
            last_seen: None,
            band: None,
            ..self
        }
    }

    pub fn pos(&self) -> Pos {
        self.body.pos
    }

    pub fn is_alive(&self) -> bool {
        self.body.is_alive()
    }

    pub fn is_hostile(&self) -> bool {
        self.attitude == Attitude::Hostile
    }

    pub fn is_up_and_about(&self) -> bool {
        !matches!(self.awareness, Awareness::Asleep | Awareness::Posing)
    }

    pub fn is_hunting(&self) -> bool {
        self.is_hostile() && matches!(self.awareness, Awareness::Hunting(_))
    }

    /// It has lit the squares that it will strike, and so given itself away.
    pub fn has_warned(&self) -> bool {
        self.intent.is_some_and(Intent::lights_squares)
    }

    /// One that is rising from the dead goes on with that.
    pub fn lose_aim(&mut self) {
        self.intent.take_if(|intent| !matches!(intent, Intent::Rise(_)));
    }

    pub fn will_rise_again(&self, module: &Module) -> bool {
        module[self.kind].has(Trait::Revives) && !self.has_escaped
    }

    /// Whether it would change places with the hero. Those who were placed to stand still do not,
    /// but for one who has been moved, and may now be in a doorway.
    pub fn gives_way(&self, module: &Module) -> bool {
        let kind = &module[self.kind];
        let keeps_its_place = kind.behavior == Behavior::Still
            && kind.attitude == Attitude::Peaceful
            && (self.pos() == self.home || module.edition == Edition::First);
        !(self.is_hostile() || (keeps_its_place && self.is_rooted(module)))
    }

    /// From the second edition, someone peaceful who is recruited gets up and comes along.
    pub fn is_rooted(&self, module: &Module) -> bool {
        let kind = &module[self.kind];
        let is_a_recruit = (kind.attitude, self.attitude) == (Attitude::Peaceful, Attitude::Ally);
        kind.behavior == Behavior::Still && !(is_a_recruit && module.edition > Edition::First)
    }

    pub fn keeps_its_post(&self, module: &Module, hero: Pos) -> bool {
        module[self.kind].behavior == Behavior::Guard
            && hero.distance(self.home) > LEASH
            && !self.body.is_hurt()
    }

    /// What it has gained as an ally.
    pub fn extra_damage(&self, module: &Module) -> i32 {
        i32::from(self.levels_served) * module.allies.damage_per_level
    }

    pub fn start_hunting(&mut self) {
        self.awareness = Awareness::Hunting(25);
    }
}
