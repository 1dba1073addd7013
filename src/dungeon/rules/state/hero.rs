//! The hero.

use serde::{Deserialize, Serialize};

use super::{body::Body, item::Item, pack::Pack};
use crate::{
    base::{grid::Pos, since::Since},
    dungeon::module::{HeroId, Module, PerkId},
};

/// In turns, as all food is.
pub const FULL_STOMACH: i32 = 2500;
const FIRST_STOMACH: i32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    Strength,
    Dexterity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hunger {
    Fed,
    Hungry,
    /// Wounds no longer heal.
    Weak,
    Starving,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    pub strength: i32,
    pub dexterity: i32,
    pub rank: i32,
    pub experience: i32,
    /// Points of strength or dexterity that are earned and not yet chosen.
    pub growth: i32,
    pub gold: i32,
    pub food: i32,
    /// It knows more of its objects than the hero does.
    pub(in crate::dungeon::rules) pack: Pack,
    pub kills: u32,
    /// The first turn on which a launcher or a wand can be used again.
    pub ready_at: u32,
    /// Forgotten as soon as the hero moves.
    pub last_target: Option<Pos>,
    /// Searches made from this square.
    pub searches: u8,
    /// The wall being dug, and the turns put into it.
    pub digging: Option<(Pos, u8)>,
    /// Toward the next hit point.
    pub healing: i32,
    #[serde(with = "Since::<2>")]
    pub kind: HeroId,
    /// The quiet turns that it takes to have poise again. With none, the hero has it.
    #[serde(with = "Since::<2>")]
    pub off_balance: u8,
    /// Those that have been chosen.
    #[serde(with = "Since::<2>")]
    pub perks: Vec<PerkId>,
    /// Choices of a perk that it has had or has, beyond those of its rank.
    #[serde(with = "Since::<2>")]
    pub extra_perks: u8,
    /// Points that are still to be put on gear.
    #[serde(with = "Since::<2>")]
    pub improvements: u8,
    /// Shot, and to be gathered when no enemy is in view.
    #[serde(with = "Since::<2>")]
    pub(in crate::dungeon::rules) spent_rounds: Vec<Item>,
}

impl Hero {
    pub fn new(module: &Module, id: HeroId, pos: Pos) -> Self {
        let kind = &module[id];
        Self {
            body: Body::new(pos, kind.hp),
            strength: kind.strength,
            dexterity: kind.dexterity,
            rank: 1,
            experience: 0,
            growth: 0,
            gold: kind.gold,
            food: FIRST_STOMACH,
            pack: Pack::default(),
            kills: 0,
            ready_at: 0,
            last_target: None,
            searches: 0,
            digging: None,
            healing: 0,
            kind: id,
            off_balance: 0,
            perks: Vec::new(),
            extra_perks: 0,
            improvements: 0,
            spent_rounds: Vec::new(),
        }
    }

    pub fn hunger(&self) -> Hunger {
        match self.food {
            ..=0 => Hunger::Starving,
            1..=100 => Hunger::Weak,
            101..=350 => Hunger::Hungry,
            _ => Hunger::Fed,
        }
    }

    pub fn has_poise(&self) -> bool {
        self.off_balance == 0
    }

    pub fn change_gold(&mut self, coins: i32) {
        self.gold = self.gold.saturating_add(coins).clamp(0, 999_999_999);
    }

    pub fn experience_for_next_rank(&self) -> i32 {
        28 * self.rank * self.rank
    }
}
