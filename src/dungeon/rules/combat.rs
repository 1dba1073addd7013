//! Blows, and whom they anger.

use super::{
    Awareness, Cause, Command, Event, Game, HeroEvent, Intent, Item, Means, Monster, MonsterEvent,
    Outcome, Refusal, Slot, Who,
    body::Actor,
    command::{Attempt, Took},
    effects::Occasion,
};
use crate::{
    base::{dice::Percent, direction::Direction},
    dungeon::module::{Action, Aim, Attitude, Class, Condition, Effect, Power, Sweep, Trait},
};

/// A blow on its way.
pub(super) struct Blow<'a> {
    pub means: Means,
    pub force: i32,
    pub chance: Percent,
    pub cause: Cause,
    /// On whoever is hit.
    pub effects: &'a [&'a [Effect]],
}

/// No blow is hopeless.
pub(super) fn within_reason(points: i32) -> Percent {
    Percent(points.clamp(10, 100))
}

impl Game {
    /// A launcher is no use at arm's length.
    pub fn melee_weapon(&self) -> Option<&Item> {
        let held = self.hero.pack.in_slot(Slot::Weapon).map(|carried| &carried.item);
        held.filter(|item| self.module[item.kind].class == Class::Weapon)
    }

    pub fn melee_damage(&self) -> i32 {
        self.melee_weapon().map_or(1 + self.strength() / 4, |weapon| weapon.damage(&self.module))
    }

    /// What rank, gear and strain add to any attack of the hero's.
    pub(super) fn skill(&self) -> i32 {
        (self.hero.rank - 1) + self.power(Power::Accuracy) - 8 * self.strain()
    }

    pub fn melee_chance(&self, monster: &Monster) -> Percent {
        let weapon = self.melee_weapon().map_or(0, |weapon| self.module[weapon.kind].accuracy.0);
        let points = 82 + (self.dexterity() - 10) + weapon + self.skill()
            - self.module[monster.kind].evasion.0;
        if is_helpless(monster) { Percent(100) } else { within_reason(points) }
    }

    pub fn chance_to_be_hit(&self, monster: &Monster) -> Percent {
        let dodging = (self.dexterity() - 10) + self.power(Power::Evasion) - 3 * self.strain();
        let blindness = if monster.body.is(Condition::Blindness) { 35 } else { 0 };
        match self.module[monster.kind].accuracy {
            Percent(100) => Percent(100),
            _ if self.hero.body.is(Condition::Sleep) => Percent(100),
            Percent(accuracy) => within_reason(accuracy - dodging - blindness),
        }
    }

    pub(super) fn attack(&mut self, way: Direction) -> Attempt {
        if way.is_diagonal() {
            return Err(Refusal::Diagonal);
        }
        let (module, weapon) = (self.module.clone(), self.melee_weapon().map(|weapon| weapon.kind));
        let targets = self.swept(way, |monster| monster.is_hostile());
        if targets.is_empty() {
            self.note(HeroEvent::SwungAtAir);
        }
        for index in targets {
            let (target, monster) = (Actor::Monster(index), &self.level.monsters[index]);
            let (kind, is_beside) = (monster.kind, self.here().distance(monster.pos()) == 1);
            let cause = weapon.map_or(Cause::Monster(kind), Cause::Object);
            let blow = Blow {
                means: Means::Melee,
                force: self.melee_damage(),
                chance: self.melee_chance(monster),
                cause,
                effects: &[weapon.map_or(&[], |kind| &module[kind].effects)],
            };
            let has_hit = self.strike(Actor::Hero, target, blow);
            if has_hit && is_beside && self.level.monsters[index].is_alive() {
                let retort = Occasion::between(target, Actor::Hero, Cause::Monster(kind));
                self.apply(&module[kind].on_struck, retort.blamed_on(Some(Actor::Hero)));
            }
        }
        Ok(Took::Turn)
    }

    /// A swing spares friends, unless it is aimed at one and would meet no enemy.
    fn swept(&self, way: Direction, is_foe: impl Fn(&Monster) -> bool) -> Vec<usize> {
        let ahead = self.here().step(way);
        let sweep = self.melee_weapon().map_or(Sweep::Single, |item| self.module[item.kind].sweep);
        let others = match sweep {
            Sweep::Reach if !self.level.at(ahead).stops_missiles() => vec![ahead.step(way)],
            Sweep::Around => self.here().sides().into_iter().filter(|pos| *pos != ahead).collect(),
            _ => Vec::new(),
        };
        let squares = std::iter::once(ahead).chain(others);
        let struck = squares.filter_map(|pos| self.level.monster_index(pos));
        let foes: Vec<usize> =
            struck.filter(|index| is_foe(&self.level.monsters[*index])).collect();
        if foes.is_empty() { Vec::from_iter(self.level.monster_index(ahead)) } else { foes }
    }

    /// The friend whom a command would turn on, as far as the hero can tell. A swing at someone
    /// peaceful can only be meant, since walking into them does not strike.
    pub fn friend_in_the_way(&self, command: &Command) -> Option<&Monster> {
        let struck = match *command {
            Command::Attack(way) if !way.is_diagonal() => {
                let first = *self.swept(way, |foe| foe.is_hostile() && self.sees(foe)).first()?;
                Some(&self.level.monsters[first]).filter(|ally| ally.attitude == Attitude::Ally)
            }
            Command::Fire(target) => {
                self.ready_to_shoot().ok()?;
                self.seen_monster_at(target)
                    .filter(|_| self.foreseen_flight(target).contains(&target))
            }
            Command::Zap(letter, way) if !way.is_diagonal() => {
                self.ready_to_shoot().ok()?;
                self.first_in_line_of_zap(letter, way)
            }
            _ => None,
        };
        struck.filter(|monster| self.sees(monster) && !monster.is_hostile())
    }

    /// Returns whether it hit. Armor takes exactly its figure off, down to nothing.
    pub(super) fn strike(&mut self, by: Actor, on: Actor, blow: Blow) -> bool {
        if self.body(on).hp <= 0 || self.body(by).hp <= 0 {
            return false;
        }
        let (armor, deflects) = match on {
            Actor::Hero => (self.protection(), false),
            Actor::Monster(index) => {
                self.rouse(index);
                (
                    self.kind(index).armor,
                    self.kind(index).has(Trait::Deflects) && blow.means != Means::Melee,
                )
            }
        };
        let outcome = match self.rng.happens(blow.chance) {
            true if deflects => Outcome::Deflected,
            true => Outcome::Hit { force: blow.force, turned: armor.min(blow.force) },
            false => Outcome::Missed,
        };
        let (striker, struck) = (self.who(by), self.who(on));
        if (striker, struck) != (Who::Unseen, Who::Unseen) {
            self.tell(Event::Blow { by: striker, on: struck, means: blow.means, outcome });
        }
        let angered = self.offend(on, by);
        let Outcome::Hit { force, turned } = outcome else {
            self.tell_of_anger(angered);
            return false;
        };
        self.wound(on, force - turned, blow.cause, Some(by));
        self.tell_of_anger(angered);
        if let (Actor::Monster(index), true) = (on, force > turned) {
            self.split(index);
        }
        // Acid and thieves get past armor, but nothing feeds on a blow that it turned whole.
        let is_turned_whole = force > 0 && force == turned;
        let feeds =
            |effect: &Effect| matches!(effect.action, Action::Heal(_)) && effect.aim == Aim::Source;
        for effect in blow.effects.iter().copied().flatten() {
            if !(is_turned_whole && feeds(effect)) {
                self.apply(std::slice::from_ref(effect), Occasion::between(by, on, blow.cause));
            }
        }
        true
    }

    /// Wakes or unmasks a monster.
    pub(super) fn rouse(&mut self, index: usize) {
        let was = self.level.monsters[index].awareness;
        self.level.monsters[index].take_up_the_trail();
        if was == Awareness::Posing {
            self.level.monsters[index].in_view = true;
            self.deed(index, MonsterEvent::Unmasked);
        }
    }

    /// When the hero turns on someone peaceful, every peaceful witness remembers it. Returns those
    /// who are angered, to be told of once the deed has been.
    pub(super) fn offend(&mut self, victim: Actor, by: Actor) -> Vec<usize> {
        let (Actor::Monster(index), Actor::Hero) = (victim, by) else { return Vec::new() };
        self.rouse(index);
        if self.level.monsters[index].is_hostile() {
            return Vec::new();
        }
        let is_angered = |other: &usize| {
            let monster = &self.level.monsters[*other];
            let is_witness = monster.attitude == Attitude::Peaceful
                && monster.awareness != Awareness::Asleep
                && self.has_line_to(monster.pos());
            *other == index || is_witness
        };
        let angered: Vec<usize> = (0..self.level.monsters.len()).filter(is_angered).collect();
        for other in &angered {
            self.level.monsters[*other].has_grudge = true;
            self.take_side(*other, Attitude::Hostile);
        }
        angered
    }

    pub(super) fn tell_of_anger(&mut self, angered: Vec<usize>) {
        for index in angered {
            if self.level.monsters[index].is_alive() {
                self.deed(index, MonsterEvent::Angered);
            }
        }
    }

    fn take_side(&mut self, index: usize, attitude: Attitude) {
        let monster = &mut self.level.monsters[index];
        monster.attitude = attitude;
        monster.intent = None;
        monster.fruitless = 0;
        self.rouse(index);
    }

    pub(super) fn change_attitude(&mut self, index: usize, attitude: Attitude, by: Option<Actor>) {
        let was = self.level.monsters[index].attitude;
        if was == attitude {
            return;
        }
        self.take_side(index, attitude);
        self.deed(
            index,
            match attitude {
                Attitude::Hostile => MonsterEvent::Angered,
                Attitude::Peaceful => MonsterEvent::Calmed,
                Attitude::Ally => MonsterEvent::Charmed,
            },
        );
        if was == Attitude::Hostile {
            self.overcome(index, by);
        }
    }
}

fn is_helpless(monster: &Monster) -> bool {
    monster.awareness == Awareness::Asleep
        || monster.body.is(Condition::Sleep)
        || matches!(monster.intent, Some(Intent::Rise(_)))
}
