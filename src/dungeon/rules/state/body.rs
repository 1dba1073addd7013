//! What the hero and the monsters have in common.

use serde::{Deserialize, Serialize};

use crate::{base::grid::Pos, dungeon::module::Condition};

/// No hit points, bonus or count grows past this, so no sum of them can overflow.
pub const CEILING: i32 = 100_000;

/// The energy that one action costs a monster.
pub const ACTION: i32 = 100;

/// A monster on the hero's level. The dead keep theirs until the round ends, and none outlasts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MonsterIndex(pub(super) usize);

/// Someone on the hero's level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Actor {
    Hero,
    Monster(MonsterIndex),
}

impl Actor {
    pub fn monster(self) -> Option<MonsterIndex> {
        match self {
            Self::Hero => None,
            Self::Monster(index) => Some(index),
        }
    }
}

impl From<MonsterIndex> for Actor {
    fn from(index: MonsterIndex) -> Self {
        Self::Monster(index)
    }
}

/// In halves of the usual.
#[derive(Clone, Copy)]
pub struct Pace(i32);

impl Pace {
    pub fn of(is_hasted: bool, is_slowed: bool) -> Self {
        match (is_hasted, is_slowed) {
            (true, false) => Self(4),
            (false, true) => Self(1),
            _ => Self(2),
        }
    }

    /// What a monster gains in a round.
    pub fn energy(speed: i32, its: Self, heros: Self) -> i32 {
        speed * its.0 / heros.0
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    pub pos: Pos,
    pub hp: i32,
    pub max_hp: i32,
    /// Each with the turns that it has left.
    pub conditions: Vec<(Condition, u16)>,
}

impl Body {
    pub fn new(pos: Pos, hp: i32) -> Self {
        Self { pos, hp, max_hp: hp, conditions: Vec::new() }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.iter().any(|(held, _)| *held == condition)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.is(Condition::Haste), self.is(Condition::Slow))
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is_hurt(&self) -> bool {
        self.hp < self.max_hp
    }

    pub fn is_ailing(&self) -> bool {
        self.conditions.iter().any(|(condition, _)| condition.is_ailment())
    }

    /// A second dose does not add to the first; the longer one counts.
    pub fn afflict(&mut self, condition: Condition, turns: u16) {
        match self.conditions.iter_mut().find(|(held, _)| *held == condition) {
            Some((_, left)) => *left = turns.max(*left),
            None => self.conditions.push((condition, turns)),
        }
    }

    pub fn relieve(&mut self, which: impl Fn(Condition) -> bool) -> Vec<Condition> {
        self.conditions.extract_if(.., |(held, _)| which(*held)).map(|(held, _)| held).collect()
    }

    /// Returns the conditions that have worn off.
    pub fn pass_turn(&mut self) -> Vec<Condition> {
        for (_, left) in &mut self.conditions {
            *left = left.saturating_sub(1);
        }
        self.conditions.extract_if(.., |(_, left)| *left == 0).map(|(held, _)| held).collect()
    }

    /// Returns the points regained.
    pub fn heal(&mut self, points: i32) -> i32 {
        let regained = points.clamp(0, self.max_hp - self.hp);
        self.hp += regained;
        regained
    }

    /// Never kills, and never raises the dead.
    pub fn change_max_hp(&mut self, points: i32) {
        self.max_hp = (self.max_hp + points).clamp(1, CEILING);
        self.hp = (self.hp + if self.is_alive() { points.max(0) } else { 0 }).min(self.max_hp);
    }

    /// A share of full health, so that poison and mending matter at every rank.
    pub fn per_cent(&self, share: i32) -> i32 {
        (self.max_hp * share / 100).max(1)
    }
}
