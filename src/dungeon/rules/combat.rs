//! Blows, wounds and deaths.

use super::{
    Awareness, Cause, Deed, Event, Game, Happening, Intent, Item, Means, Monster, Outcome, Refusal,
    Slot, Status, Who,
    body::Actor,
    command::{Attempt, Took},
    effects::Occasion,
};
use crate::{
    base::{dice::Percent, direction::Direction},
    dungeon::module::{Attitude, Class, Condition, Goal, Power, Sweep, Trait},
};

const TURNS_TO_RISE: u8 = 6;

/// A blow on its way.
pub(super) struct Blow {
    pub means: Means,
    pub force: i32,
    pub chance: Percent,
    pub cause: Cause,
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
        let targets = self.swept(way, weapon.map_or(Sweep::Single, |kind| module[kind].sweep));
        if targets.is_empty() {
            self.note(Happening::SwungAtAir);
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
            };
            if !self.strike(Actor::Hero, target, blow) {
                continue;
            }
            if let Some(weapon) = weapon {
                self.apply(&module[weapon].effects, Occasion::between(Actor::Hero, target, cause));
            }
            if is_beside && self.level.monsters[index].is_alive() {
                self.apply(
                    &module[kind].on_struck,
                    Occasion::between(target, Actor::Hero, Cause::Monster(kind)),
                );
            }
        }
        Ok(Took::Turn)
    }

    /// A wide swing spares friends, but the square aimed at is always struck.
    fn swept(&self, way: Direction, sweep: Sweep) -> Vec<usize> {
        let ahead = self.here().step(way);
        let others = match sweep {
            Sweep::Reach if !self.level.at(ahead).stops_missiles() => vec![ahead.step(way)],
            Sweep::Around => self.here().sides().into_iter().filter(|pos| *pos != ahead).collect(),
            _ => Vec::new(),
        };
        let others = others.into_iter().filter_map(|pos| self.level.monster_index(pos));
        let foes = others.filter(|index| self.level.monsters[*index].is_hostile());
        self.level.monster_index(ahead).into_iter().chain(foes).collect()
    }

    /// Returns whether it hit. Armor takes exactly its figure off, down to nothing.
    pub(super) fn strike(&mut self, by: Actor, on: Actor, blow: Blow) -> bool {
        if self.body(on).hp <= 0 || self.body(by).hp <= 0 {
            return false;
        }
        let (armor, deflects) = match on {
            Actor::Hero => (self.protection(), false),
            Actor::Monster(index) => {
                self.provoke(index, by);
                (
                    self.kind(index).armor,
                    self.kind(index).has(Trait::Deflects) && blow.means != Means::Melee,
                )
            }
        };
        let outcome = match self.luck.happens(blow.chance) {
            true if deflects => Outcome::Deflected,
            true => Outcome::Hit { force: blow.force, turned: armor.min(blow.force) },
            false => Outcome::Missed,
        };
        let (striker, struck) = (self.who(by), self.who(on));
        if (striker, struck) != (Who::Unseen, Who::Unseen) {
            self.tell(Event::Blow { by: striker, on: struck, means: blow.means, outcome });
        }
        let Outcome::Hit { force, turned } = outcome else { return false };
        self.wound(on, force - turned, blow.cause);
        if let (Actor::Monster(index), true) = (on, force > turned) {
            self.split(index);
        }
        true
    }

    /// Takes hit points, whatever the armor.
    pub(super) fn wound(&mut self, actor: Actor, points: i32, cause: Cause) {
        let body = self.body_mut(actor);
        if points <= 0 || body.hp <= 0 {
            return;
        }
        body.hp = (body.hp - points).max(0);
        body.relieve(|condition| condition == Condition::Sleep);
        match (actor, body.hp) {
            (Actor::Hero, 0) => self.end(Status::Dead(cause)),
            (Actor::Monster(index), 0) => self.fell(index),
            _ => {}
        }
    }

    fn fell(&mut self, index: usize) {
        let revives = self.kind(index).has(Trait::Revives);
        let monster = &mut self.level.monsters[index];
        if revives && !monster.has_escaped {
            (monster.body.hp, monster.has_escaped, monster.intent) =
                (1, true, Some(Intent::Rise(TURNS_TO_RISE)));
            monster.body.conditions.clear();
            self.deed(index, Deed::Collapses);
        } else {
            self.kill(index, Deed::Dies);
        }
    }

    pub(super) fn kill(&mut self, index: usize, how: Deed) {
        let (module, kind) = (self.module.clone(), self.level.monsters[index].kind);
        self.deed(index, how);
        self.level.monsters[index].body.hp = 0;
        self.hero.kills = self.hero.kills.saturating_add(1);
        self.drop_belongings(index);
        let purse = std::mem::take(&mut self.level.monsters[index].purse);
        if purse > 0 {
            self.change_gold(purse);
            self.note(Happening::Gold(purse));
        }
        self.overcome(index);
        if let Some(ending) = module.ending_for(Goal::Slay(kind)) {
            self.end(Status::Won(ending));
        }
        if how == Deed::Dies {
            let occasion =
                Occasion::between(Actor::Monster(index), Actor::Hero, Cause::Monster(kind));
            self.apply(&module[kind].on_death, occasion);
        }
    }

    pub(super) fn drop_belongings(&mut self, index: usize) {
        let monster = &mut self.level.monsters[index];
        let pos = monster.pos();
        for item in std::mem::take(&mut monster.carried) {
            self.level.scatter(item, pos, &self.module);
        }
    }

    /// A monster is worth its experience once, whether it is killed or won over.
    pub(super) fn overcome(&mut self, index: usize) {
        if std::mem::take(&mut self.level.monsters[index].has_bounty) {
            self.gain_experience(self.kind(index).experience);
            if self.kind(index).has(Trait::Guardian) && self.can_fall() {
                self.note(Happening::WayOpened);
            }
        }
    }

    /// Wakes or unmasks a monster.
    pub(super) fn rouse(&mut self, index: usize) {
        let was = self.level.monsters[index].awareness;
        self.level.monsters[index].take_up_the_trail();
        if was == Awareness::Posing {
            self.level.monsters[index].in_view = true;
            self.deed(index, Deed::Unmasked);
        }
    }

    /// When the hero turns on someone peaceful, every peaceful witness remembers it.
    pub(super) fn provoke(&mut self, index: usize, by: Actor) {
        self.rouse(index);
        if by != Actor::Hero || self.level.monsters[index].is_hostile() {
            return;
        }
        for other in 0..self.level.monsters.len() {
            let monster = &self.level.monsters[other];
            let is_witness = monster.attitude == Attitude::Peaceful
                && monster.awareness != Awareness::Asleep
                && self.has_line_to(monster.pos());
            if other == index || is_witness {
                self.level.monsters[other].has_grudge = true;
                self.change_attitude(other, Attitude::Hostile);
            }
        }
    }

    pub(super) fn change_attitude(&mut self, index: usize, attitude: Attitude) {
        let monster = &mut self.level.monsters[index];
        let was = std::mem::replace(&mut monster.attitude, attitude);
        if was == attitude {
            return;
        }
        (monster.intent, monster.fruitless) = (None, 0);
        self.rouse(index);
        self.deed(
            index,
            match attitude {
                Attitude::Hostile => Deed::Angered,
                Attitude::Peaceful => Deed::Calmed,
                Attitude::Ally => Deed::Charmed,
            },
        );
        if was == Attitude::Hostile {
            self.overcome(index);
        }
    }
}

fn is_helpless(monster: &Monster) -> bool {
    monster.awareness == Awareness::Asleep
        || monster.body.is(Condition::Sleep)
        || matches!(monster.intent, Some(Intent::Rise(_)))
}
