//! A monster's attacks as figures. The rules strike with these, and what the player is told of
//! the odds is worked out from the same.

use crate::{
    base::dice::{Dice, Rng},
    dungeon::module::{Effect, MonsterKind, Trait},
};

const HEAVY: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttackKind {
    Blow,
    Slam,
    Charge,
    Shot,
}

#[derive(Clone, Copy)]
pub struct Attack<'m> {
    pub kind: AttackKind,
    /// Armor takes its share of this.
    damage: Dice,
    times: i32,
    /// On whoever is hit.
    pub effects: &'m [Effect],
    /// It is announced a turn ahead, and then does not miss.
    pub warns: bool,
    /// In squares, down a row or a column.
    pub range: i32,
}

impl<'m> Attack<'m> {
    pub fn blow(kind: &'m MonsterKind) -> Self {
        Self {
            kind: AttackKind::Blow,
            damage: kind.damage,
            times: 1,
            effects: &kind.on_hit,
            warns: false,
            range: if kind.has(Trait::Reach) { 2 } else { 1 },
        }
    }

    pub fn slam(kind: &'m MonsterKind) -> Self {
        Self { kind: AttackKind::Slam, times: HEAVY, warns: true, ..Self::blow(kind) }
    }

    pub fn charge(kind: &'m MonsterKind) -> Self {
        Self { kind: AttackKind::Charge, range: 6, ..Self::slam(kind) }
    }

    pub fn shot(kind: &'m MonsterKind) -> Option<Self> {
        kind.shoots.as_ref().map(|shooting| Self {
            kind: AttackKind::Shot,
            damage: shooting.damage.unwrap_or_default(),
            times: 1,
            effects: &shooting.effects,
            warns: shooting.warns,
            range: shooting.range,
        })
    }

    /// The plain blow first.
    pub fn all(kind: &'m MonsterKind) -> impl Iterator<Item = Self> {
        let slam = kind.has(Trait::Slams).then(|| Self::slam(kind));
        let charge = kind.has(Trait::Charges).then(|| Self::charge(kind));
        [Some(Self::blow(kind)), slam, charge, Self::shot(kind)].into_iter().flatten()
    }

    pub fn roll(&self, rng: &mut Rng) -> i32 {
        self.damage.roll(rng) * self.times
    }

    pub fn least(&self) -> i32 {
        self.damage.least() * self.times
    }

    pub fn most(&self) -> i32 {
        self.damage.most() * self.times
    }
}
