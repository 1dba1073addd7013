//! Walking, stairs and traps.

use std::sync::Arc;

use super::{
    Awareness, Cause, Event, Game, HeroEvent, Intent, ItemEvent, Monster, MonsterEvent, Refusal,
    Status,
    body::Actor,
    command::{Attempt, Took},
    effects::Occasion,
    monster::Gait,
    time::ACTION,
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{
        Attitude, Behavior, Cache, Condition, Depth, Exit, Goal, LevelId, Terrain, Trait,
    },
};

/// A monster that is left alone is whole again after this many turns.
const TURNS_TO_RECOVER: u32 = 50;

impl Game {
    pub(super) fn step(&mut self, way: Direction) -> Attempt {
        let ahead = self.here().step(way);
        let occupant = self.level.monster_index(ahead);
        match occupant.map(|index| (index, &self.level.monsters[index])) {
            Some((index, monster)) if monster.awareness == Awareness::Posing => {
                self.rouse(index);
                return Ok(Took::Turn);
            }
            Some((_, monster)) if monster.is_hostile() => return self.attack(way),
            Some((_, monster)) if !self.gives_way(monster) => {
                return Err(Refusal::InTheWay(monster.kind));
            }
            _ if !self.level.at(ahead).is_walkable() => {
                return Err(Refusal::Blocked(self.level.at(ahead).apparent()));
            }
            _ => {}
        }
        if self.hero.body.is(Condition::Hold) {
            self.note(HeroEvent::Struggled);
        } else if self.hero.body.is(Condition::Confusion) && self.rng.happens(Percent(50)) {
            let astray = self.free_squares(self.here(), Gait::Walks);
            self.rng.pick(&astray).into_iter().for_each(|pos| self.walk_to(pos));
        } else {
            if let Some(index) = occupant {
                self.level.monsters[index].body.pos = self.here();
            }
            self.walk_to(ahead);
        }
        Ok(Took::Turn)
    }

    pub(super) fn cross(&mut self, way: Direction) -> Attempt {
        let ahead = self.here().step(way);
        let is_new = self.level.object_at(ahead).is_some_and(|object| !object.visited);
        let took = self.step(way)?;
        if let Some(index) = self.level.object_index(ahead, Cache::Open).filter(|_| is_new) {
            self.level.objects[index].visited = false;
        }
        Ok(took)
    }

    /// Whether it would change places with the hero. Those who were placed to stand still do not.
    pub fn gives_way(&self, monster: &Monster) -> bool {
        let kind = &self.module[monster.kind];
        let keeps_its_place =
            kind.behavior == Behavior::Still && kind.attitude == Attitude::Peaceful;
        !monster.is_hostile() && !keeps_its_place
    }

    pub(super) fn is_free(&self, pos: Pos, gait: Gait) -> bool {
        self.level.admits(gait, pos) && self.actor_at(pos).is_none()
    }

    pub(super) fn free_squares(&self, around: Pos, gait: Gait) -> Vec<Pos> {
        around.neighbours().into_iter().filter(|pos| self.is_free(*pos, gait)).collect()
    }

    pub(super) fn gait(&self, actor: Actor) -> Gait {
        match actor {
            Actor::Hero => Gait::Walks,
            Actor::Monster(index) => Gait::of(self.kind(index)),
        }
    }

    fn walk_to(&mut self, pos: Pos) {
        if self.level.at(pos) == Terrain::Door {
            self.note(HeroEvent::OpenedDoor);
        }
        self.place(Actor::Hero, pos);
        self.notice_in_passing();
        self.spring_trap(Actor::Hero, Some(Actor::Hero));
    }

    /// Every change of square goes through here.
    pub(super) fn place(&mut self, actor: Actor, pos: Pos) {
        self.body_mut(actor).pos = pos;
        let burrows =
            matches!(actor, Actor::Monster(index) if self.kind(index).has(Trait::Burrows));
        self.level.terrain[pos] = match self.level.at(pos) {
            Terrain::Door => Terrain::OpenDoor,
            Terrain::Growth => Terrain::Floor,
            Terrain::Wall if burrows => Terrain::Rubble,
            unchanged => unchanged,
        };
        if actor == Actor::Hero {
            (self.hero.last_target, self.hero.searches, self.hero.digging) = (None, 0, None);
            self.cast_light();
            self.look_down();
        }
    }

    pub(super) fn look_down(&mut self) {
        let here = self.here();
        if let Some(sign) = self.level.signs.iter_mut().find(|sign| sign.pos == here) {
            sign.read = true;
            let text = sign.text.clone();
            self.tell(Event::Told(text));
        }
        match self.level.at(here) {
            Terrain::Scrapes => self.note(HeroEvent::OnScrapes),
            Terrain::LooseEarth => self.note(HeroEvent::OnLooseEarth),
            _ => {}
        }
        if let Some(index) = self.level.object_index(here, Cache::Open) {
            self.level.objects[index].visited = true;
            self.handled(self.level.objects[index].item.clone(), ItemEvent::Underfoot);
            if self.level.objects[index].pick_one.is_some() {
                self.note(HeroEvent::OneOfSeveral);
            }
        }
    }

    /// Monsters know their own traps, and spring one only when they are pushed onto it.
    pub(super) fn spring_trap(&mut self, actor: Actor, by: Option<Actor>) {
        let (module, pos) = (self.module.clone(), self.body(actor).pos);
        let Some(index) = self.level.traps.iter().position(|trap| trap.pos == pos) else { return };
        let kind = self.level.traps[index].kind;
        self.level.traps[index].known |= self.can_see(pos);
        if module[kind].once {
            self.level.traps.remove(index);
        }
        if actor == Actor::Hero {
            self.note(HeroEvent::SprangTrap(kind));
        }
        self.apply(
            &module[kind].effects,
            Occasion::on_oneself(actor, Cause::Trap(kind)).blamed_on(by),
        );
    }

    fn gatekeepers(&self) -> impl Iterator<Item = &Monster> {
        self.level.monsters.iter().filter(|monster| {
            self.module[monster.kind].has(Trait::Guardian)
                && monster.is_hostile()
                && monster.is_alive()
        })
    }

    /// A guardian that keeps the way down shut.
    pub(super) fn gatekeeper(&self) -> Option<&Monster> {
        self.gatekeepers().next()
    }

    /// One that the hero has met. Its end is always told of, so the hero knows that it still does.
    pub fn known_gatekeeper(&self) -> Option<&Monster> {
        self.gatekeepers().find(|guardian| guardian.was_met || self.sees(guardian))
    }

    /// Told from how things stand after a deed, so that it holds for heirs and halves too.
    pub(super) fn tell_of_way_down(&mut self) {
        let is_shut = self.gatekeeper().is_some();
        let has_changed = std::mem::replace(&mut self.scratch.was_shut, is_shut) != is_shut;
        if has_changed && self.is_playing() && self.level.find(Terrain::DownStairs).is_some() {
            self.note(if is_shut { HeroEvent::WayShut } else { HeroEvent::WayOpened });
        }
    }

    pub(super) fn take_stairs(&mut self) -> Attempt {
        let Depth(depth) = self.level.depth;
        let (destination, arrival) = match (self.level.at(self.here()), self.known_gatekeeper()) {
            (Terrain::UpStairs, _) if self.module[LevelId(depth)].up.is_none() => {
                return Err(Refusal::NoWayUp);
            }
            (Terrain::UpStairs, _) => (Depth(depth - 1), Terrain::DownStairs),
            (Terrain::DownStairs, Some(guardian)) => return Err(Refusal::Sealed(guardian.kind)),
            // A refusal would give the guardian away for free.
            (Terrain::DownStairs, None) if self.gatekeeper().is_some() => {
                self.note(HeroEvent::FoundWayShut);
                return Ok(Took::Turn);
            }
            (Terrain::DownStairs, None) => (Depth(depth + 1), Terrain::UpStairs),
            _ => return Err(Refusal::NoStairs),
        };
        if arrival == Terrain::UpStairs && self.module[LevelId(depth)].down == Exit::Outside {
            let ending = self
                .module
                .ending_for(Goal::Escape)
                .ok_or(Refusal::Blocked(Terrain::DownStairs))?;
            self.end(Status::Won(ending));
        } else {
            let followers = self.gather_followers();
            self.change_level(destination, arrival);
            self.bring(followers, Depth(depth));
        }
        Ok(Took::Turn)
    }

    /// Neither a guardian nor the bottom of the dungeon can be fallen past.
    pub(super) fn can_fall(&self) -> bool {
        self.level.depth < self.module.bottom && self.gatekeeper().is_none()
    }

    pub(super) fn fall(&mut self) {
        self.note(HeroEvent::Fell);
        self.change_level(Depth(self.level.depth.0 + 1), Terrain::UpStairs);
    }

    /// Those that are near by a way that they can take.
    fn gather_followers(&mut self) -> Vec<Monster> {
        let follows = |monster: &Monster| {
            let kind = &self.module[monster.kind];
            let is_bound = matches!(kind.behavior, Behavior::Still | Behavior::Guard)
                || kind.has(Trait::Guardian)
                || kind.has(Trait::Swims)
                || [Condition::Sleep, Condition::Hold, Condition::Fear]
                    .iter()
                    .any(|held| monster.body.is(*held));
            let most_steps = match monster.attitude {
                _ if is_bound => return false,
                Attitude::Ally => 8,
                Attitude::Hostile if monster.is_hunting() => 2,
                _ => return false,
            };
            let can_cross = |pos| self.level.admits(Gait::of(kind), pos);
            let steps = self.level.terrain.flood_until([self.here()], can_cross, monster.pos());
            steps.steps(monster.pos()).is_some_and(|steps| steps <= most_steps)
        };
        let mut verdicts = Vec::from_iter(self.level.monsters.iter().map(follows)).into_iter();
        self.level.monsters.extract_if(.., |_| verdicts.next() == Some(true)).collect()
    }

    fn bring(&mut self, followers: Vec<Monster>, from: Depth) {
        for mut follower in followers {
            let Some(pos) = self.level.nearest(self.here(), |pos| self.is_free(pos, Gait::Walks))
            else {
                self.leave_on(from, follower);
                continue;
            };
            follower.body.pos = pos;
            follower.home = pos;
            follower.intent = None;
            follower.last_seen = None;
            // Climbing takes it the turn.
            follower.energy = -ACTION;
            self.level.monsters.push(follower);
            self.deed(self.level.monsters.len() - 1, MonsterEvent::Follows);
        }
    }

    /// For a monster that finds no room on the hero's level.
    fn leave_on(&mut self, depth: Depth, monster: Monster) {
        if let Some(level) = self.other_levels.get_mut(&depth) {
            Arc::make_mut(level).monsters.push(monster);
        }
    }

    fn change_level(&mut self, destination: Depth, arrival: Terrain) {
        let next = self.other_levels.remove(&destination).expect("every depth has its level");
        let mut left = std::mem::replace(&mut self.level, Arc::unwrap_or_clone(next));
        left.left_at = Some(self.turn);
        let from = left.depth;
        self.other_levels.insert(from, Arc::new(left));
        let away = self
            .level
            .left_at
            .map_or(0, |then| self.turn.saturating_sub(then).min(TURNS_TO_RECOVER));
        for monster in &mut self.level.monsters {
            monster.body.heal(monster.body.max_hp * away as i32 / TURNS_TO_RECOVER as i32);
            monster.in_view = false;
            // Nor does a warning from before count as given now.
            monster.waits_for_key = monster.has_warned() || monster.intent == Some(Intent::Pounce);
        }
        let is_new_region = self.level.left_at.is_none()
            && !std::ptr::eq(self.module.region(from), self.module.region(destination));
        self.note(HeroEvent::Arrived { from, is_new_region });
        let stairs = self.level.find(arrival).unwrap_or(self.level.entrance);
        let left_from = std::mem::replace(&mut self.hero.body.pos, stairs);
        self.scratch.was_shut = self.gatekeeper().is_some();
        if let Some(index) = self.level.monster_index(stairs) {
            let gait = self.gait(Actor::Monster(index));
            match self.level.nearest(stairs, |pos| self.is_free(pos, gait)) {
                Some(aside) => self.level.monsters[index].body.pos = aside,
                None => {
                    let mut ousted = self.level.monsters.remove(index);
                    ousted.body.pos = left_from;
                    ousted.home = left_from;
                    ousted.intent = None;
                    ousted.last_seen = None;
                    self.leave_on(from, ousted);
                }
            }
        }
        self.place(Actor::Hero, stairs);
    }
}
