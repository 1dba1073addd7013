//! What a monster can do with one action.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::rules::state::{
        body::{Actor, MonsterIndex},
        monster::Intent,
    },
};

/// What sort of action a monster is in a state to take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    /// Struck down, with the turns until it gets up.
    Rising(u8),
    Asleep,
    Peaceful,
    Ally,
    /// With what it had shown that it would do.
    Hunting(Option<Intent>),
    Unaware,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Stay,
    To(Pos),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonsterAction {
    Move(Step),
    /// A step that also sets its heading.
    Wander(Pos),
    /// A step in pursuit of the hero, which may use up its patience.
    CloseIn(Step),
    /// Gives ground after a blow.
    Recoil(Step),
    /// Takes a diagonal, and crouches there.
    Lurk(Step),
    Warn(Intent),
    Strike(Actor),
    /// Steps to this square, and strikes the hero from it.
    Pounce(Pos),
    Slam(Pos),
    Charge(Direction),
    Shoot(Direction),
    Lob(Pos),
    /// Breaks something that rolls, and is in its way.
    Smash(Pos),
    GiveUp,
    Cast(MonsterIndex),
    /// With the turns that are left.
    Rise(u8),
}

impl MonsterAction {
    pub const WAIT: Self = Self::Move(Step::Stay);

    /// An attack, or part of one, after which a monster is patient again.
    pub fn is_fighting(self) -> bool {
        !matches!(self, Self::Move(_) | Self::Wander(_) | Self::CloseIn(_) | Self::Rise(_))
    }
}
