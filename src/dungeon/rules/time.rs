//! A round: the monsters act, the hero's body runs on, and the dungeon refills.

use super::{
    Awareness, Cause, Game, Handling, Hunger, Item, Lying, Monster, body::Actor,
    effects::LONGEST_SLEEP, monster::Gait, pursuit::Trails, spawn,
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{Attitude, Cache, Condition, Power, Trait},
};

/// The energy that one action costs a monster.
const ACTION: i32 = 100;
const TURNS_TO_HEAL_FULLY: i32 = 160;
const TURNS_BETWEEN_MONSTERS: u32 = 200;
const TURNS_BETWEEN_OBJECTS: u32 = 700;
/// No more appear on a level that has this many, which also bounds the size of a save.
const ENOUGH_MONSTERS: usize = 20;
const ENOUGH_OBJECTS: usize = 30;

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
            let gain = self.kind(index).speed * self.pace(Actor::Monster(index)) / hero_pace;
            self.level.monsters[index].energy += gain;
            while self.level.monsters[index].energy >= ACTION {
                self.level.monsters[index].energy -= ACTION;
                if self.level.monsters[index].is_alive() && self.is_playing() {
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

    /// In halves of the usual pace.
    fn pace(&self, actor: Actor) -> i32 {
        match (self.body(actor).is(Condition::Haste), self.body(actor).is(Condition::Slow)) {
            (true, false) => 4,
            (false, true) => 1,
            _ => 2,
        }
    }

    fn run_body(&mut self, actor: Actor) {
        if self.body(actor).hp == 0 || !self.is_playing() {
            return;
        }
        let regenerates =
            matches!(actor, Actor::Monster(index) if self.kind(index).has(Trait::Regenerates));
        let is_ally = matches!(actor, Actor::Monster(index) if self.level.monsters[index].attitude == Attitude::Ally);
        let rests = is_ally && self.turn.is_multiple_of(8);
        let body = self.body_mut(actor);
        if body.is(Condition::Poison) {
            let points = body.per_cent(2);
            self.wound(actor, points, Cause::Poison);
        } else if regenerates || rests || body.is(Condition::Mending) {
            body.heal(body.per_cent(4));
        }
        for condition in self.body_mut(actor).pass_turn() {
            self.witness_recovery(actor, condition);
        }
    }

    fn digest_food(&mut self) {
        let appetite = (100 + self.power(Power::Appetite)).max(25);
        let odd_bite = self.luck.happens(Percent(appetite % 100));
        self.change_food(-(appetite / 100 + i32::from(odd_bite)));
        if self.hero.hunger() == Hunger::Starving {
            self.wound(Actor::Hero, self.hero.body.per_cent(1), Cause::Starvation);
        }
    }

    /// Not with an enemy within two steps, or dodging around one would be as good as a bed.
    pub fn can_heal(&self) -> bool {
        let is_close = |pos: Pos| self.here().distance(pos) <= 2 && self.has_line_to(pos);
        let mut foes = self
            .level
            .monsters
            .iter()
            .filter(|monster| monster.is_hostile() && monster.awareness != Awareness::Posing);
        self.hero.hunger() < Hunger::Weak
            && !self.hero.body.is(Condition::Poison)
            && !foes.any(|foe| is_close(foe.pos()))
    }

    fn heal_by_resting(&mut self) {
        const ONE_POINT: i32 = 100 * TURNS_TO_HEAL_FULLY;
        if self.hero.body.is_hurt() && self.can_heal() {
            let progress = self.hero.healing
                + self.hero.body.max_hp * (100 + self.power(Power::Healing)).max(0);
            self.hero.body.heal(progress / ONE_POINT);
            self.hero.healing = progress % ONE_POINT;
        }
    }

    fn flicker(&mut self) {
        let in_a_thousand = self.power(Power::Flicker);
        if in_a_thousand > 0 && self.luck.within(1..=1000) <= in_a_thousand {
            let flickers = |item: &&Item| {
                self.module[item.kind].powers.iter().any(|(power, _)| *power == Power::Flicker)
            };
            let culprit = self.hero.pack.in_use().find(flickers).cloned();
            culprit.into_iter().for_each(|item| self.handled(item, Handling::Flickered));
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
            && let Some(kind) = spawn::hostile_kind(&module, depth, &mut self.luck)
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
            && let Some(item) = spawn::latecomer(&module, depth, &mut self.luck)
            && let Some(pos) = self.unseen_square(|game, pos| game.level.has_room_for_object(pos))
        {
            self.level.objects.push(Lying::new(pos, item, Cache::Open));
        }
    }

    fn unseen_square(&mut self, suits: impl Fn(&Self, Pos) -> bool) -> Option<Pos> {
        let squares = self.level.terrain.positions().filter(|pos| suits(self, *pos));
        let (seen, unseen): (Vec<Pos>, Vec<Pos>) = squares.partition(|pos| self.has_line_to(*pos));
        // On a level that is all in view, the far end has to do.
        self.luck.pick(&unseen).or(seen.into_iter().max_by_key(|pos| self.here().distance(*pos)))
    }
}
