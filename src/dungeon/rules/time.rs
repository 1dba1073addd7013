//! A round: the monsters act, the hero's body runs on, and the dungeon refills.

use super::{
    Awareness, Cause, FloorItem, Game, HeroEvent, Hunger, Item, ItemEvent, Monster,
    body::{Actor, CEILING},
    effects::LONGEST_SLEEP,
    monster::Gait,
    peril::LONGEST_WAY_ROUND,
    pursuit::Trails,
    spawn,
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{Attitude, Cache, Condition, MonsterId, Power, Terrain, Trait},
};

/// The energy that one action costs a monster.
pub(super) const ACTION: i32 = 100;
pub(super) const POISON_PER_CENT: i32 = 2;
pub(super) const STARVATION_PER_CENT: i32 = 1;
/// Or dodging around an enemy would be as good as a bed.
const TOO_NEAR_TO_HEAL: u16 = 2;
const TURNS_TO_HEAL_FULLY: i64 = 160;
const TURNS_BETWEEN_MONSTERS: u32 = 200;
const TURNS_BETWEEN_OBJECTS: u32 = 700;
/// No more appear on a level that has this many, which also bounds the size of a save.
const ENOUGH_MONSTERS: usize = 20;
const ENOUGH_OBJECTS: usize = 30;

/// In halves of the usual.
#[derive(Clone, Copy)]
pub(super) struct Pace(i32);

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

/// Why wounds do not close.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoHealing {
    Poison,
    Hunger,
    Enemy(MonsterId),
}

impl Game {
    pub(super) fn pass_time(&mut self) {
        self.round();
        for _ in 0..LONGEST_SLEEP {
            if self.hero.body.is(Condition::Sleep) {
                self.round();
            }
        }
        self.hero.body.relieve(|condition| condition == Condition::Sleep);
    }

    fn round(&mut self) {
        self.turn = self.turn.saturating_add(1);
        if !self.is_playing() {
            return;
        }
        self.scratch.effects_applied = 0;
        let (hero_pace, mut trails) = (self.pace(Actor::Hero), Trails::default());
        for index in 0..self.level.monsters.len() {
            let gain =
                Pace::energy(self.kind(index).speed, self.pace(Actor::Monster(index)), hero_pace);
            self.level.monsters[index].energy += gain;
            while self.level.monsters[index].energy >= ACTION {
                self.level.monsters[index].energy -= ACTION;
                let monster = &self.level.monsters[index];
                if monster.is_alive() && !monster.waits_for_key && self.is_playing() {
                    self.think(index, &mut trails);
                }
            }
            self.run_body(Actor::Monster(index));
        }
        self.run_body(Actor::Hero);
        if self.is_playing() {
            self.digest_food();
            self.heal_by_resting();
            self.flicker();
            self.refill_level();
        }
        self.settle();
    }

    fn pace(&self, actor: Actor) -> Pace {
        Pace::of(self.body(actor).is(Condition::Haste), self.body(actor).is(Condition::Slow))
    }

    fn run_body(&mut self, actor: Actor) {
        if self.body(actor).hp == 0 || !self.is_playing() {
            return;
        }
        let regenerates =
            matches!(actor, Actor::Monster(index) if self.kind(index).has(Trait::Regenerates));
        let is_ally = matches!(actor, Actor::Monster(index) if self.level.monsters[index].attitude == Attitude::Ally);
        let rests = is_ally && self.turn.is_multiple_of(8);
        let is_heros_poison = matches!(actor, Actor::Monster(index) if self.level.monsters[index].is_poisoned_by_hero);
        let body = self.body_mut(actor);
        if body.is(Condition::Poison) {
            let points = body.per_cent(POISON_PER_CENT);
            self.wound(actor, points, Cause::Poison, is_heros_poison.then_some(Actor::Hero));
        } else if regenerates || rests || body.is(Condition::Mending) {
            body.heal(body.per_cent(4));
        }
        for condition in self.body_mut(actor).pass_turn() {
            self.witness_recovery(actor, condition);
        }
    }

    fn digest_food(&mut self) {
        let appetite = (100 + self.power(Power::Appetite)).max(25);
        let odd_bite = self.rng.happens(Percent(appetite % 100));
        self.change_food(-(appetite / 100 + i32::from(odd_bite)));
        if self.hero.hunger() == Hunger::Starving {
            let points = self.hero.body.per_cent(STARVATION_PER_CENT);
            self.wound(Actor::Hero, points, Cause::Starvation, None);
        }
    }

    fn bodily_unrest(&self) -> Option<NoHealing> {
        let poison = self.hero.body.is(Condition::Poison).then_some(NoHealing::Poison);
        poison.or((self.hero.hunger() >= Hunger::Weak).then_some(NoHealing::Hunger))
    }

    fn is_pressed_by(&self, foe: &Monster, terrain: impl Fn(Pos) -> Option<Terrain>) -> bool {
        foe.is_hostile()
            && foe.awareness != Awareness::Posing
            && self.here().distance(foe.pos()) <= TOO_NEAR_TO_HEAL
            && self.has_line_to(foe.pos())
            && self.can_get_at_hero(foe, LONGEST_WAY_ROUND, terrain)
    }

    /// What keeps the hero from healing, as far as the hero knows.
    pub fn unrest(&self) -> Option<NoHealing> {
        let presses = |foe: &&Monster| {
            self.sees(foe) && self.is_pressed_by(foe, |pos| self.level.remembered(pos))
        };
        let enemy =
            || self.level.monsters.iter().find(presses).map(|foe| NoHealing::Enemy(foe.kind));
        self.bodily_unrest().or_else(enemy)
    }

    fn heal_by_resting(&mut self) {
        const ONE_POINT: i64 = 100 * TURNS_TO_HEAL_FULLY;
        if !self.hero.body.is_hurt() || self.bodily_unrest().is_some() {
            return;
        }
        let terrain = |pos| Some(self.level.at(pos));
        if self.level.monsters.iter().any(|foe| self.is_pressed_by(foe, terrain)) {
            if self.unrest().is_none() {
                self.note(HeroEvent::Uneasy);
            }
            return;
        }
        let rate = i64::from(100 + self.power(Power::Healing)).max(0);
        let progress = i64::from(self.hero.healing) + i64::from(self.hero.body.max_hp) * rate;
        self.hero.body.heal((progress / ONE_POINT).min(CEILING.into()) as i32);
        self.hero.healing = (progress % ONE_POINT) as i32;
    }

    fn flicker(&mut self) {
        let in_a_thousand = self.power(Power::Flicker);
        if in_a_thousand > 0 && self.rng.within(1..=1000) <= in_a_thousand {
            let flickers = |item: &&Item| {
                self.module[item.kind].powers.iter().any(|(power, _)| *power == Power::Flicker)
            };
            let culprit = self.hero.pack.in_use().find(flickers).cloned();
            culprit.into_iter().for_each(|item| self.handled(item, ItemEvent::Flickered));
            self.teleport(Actor::Hero);
        }
    }

    /// Latecomers bring no food and no goods, so that waiting for them is a losing game.
    fn refill_level(&mut self) {
        let (module, depth, turn) = (self.module.clone(), self.level.depth, self.turn);
        if !self.level.spawns {
            return;
        }
        if turn.is_multiple_of(TURNS_BETWEEN_MONSTERS)
            && self.level.monsters.len() < ENOUGH_MONSTERS
            && let Some(kind) = spawn::hostile_kind(&module, depth, &mut self.rng)
            && let Some(pos) = self.unseen_square(|game, pos| {
                game.is_free(pos, Gait::of(&module[kind])) && !game.level.at(pos).blocks_sight()
            })
        {
            let mut monster = Monster { has_bounty: true, ..Monster::bare(&module, kind, pos) };
            if monster.awareness == Awareness::Waiting {
                monster.awareness = Awareness::Wandering(Direction::East);
            }
            self.level.monsters.push(monster);
        }
        if turn.is_multiple_of(TURNS_BETWEEN_OBJECTS)
            && self.level.objects.len() < ENOUGH_OBJECTS
            && let Some(item) = spawn::latecomer(&module, depth, &mut self.rng)
            && let Some(pos) = self.unseen_square(|game, pos| game.level.has_room_for_object(pos))
        {
            self.level.objects.push(FloorItem::new(pos, item, Cache::Open));
        }
    }

    fn unseen_square(&mut self, suits: impl Fn(&Self, Pos) -> bool) -> Option<Pos> {
        let squares = self.level.terrain.positions().filter(|pos| suits(self, *pos));
        let (seen, unseen): (Vec<Pos>, Vec<Pos>) = squares.partition(|pos| self.has_line_to(*pos));
        // On a level that is all in view, the far end has to do.
        self.rng.pick(&unseen).or(seen.into_iter().max_by_key(|pos| self.here().distance(*pos)))
    }
}
