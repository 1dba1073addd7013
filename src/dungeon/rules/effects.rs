//! Effects on the hero and on monsters alike. Those on the hero's lot alone are in `fortune.rs`.

use super::{
    Cause, Event, Game, HeroEvent, Intent, Monster, MonsterEvent, body::Actor, monster::Gait, spawn,
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::module::{
        Action, Aim, Attitude, Behavior, Condition, Effect, Goal, MonsterId, Power, Trait,
    },
};

const MOST_EFFECTS_IN_A_ROUND: u32 = 300;
/// The hero can do nothing while asleep, so a module cannot make it last.
pub const LONGEST_SLEEP: i32 = 20;

/// Who does it, to whom, and what is blamed if it kills.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub source: Actor,
    /// `None` when a zap meets nobody.
    pub target: Option<Actor>,
    pub way: Option<Direction>,
    pub cause: Cause,
    /// Who gets the credit for a monster that is killed or won over.
    pub by: Option<Actor>,
}

impl Occasion {
    pub fn between(source: Actor, target: Actor, cause: Cause) -> Self {
        Self { source, target: Some(target), way: None, cause, by: Some(source) }
    }

    pub fn blamed_on(self, by: Option<Actor>) -> Self {
        Self { by, ..self }
    }

    pub fn on_oneself(actor: Actor, cause: Cause) -> Self {
        Self::between(actor, actor, cause)
    }
}

impl Game {
    /// Returns whether the hero noticed anything, and says so if not.
    pub(super) fn apply_or_shrug(&mut self, effects: &[Effect], occasion: Occasion) -> bool {
        let events = self.scratch.events.len();
        self.apply(effects, occasion);
        let was_noticed = self.scratch.events.len() > events;
        if !was_noticed {
            self.note(HeroEvent::NothingHappened);
        }
        was_noticed
    }

    pub(super) fn apply(&mut self, effects: &[Effect], occasion: Occasion) {
        for effect in effects {
            if !self.rng.happens(effect.chance) {
                continue;
            }
            for target in self.targets(effect, occasion) {
                self.scratch.effects_applied += 1;
                if self.scratch.effects_applied > MOST_EFFECTS_IN_A_ROUND || !self.is_playing() {
                    return;
                }
                self.act(&effect.action, Occasion { target, ..occasion });
            }
        }
    }

    fn targets(&self, effect: &Effect, occasion: Occasion) -> Vec<Option<Actor>> {
        let squares: Vec<Pos> = match effect.aim {
            Aim::Target => return vec![occasion.target],
            Aim::Source => return vec![Some(occasion.source)],
            Aim::Around => {
                // What the hero lets loose spares friends, as a wide swing does.
                let spares = occasion.source == Actor::Hero && effect.action.is_unkind();
                let is_friend =
                    |pos: &Pos| self.level.monster_at(*pos).is_some_and(|it| !it.is_hostile());
                let around = self.body(occasion.source).pos.neighbours().into_iter();
                around.filter(|pos| !(spares && is_friend(pos))).collect()
            }
            Aim::InSight => {
                let foes = self.level.monsters.iter().filter(|monster| monster.is_hostile());
                foes.map(Monster::pos).filter(|pos| self.has_line_to(*pos)).collect()
            }
        };
        squares.into_iter().filter_map(|pos| self.actor_at(pos)).map(Some).collect()
    }

    fn act(&mut self, action: &Action, occasion: Occasion) {
        let Occasion { source, cause, by, .. } = occasion;
        let target = occasion.target.filter(|target| self.body(*target).hp > 0);
        let victim = target.filter(|_| action.is_unkind());
        let angered = victim.map_or(Vec::new(), |victim| self.offend(victim, source));
        match (action, target) {
            (Action::Summon(kind), _) => self.summon(*kind, source),
            (Action::Alarm, _) => {
                self.note(HeroEvent::Alarm);
                self.make_noise(self.body(source).pos, u16::MAX);
            }
            (Action::Tunnel(length), _) => {
                self.tunnel(self.body(source).pos, occasion.way, *length)
            }
            (
                Action::Calm | Action::Charm | Action::Anger | Action::Leave | Action::Transform,
                _,
            ) => {
                self.sway(action, occasion);
            }
            (Action::Heal(dice), Some(target)) => {
                let points = dice.roll(&mut self.rng);
                let regained = self.body_mut(target).heal(points);
                self.witness(target, |who| Event::Healed(who, regained));
            }
            (Action::Harm(dice), Some(target)) => {
                let points = dice.roll(&mut self.rng);
                self.witness(target, |who| Event::Harmed(who, points));
                self.wound(target, points, cause, by);
            }
            (Action::Inflict(condition, dice), Some(target)) => {
                let turns = dice.roll(&mut self.rng);
                self.inflict(target, *condition, turns);
                if let (Actor::Monster(index), Condition::Poison) = (target, condition) {
                    self.level.monsters[index].is_poisoned_by_hero = by == Some(Actor::Hero);
                }
            }
            (Action::Cure, Some(target)) => {
                for condition in self.body_mut(target).relieve(Condition::is_ailment) {
                    self.witness_recovery(target, condition);
                }
            }
            (Action::Teleport, Some(target)) => self.teleport(target),
            (Action::Push(squares), Some(target)) => self.push(source, target, *squares, by),
            (Action::Swap, Some(target)) => self.swap(source, target),
            _ => self.change_fortune(action, occasion),
        }
        self.tell_of_anger(angered);
    }

    pub(super) fn witness_recovery(&mut self, actor: Actor, condition: Condition) {
        if actor == Actor::Hero {
            self.note(HeroEvent::Recovered(condition));
        }
    }

    fn resists(&mut self, actor: Actor) -> bool {
        let Actor::Monster(index) = actor else { return false };
        let resists = self.kind(index).has(Trait::Guardian);
        if resists {
            self.deed(index, MonsterEvent::Resists);
        }
        resists
    }

    pub(super) fn inflict(&mut self, actor: Actor, condition: Condition, turns: i32) {
        let is_guardian =
            matches!(actor, Actor::Monster(index) if self.kind(index).has(Trait::Guardian));
        let turns = match (actor, condition) {
            (Actor::Hero, Condition::Poison) if self.power(Power::Antidote) > 0 => 0,
            // Or one key could cost any number of blows.
            (Actor::Hero, Condition::Sleep) if self.scratch.was_woken => 0,
            (Actor::Hero, Condition::Sleep) => turns.min(LONGEST_SLEEP),
            (_, ailment) if is_guardian && ailment.is_ailment() => (turns / 3).max(1),
            _ => turns,
        };
        // Otherwise one web or one lullaby after another could hold the hero for good.
        let is_renewal = self.body(actor).is(condition);
        if turns == 0 || (is_renewal && matches!(condition, Condition::Sleep | Condition::Hold)) {
            return;
        }
        // The round in which it begins is counted off at once.
        self.body_mut(actor).afflict(condition, turns as u16 + 1);
        if !is_renewal || !condition.is_ailment() {
            self.witness(actor, |who| Event::Afflicted(who, condition));
        }
    }

    /// Only to squares from which there is a way back on foot, and far off if there are any.
    pub(super) fn teleport(&mut self, actor: Actor) {
        const FAR: u16 = 10;
        if self.resists(actor) {
            return;
        }
        let (from, level) = (self.body(actor).pos, &self.level);
        let gait = if self.gait(actor) == Gait::Swims { Gait::Swims } else { Gait::Walks };
        let reach = level.terrain.flood([from], |pos| level.admits(gait, pos));
        let is_safe = |pos: &Pos| {
            reach.steps(*pos).is_some() && self.is_free(*pos, gait) && level.trap_at(*pos).is_none()
        };
        let (far, near): (Vec<Pos>, Vec<Pos>) =
            level.terrain.positions().filter(is_safe).partition(|pos| from.distance(*pos) >= FAR);
        if let Some(pos) = self.rng.pick(&far).or_else(|| self.rng.pick(&near)) {
            self.witness(actor, Event::Teleported);
            self.body_mut(actor).relieve(|condition| condition == Condition::Hold);
            self.displace(actor, pos);
        }
    }

    /// A monster that is moved loses its aim.
    fn displace(&mut self, actor: Actor, pos: Pos) {
        if let Actor::Monster(index) = actor {
            self.level.monsters[index].intent.take_if(|intent| !matches!(intent, Intent::Rise(_)));
        }
        self.place(actor, pos);
    }

    /// The hero always stops at a brink. A monster that cannot fly or swim goes over it.
    fn push(&mut self, source: Actor, target: Actor, squares: i32, by: Option<Actor>) {
        let (from, start) = (self.body(source).pos, self.body(target).pos);
        let way = if squares < 0 { start.toward(from) } else { from.toward(start) };
        let Some(way) = way.filter(|_| !self.resists(target)) else { return };
        let gait =
            if self.gait(target) == Gait::ThroughRock { Gait::Walks } else { self.gait(target) };
        let line = || start.ray(way).take(squares.unsigned_abs() as usize);
        let path: Vec<Pos> = line().take_while(|pos| self.is_free(*pos, gait)).collect();
        let brink = line()
            .nth(path.len())
            .filter(|pos| self.level.at(*pos).is_gap() && gait == Gait::Walks);
        if let Some(end) = path.last() {
            self.witness(target, Event::Pushed);
            self.displace(target, *end);
        }
        match (target, brink) {
            (Actor::Monster(index), Some(_)) => self.kill(index, MonsterEvent::Falls, by),
            _ if !path.is_empty() => self.spring_trap(target, by),
            _ => {}
        }
    }

    fn swap(&mut self, source: Actor, target: Actor) {
        let (one, other) = (self.body(source).pos, self.body(target).pos);
        let fits = self.level.admits(self.gait(source), other)
            && self.level.admits(self.gait(target), one);
        // Across a gap or through bars, the hero might have no way back.
        let is_walkable = || {
            self.level
                .terrain
                .flood([one], |pos| self.level.at(pos).is_walkable())
                .steps(other)
                .is_some()
        };
        if source != target
            && self.body(source).hp > 0
            && fits
            && is_walkable()
            && !self.resists(target)
        {
            self.witness(target, Event::Teleported);
            self.displace(source, other);
            self.displace(target, one);
        }
    }

    fn summon(&mut self, kind: Option<MonsterId>, by: Actor) {
        let (module, depth, origin) = (self.module.clone(), self.level.depth, self.body(by).pos);
        let Some(kind) = kind.or_else(|| spawn::hostile_kind(&module, depth, &mut self.rng)) else {
            return;
        };
        let (gait, is_needed) = (Gait::of(&module[kind]), module.is_needed(kind));
        let mut squares = self.free_squares(origin, gait);
        squares.retain(|pos| !self.level.at(*pos).blocks_sight());
        // A spell can be cast again, but a death or the story has only the one chance.
        let must_come = is_needed || self.body(by).hp == 0;
        let pos = self.rng.pick(&squares).or_else(|| {
            let nearest = |gait| self.level.nearest(origin, |pos| self.is_free(pos, gait));
            must_come.then(|| nearest(gait).or_else(|| nearest(Gait::Walks)))?
        });
        let is_barred = self.level.is_crowded() && (!is_needed || self.has_any_left(kind));
        let Some(pos) = pos.filter(|_| !is_barred) else { return };
        let mut monster = if is_needed {
            spawn::monster(&module, kind, pos, depth, &mut self.rng)
        } else {
            Monster::bare(&module, kind, pos)
        };
        if let Actor::Monster(summoner) = by {
            monster.attitude = self.level.monsters[summoner].attitude;
        }
        monster.take_up_the_trail();
        monster.has_bounty = false;
        monster.in_view = true;
        // It arrives too late for this round.
        monster.energy = -module[kind].speed;
        monster.waits_for_key = true;
        self.level.monsters.push(monster);
        self.deed(self.level.monsters.len() - 1, MonsterEvent::Appears);
    }

    /// With no direction, as from a scroll, it opens all four.
    fn tunnel(&mut self, from: Pos, way: Option<Direction>, length: i32) {
        let ways = way.as_ref().map_or(&Direction::STRAIGHT[..], std::slice::from_ref);
        let squares = ways.iter().flat_map(|way| from.ray(*way).take(length as usize));
        let is_rock =
            |pos: &Pos| self.level.terrain.is_interior(*pos) && self.level.at(*pos).can_be_dug();
        let rock: Vec<Pos> = squares.filter(is_rock).collect();
        if !rock.is_empty() {
            self.note(HeroEvent::DugThrough);
        }
        rock.into_iter().for_each(|pos| self.break_through(pos));
    }

    /// A guardian can be talked round, which is its own doing, but not bewitched.
    fn sway(&mut self, action: &Action, occasion: Occasion) {
        let actor = if occasion.target == Some(Actor::Hero) {
            Some(occasion.source)
        } else {
            occasion.target
        };
        let Some(actor @ Actor::Monster(index)) = actor.filter(|actor| self.body(*actor).hp > 0)
        else {
            return;
        };
        if (actor != occasion.source || *action == Action::Transform) && self.resists(actor) {
            return;
        }
        let kind = self.level.monsters[index].kind;
        // By its own word it may take one ending with it, but not the only one.
        let must_stay = if actor == occasion.source {
            self.module.endings.iter().all(|ending| ending.goal == Goal::Slay(kind))
        } else {
            self.module.is_needed(kind)
        };
        match action {
            Action::Calm => self.change_attitude(index, Attitude::Peaceful, occasion.by),
            Action::Charm => self.change_attitude(index, Attitude::Ally, occasion.by),
            Action::Anger => self.change_attitude(index, Attitude::Hostile, occasion.by),
            Action::Leave if must_stay => self.deed(index, MonsterEvent::Resists),
            Action::Leave => {
                self.deed(index, MonsterEvent::Leaves);
                self.level.monsters[index].body.hp = 0;
                self.drop_belongings(index);
                if self.level.monsters[index].is_hostile() {
                    self.overcome(index, occasion.by);
                }
            }
            _ => self.transform(index),
        }
    }

    fn transform(&mut self, index: usize) {
        let old = &self.level.monsters[index];
        let is_needed = self.module.is_needed(old.kind);
        let (pos, terrain) = (old.pos(), self.level.at(old.pos()));
        let kind =
            spawn::hostile_kind(&self.module, self.level.depth, &mut self.rng).filter(|kind| {
                let kind = &self.module[*kind];
                !is_needed && Gait::of(kind).crosses(terrain) && kind.behavior != Behavior::Still
            });
        let Some(kind) = kind else { return self.deed(index, MonsterEvent::Resists) };
        self.deed(index, MonsterEvent::Transforms);
        let old = std::mem::replace(
            &mut self.level.monsters[index],
            Monster::bare(&self.module, kind, pos),
        );
        let new = &mut self.level.monsters[index];
        (new.carried, new.purse, new.has_bounty) = (old.carried, old.purse, old.has_bounty);
        new.take_up_the_trail();
    }
}
