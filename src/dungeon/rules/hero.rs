//! The hero, and the figures on the character sheet.

use serde::{Deserialize, Serialize};

use super::{
    Event, Game, HeroEvent, Item, Refusal, Slot, Stat,
    body::{Body, CEILING},
    command::{Attempt, Took},
    pack::Pack,
};
use crate::{
    base::grid::Pos,
    dungeon::module::{HeroKind, Power},
};

/// In turns, as all food is.
pub const FULL_STOMACH: i32 = 2500;
const FIRST_STOMACH: i32 = 1200;
const TOP_RANK: i32 = 99;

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
    pub pack: Pack,
    pub kills: u32,
    /// The first turn on which a launcher or a wand can be used again.
    pub ready_at: u32,
    /// Forgotten as soon as the hero moves.
    pub last_target: Option<Pos>,
    /// Searches made from this square.
    pub(super) searches: u8,
    /// The wall being dug, and the turns put into it.
    pub(super) digging: Option<(Pos, u8)>,
    /// Toward the next hit point.
    pub(super) healing: i32,
}

impl Hero {
    pub(super) fn new(kind: &HeroKind, pos: Pos) -> Self {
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

    pub fn experience_for_next_rank(&self) -> i32 {
        28 * self.rank * self.rank
    }
}

impl Game {
    /// Summed over the gear in use.
    pub fn power(&self, wanted: Power) -> i32 {
        let powers = self.hero.pack.in_use().flat_map(|item| &self.module[item.kind].powers);
        powers.filter(|(power, _)| *power == wanted).map(|(_, amount)| amount).sum()
    }

    pub fn strength(&self) -> i32 {
        (self.hero.strength + self.power(Power::Strength)).max(1)
    }

    pub fn dexterity(&self) -> i32 {
        (self.hero.dexterity + self.power(Power::Dexterity)).max(1)
    }

    /// The points of strength that the hero lacks for the gear in use.
    pub fn strain(&self) -> i32 {
        self.hero
            .pack
            .in_use()
            .map(|item| (self.module[item.kind].heft - self.strength()).max(0))
            .sum()
    }

    pub fn protection(&self) -> i32 {
        self.hero.pack.in_slot(Slot::Armor).map_or(0, |armor| armor.item.plus)
    }

    /// An unknown kind weighs what its disguise does, or the scales would tell it.
    pub fn weight(&self, item: &Item) -> i64 {
        i64::from(self.module[self.knowledge.looks_like(item.kind)].weight) * i64::from(item.count)
    }

    pub fn load(&self) -> i64 {
        self.hero.pack.iter().map(|carried| self.weight(&carried.item)).sum()
    }

    pub fn capacity(&self) -> i64 {
        12 * i64::from(self.module.hero.weight)
    }

    pub(super) fn gain_experience(&mut self, points: i32) {
        self.hero.experience = self.hero.experience.saturating_add(points);
        while self.hero.rank < TOP_RANK
            && self.hero.experience >= self.hero.experience_for_next_rank()
        {
            self.hero.rank += 1;
            self.hero.growth += 1;
            self.change_vigor(self.module.hero.hp_per_rank);
            self.note(HeroEvent::Ranked(self.hero.rank));
        }
    }

    /// Never kills, and never raises the dead.
    pub(super) fn change_vigor(&mut self, points: i32) {
        let body = &mut self.hero.body;
        body.max_hp = (body.max_hp + points).clamp(1, CEILING);
        body.hp = (body.hp + if body.hp > 0 { points.max(0) } else { 0 }).min(body.max_hp);
    }

    pub(super) fn change_talent(&mut self, talent: Stat, points: i32) {
        let figure = match talent {
            Stat::Strength => &mut self.hero.strength,
            Stat::Dexterity => &mut self.hero.dexterity,
        };
        *figure = (*figure + points).clamp(1, 99);
        self.tell(Event::Hero(HeroEvent::Changed(talent, points)));
    }

    pub(super) fn change_gold(&mut self, coins: i32) {
        self.hero.gold = self.hero.gold.saturating_add(coins).clamp(0, 999_999_999);
    }

    pub(super) fn change_food(&mut self, turns: i32) {
        let before = self.hero.hunger();
        self.hero.food = (self.hero.food + turns).clamp(0, FULL_STOMACH);
        if self.hero.hunger() > before {
            self.note(HeroEvent::Hunger(self.hero.hunger()));
        }
    }

    pub(super) fn grow(&mut self, talent: Stat) -> Attempt {
        if self.hero.growth == 0 {
            return Err(Refusal::NothingToChoose);
        }
        self.hero.growth -= 1;
        self.change_talent(talent, 1);
        Ok(Took::NoTime)
    }
}
