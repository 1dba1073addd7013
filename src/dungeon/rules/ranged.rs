//! Launchers and wands.

use super::{
    Carried, Cause, Event, Game, HeroEvent, Item, ItemEvent, Letter, Means, Monster, Refusal, Slot,
    body::Actor,
    combat::{Blow, within_reason},
    command::{Attempt, Took},
    effects::Occasion,
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{Aim, Class, Effect, Icon, LEVEL_WIDTH, Terrain},
};

/// The manual allows one shot in two rounds.
const ROUNDS_PER_SHOT: u32 = 2;
const ROUND_SURVIVES: Percent = Percent(65);

/// A launcher that is ready to fire. A sling has no round.
pub struct Loaded<'a> {
    pub launcher: &'a Item,
    pub round: Option<&'a Carried>,
}

impl Game {
    pub fn launcher(&self) -> Option<&Item> {
        let held = self.hero.pack.in_slot(Slot::Weapon).map(|carried| &carried.item);
        held.filter(|item| self.module[item.kind].class == Class::Launcher)
    }

    pub fn loaded(&self) -> Result<Loaded<'_>, Refusal> {
        let launcher = self.launcher().ok_or(Refusal::NoLauncher)?;
        let Some(ammo) = self.module[launcher.kind].ammo else {
            return Ok(Loaded { launcher, round: None });
        };
        let round = self.hero.pack.in_slot(Slot::Quiver).filter(|round| round.item.kind == ammo);
        round.map(|round| Loaded { launcher, round: Some(round) }).ok_or(Refusal::NoAmmo(ammo))
    }

    /// Launchers and wands share one wait.
    pub fn ready_to_shoot(&self) -> Result<(), Refusal> {
        if self.turn >= self.hero.ready_at { Ok(()) } else { Err(Refusal::NotReady) }
    }

    pub fn shot_range(&self) -> usize {
        let range = self.launcher().map_or(0, |launcher| self.module[launcher.kind].range);
        (range + (self.strength() - 10).div_euclid(2)).max(2) as usize
    }

    fn shot_parts(&self) -> impl Iterator<Item = &Item> {
        let loaded = self.loaded().ok();
        loaded
            .into_iter()
            .flat_map(|loaded| [Some(loaded.launcher), loaded.round.map(|round| &round.item)])
            .flatten()
    }

    pub fn shot_damage(&self) -> i32 {
        self.shot_parts().map(|item| item.damage(&self.module)).sum()
    }

    pub fn shot_chance(&self, monster: &Monster) -> Percent {
        let make: i32 = self.shot_parts().map(|item| self.module[item.kind].accuracy.0).sum();
        let distance = i32::from(self.here().distance(monster.pos()));
        let aim = 80 + 4 * (self.dexterity() - 10) - 3 * (distance - 1);
        within_reason(aim + make + self.skill() - self.module[monster.kind].evasion.0)
    }

    /// The squares from the hero to `target`. Of the lines that run through the target's square,
    /// it is one that no known wall stops, and no other monster if that can be had.
    pub fn line_of_fire(&self, target: Pos) -> Vec<Pos> {
        let (from, steps) = (self.here(), i32::from(self.here().distance(target)));
        let line = |lean: i32| -> Vec<Pos> {
            let along = |start: i16, end: i16, step: i32| {
                start
                    + (i32::from(end - start) * step * 8 + lean * steps).div_euclid(steps * 8)
                        as i16
            };
            (1..=steps)
                .map(|step| Pos::new(along(from.x, target.x, step), along(from.y, target.y, step)))
                .collect()
        };
        let obstacles = |line: &Vec<Pos>| {
            let before_target = || line.iter().filter(|pos| **pos != target);
            (
                before_target().any(|pos| self.is_known_to_stop_missiles(*pos)),
                before_target().any(|pos| self.seen_monster_at(*pos).is_some()),
            )
        };
        [4, 3, 5, 2, 6, 1, 7].map(line).into_iter().min_by_key(obstacles).unwrap_or_default()
    }

    fn is_known_to_stop_missiles(&self, pos: Pos) -> bool {
        self.level.remembered(pos).is_some_and(Terrain::stops_missiles)
    }

    /// How far along its line the hero would expect a shot at `target` to fly, if it hit nobody.
    pub fn foreseen_flight(&self, target: Pos) -> Vec<Pos> {
        let line = self.line_of_fire(target).into_iter().take(self.shot_range());
        line.take_while(|pos| !self.is_known_to_stop_missiles(*pos)).collect()
    }

    fn flight_toward(&self, target: Pos) -> Vec<Pos> {
        let line = self.line_of_fire(target).into_iter().take(self.shot_range());
        line.take_while(|pos| !self.level.at(*pos).stops_missiles()).collect()
    }

    pub(super) fn fire(&mut self, target: Pos) -> Attempt {
        let module = self.module.clone();
        let Loaded { launcher, round } = self.loaded()?;
        self.ready_to_shoot()?;
        if target == self.here() || !self.level.terrain.contains(target) {
            return Err(Refusal::OwnSquare);
        }
        let (launcher, letter) = (launcher.clone(), round.map(|round| round.letter));
        let missile = round.map_or(launcher.kind, |round| round.item.kind);
        let glyph = if letter.is_some() { streak(self.here(), target) } else { '∙' };
        let (mut path, force) = (self.flight_toward(target), self.shot_damage());
        (self.hero.ready_at, self.hero.last_target) = (self.turn + ROUNDS_PER_SHOT, Some(target));
        let flight_event = self.scratch.events.len();
        let (cause, mut met_someone) = (Cause::Object(missile), false);
        for (flown, pos) in path.clone().into_iter().enumerate() {
            // A shot passes a friend, unless it is aimed at one.
            let is_in_the_way =
                |index: &usize| pos == target || self.level.monsters[*index].is_hostile();
            let Some(index) = self.level.monster_index(pos).filter(is_in_the_way) else { continue };
            let chance = self.shot_chance(&self.level.monsters[index]);
            met_someone = true;
            let of_launcher =
                if missile == launcher.kind { &[][..] } else { &module[launcher.kind].effects };
            let effects = &[&module[missile].effects, of_launcher];
            let blow = Blow { means: Means::Missile(missile), force, chance, cause, effects };
            if self.strike(Actor::Hero, Actor::Monster(index), blow) {
                path.truncate(flown + 1);
                break;
            }
        }
        let landing = path.last().copied().unwrap_or(self.here());
        let icon = Icon { glyph, colour: module[missile].icon.colour };
        self.scratch.events.insert(flight_event, Event::Flight { path, missile: icon });
        let round = letter.and_then(|letter| self.hero.pack.remove_one(letter));
        if !met_someone {
            let is_short = usize::from(self.here().distance(target)) > self.shot_range();
            let event = match is_short {
                true => Event::Item(launcher, ItemEvent::FellShort),
                false => Event::Hero(HeroEvent::ShotAtAir),
            };
            self.tell(event);
        }
        if let Some(round) =
            round.filter(|_| !self.level.at(landing).is_gap() && self.rng.happens(ROUND_SURVIVES))
        {
            self.level.scatter(round, landing, &module);
        }
        Ok(Took::Turn)
    }

    pub(super) fn open_line(
        &self,
        from: Pos,
        way: Direction,
        range: i32,
    ) -> impl Iterator<Item = Pos> {
        from.ray(way).take(range as usize).take_while(|pos| !self.level.at(*pos).stops_missiles())
    }

    /// Whom a wand would hurt, as far as the hero can tell. An unknown one may hurt, and at any range.
    pub(super) fn first_in_line_of_zap(&self, letter: Letter, way: Direction) -> Option<&Monster> {
        let wand = self.carried_of(letter, Class::Wand).ok()?;
        let (kind, is_known) = (&self.module[wand.kind], self.knowledge.knows(wand.kind));
        let hurts = |effect: &Effect| effect.aim == Aim::Target && effect.action.is_unkind();
        if is_known && (wand.charges == 0 || !kind.effects.iter().any(hurts)) {
            return None;
        }
        let range = if is_known { kind.range as usize } else { LEVEL_WIDTH.into() };
        let line = self.here().ray(way).take(range);
        line.take_while(|pos| !self.is_known_to_stop_missiles(*pos))
            .find_map(|pos| self.seen_monster_at(pos))
    }

    /// The open squares down a line, as far as and including the first with someone on it.
    pub(super) fn beam(&self, from: Pos, way: Direction, range: i32) -> (Vec<Pos>, Option<Actor>) {
        let mut path = Vec::new();
        for pos in self.open_line(from, way, range) {
            path.push(pos);
            if let Some(actor) = self.actor_at(pos) {
                return (path, Some(actor));
            }
        }
        (path, None)
    }

    pub(super) fn zap(&mut self, letter: Letter, way: Direction) -> Attempt {
        let (module, wand) = (self.module.clone(), self.carried_of(letter, Class::Wand)?.clone());
        if way.is_diagonal() {
            return Err(Refusal::Diagonal);
        }
        self.ready_to_shoot()?;
        if wand.charges == 0 {
            // Only a known wand shows its charges.
            let took = if self.knowledge.knows(wand.kind) { Took::NoTime } else { Took::Turn };
            self.handled(wand, ItemEvent::Spent);
            return Ok(took);
        }
        let kind = &module[wand.kind];
        self.hero.pack.get_mut(letter).into_iter().for_each(|carried| carried.item.charges -= 1);
        self.hero.ready_at = self.turn + ROUNDS_PER_SHOT;
        let (path, target) = self.beam(self.here(), way, kind.range);
        self.handled(Item { charges: wand.charges - 1, ..wand.clone() }, ItemEvent::Zapped);
        let colour = self
            .knowledge
            .disguise(wand.kind, &module)
            .map_or(kind.icon.colour, |disguise| disguise.colour);
        self.tell(Event::Flight { path, missile: Icon { glyph: '*', colour } });
        let occasion = Occasion {
            source: Actor::Hero,
            target,
            way: Some(way),
            cause: Cause::Object(wand.kind),
            by: Some(Actor::Hero),
        };
        if self.apply_or_shrug(&kind.effects, occasion) {
            self.knowledge.learn(wand.kind);
        }
        Ok(Took::Turn)
    }
}

/// An arrow in flight.
fn streak(from: Pos, to: Pos) -> char {
    let (x, y) = (to.x - from.x, to.y - from.y);
    match () {
        () if x.abs() > 2 * y.abs() => '-',
        () if y.abs() > 2 * x.abs() => '|',
        () if (x > 0) == (y > 0) => '\\',
        () => '/',
    }
}
