//! A monster's attacks. Each that is tried returns whether it took the action.

use super::{
    Cause, Event, Game, Intent, Means, Monster, MonsterEvent,
    attack::{Attack, Manner},
    body::Actor,
    combat::Blow,
    effects::Occasion,
    monster::Gait,
    pursuit::Trails,
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{Action, Attitude, Behavior, Condition, Recipient, Trait},
};

/// A summoner that cannot be got at would otherwise fill the level.
const LARGEST_RETINUE: usize = 5;
const TURNS_BETWEEN_HEAVY_BLOWS: u8 = 5;

impl Game {
    /// Every attack that is shown ahead is shown here, so none can land on the same key.
    pub(super) fn warn(&mut self, index: usize, intent: Intent, deed: MonsterEvent) {
        let monster = &mut self.level.monsters[index];
        monster.intent = Some(intent);
        monster.waits_for_key = true;
        self.deed(index, deed);
    }

    pub(super) fn carry_out(&mut self, index: usize, intent: Intent, trails: &mut Trails) -> bool {
        match intent {
            Intent::Pounce => {
                let Some(pos) = self.pounce_square(index) else { return false };
                self.place(Actor::Monster(index), pos);
                self.land_blow(index, Actor::Hero, Manner::Blow);
            }
            Intent::Slam(pos) => match self.actor_at(pos) {
                Some(victim) => self.land_blow(index, victim, Manner::Slam),
                None => self.deed(index, MonsterEvent::SlamsTheFloor),
            },
            Intent::Charge(way) => self.charge(index, way),
            Intent::Shoot(way) => self.shoot(index, way),
            Intent::Recoil if self.kind(index).behavior == Behavior::Lurker => {
                let has_moved = self.take_diagonal(index);
                if has_moved {
                    self.warn(index, Intent::Pounce, MonsterEvent::Crouches);
                }
                return has_moved;
            }
            Intent::Recoil => return self.retreat(index, trails),
            Intent::Rise(_) => return false,
        }
        true
    }

    /// The striking square that it stands on, or could reach in a step.
    pub(super) fn pounce_square(&self, index: usize) -> Option<Pos> {
        let (monster, sides) = (&self.level.monsters[index], self.here().sides());
        if sides.contains(&monster.pos()) {
            return Some(monster.pos());
        }
        let steps = self.free_squares(monster.pos(), self.gait(Actor::Monster(index)));
        steps.into_iter().find(|pos| sides.contains(pos) && !monster.body.is(Condition::Hold))
    }

    /// The way to the hero, if that is along a row or column with nothing between.
    pub(super) fn clear_line(&self, from: Pos, range: i32) -> Option<Direction> {
        from.in_line_with(self.here())
            .filter(|way| self.beam(from, *way, range).1 == Some(Actor::Hero))
    }

    pub(super) fn melee(&mut self, index: usize) -> bool {
        let (kind, monster) = (self.kind(index), &self.level.monsters[index]);
        let (pos, slams) = (monster.pos(), kind.has(Trait::Slams) && monster.trick_wait == 0);
        let reach = if self.is_seen_by(monster) { Attack::blow(kind).range } else { 1 };
        if self.clear_line(pos, reach).is_none() {
            let is_ally = |other: &usize| self.level.monsters[*other].attitude == Attitude::Ally;
            let ally = pos
                .sides()
                .into_iter()
                .filter_map(|side| self.level.monster_index(side))
                .find(is_ally);
            return ally
                .inspect(|ally| self.land_blow(index, Actor::Monster(*ally), Manner::Blow))
                .is_some();
        }
        if slams {
            self.level.monsters[index].trick_wait = TURNS_BETWEEN_HEAVY_BLOWS;
            self.warn(index, Intent::Slam(self.here()), MonsterEvent::WindsUp);
        } else {
            self.land_blow(index, Actor::Hero, Manner::Blow);
        }
        true
    }

    pub(super) fn land_blow(&mut self, index: usize, on: Actor, manner: Manner) {
        let (module, monster) = (self.module.clone(), &mut self.level.monsters[index]);
        let kind = &module[monster.kind];
        if matches!(kind.behavior, Behavior::Lurker | Behavior::Skirmisher) && monster.is_hostile()
        {
            monster.intent = Some(Intent::Recoil);
        }
        if let Some(attack) = Attack::all(kind).find(|attack| attack.manner == manner) {
            self.deliver(index, on, attack);
        }
    }

    fn deliver(&mut self, index: usize, on: Actor, attack: Attack) {
        let (kind, monster) = (self.kind(index), &self.level.monsters[index]);
        let is_pincer = kind.behavior == Behavior::Flanker && self.fellow_opposite(monster.pos());
        let chance = match (attack.manner, on) {
            _ if attack.warns => Percent(100),
            (Manner::Blow, Actor::Hero) if is_pincer => Percent(100),
            (Manner::Blow, Actor::Monster(_)) => kind.accuracy,
            _ => self.chance_to_be_hit(monster),
        };
        let blow = Blow {
            means: if attack.manner == Manner::Shot { Means::Shot } else { Means::Melee },
            cause: Cause::Monster(monster.kind),
            force: attack.roll(&mut self.rng),
            chance,
            effects: &[attack.effects],
        };
        self.strike(Actor::Monster(index), on, blow);
    }

    pub(super) fn fellow_opposite(&self, side: Pos) -> bool {
        let opposite = side.toward(self.here()).map(|way| self.here().step(way));
        opposite.and_then(|pos| self.level.monster_at(pos)).is_some_and(Monster::is_hunting)
    }

    pub(super) fn lower_horns(&mut self, index: usize) -> bool {
        let monster = &self.level.monsters[index];
        let is_able = self.kind(index).has(Trait::Charges)
            && monster.trick_wait == 0
            && self.is_seen_by(monster);
        let has_run_up =
            self.here().distance(monster.pos()) > 1 && !monster.body.is(Condition::Hold);
        let Some(way) = self
            .clear_line(monster.pos(), Attack::charge(self.kind(index)).range)
            .filter(|_| is_able && has_run_up)
        else {
            return false;
        };
        self.level.monsters[index].trick_wait = TURNS_BETWEEN_HEAVY_BLOWS;
        self.warn(index, Intent::Charge(way), MonsterEvent::Paws);
        true
    }

    /// The squares on which a charge would strike. The last may be what it runs into.
    pub(super) fn run_of_charge(&self, monster: &Monster, way: Direction) -> Vec<Pos> {
        let kind = &self.module[monster.kind];
        // One more than it started from, for a hero who steps straight back.
        let line = || monster.pos().ray(way).take(Attack::charge(kind).range as usize + 1);
        let open = line().take_while(|pos| self.level.admits(Gait::of(kind), *pos)).count();
        let is_footing = |pos: &Pos| !self.level.at(*pos).is_solid();
        line().take(open).chain(line().nth(open).filter(is_footing)).collect()
    }

    fn charge(&mut self, index: usize, way: Direction) {
        let charger = Actor::Monster(index);
        let run = self.run_of_charge(&self.level.monsters[index], way);
        self.deed(index, MonsterEvent::Charges);
        let mut squares_run = 0;
        for pos in run {
            if let Some(victim) = self.actor_at(pos) {
                return self.land_blow(index, victim, Manner::Charge);
            }
            if self.level.admits(self.gait(charger), pos) {
                self.place(charger, pos);
                squares_run += 1;
            }
        }
        if squares_run <= Attack::charge(self.kind(index)).range {
            // It has run into something, and needs a moment.
            self.inflict(charger, Condition::Confusion, 3);
        }
    }

    pub(super) fn open_fire(&mut self, index: usize) -> bool {
        let (kind, monster) = (self.kind(index), &self.level.monsters[index]);
        let Some(shooting) =
            kind.shoots.as_ref().filter(|_| monster.trick_wait == 0 && self.is_seen_by(monster))
        else {
            return false;
        };
        let prefers_melee =
            self.here().distance(monster.pos()) == 1 && kind.behavior != Behavior::Sniper;
        let Some(way) = self.clear_line(monster.pos(), shooting.range).filter(|_| !prefers_melee)
        else {
            return false;
        };
        if shooting.warns {
            self.warn(index, Intent::Shoot(way), MonsterEvent::TakesAim);
        } else {
            self.shoot(index, way);
        }
        true
    }

    /// It hits whoever is first on the line, friend or foe.
    fn shoot(&mut self, index: usize, way: Direction) {
        let module = self.module.clone();
        let kind = &module[self.level.monsters[index].kind];
        let Some((shooting, shot)) = kind.shoots.as_ref().zip(Attack::shot(kind)) else { return };
        self.level.monsters[index].trick_wait = shooting.every;
        let (path, victim) = self.beam(self.level.monsters[index].pos(), way, shot.range);
        self.tell(Event::Flight { path, missile: shooting.missile });
        match victim {
            Some(victim) => self.deliver(index, victim, shot),
            None => self.deed(index, MonsterEvent::ShootsWide),
        }
    }

    pub(super) fn cast(&mut self, index: usize) -> bool {
        let (module, monster) = (self.module.clone(), &self.level.monsters[index]);
        let is_able = monster.spell_wait == 0 && self.is_seen_by(monster);
        let Some(casting) = module[monster.kind].casts.as_ref().filter(|_| is_able) else {
            return false;
        };
        let summoned = self
            .level
            .monsters
            .iter()
            .filter(|other| other.is_hostile() && !other.has_bounty)
            .count();
        if summoned >= LARGEST_RETINUE
            && casting.effects.iter().any(|effect| matches!(effect.action, Action::Summon(_)))
        {
            return false;
        }
        let fellows = self.level.monsters.iter().enumerate().filter(|(other, fellow)| {
            *other != index
                && fellow.is_alive()
                && fellow.is_hunting()
                && self.has_line_to(fellow.pos())
        });
        let recipient = match casting.on {
            Recipient::Itself => Some((index, monster)),
            Recipient::Wounded => fellows
                .filter(|(_, fellow)| fellow.body.is_hurt())
                .min_by_key(|(_, fellow)| fellow.body.hp - fellow.body.max_hp),
            Recipient::Fellow => {
                fellows.min_by_key(|(_, fellow)| self.here().distance(fellow.pos()))
            }
        };
        let (Some((recipient, _)), cause) = (recipient, Cause::Monster(monster.kind)) else {
            return false;
        };
        self.level.monsters[index].spell_wait = casting.every;
        self.deed(index, MonsterEvent::Casts);
        self.apply(
            &casting.effects,
            Occasion::between(Actor::Monster(index), Actor::Monster(recipient), cause),
        );
        true
    }

    /// The halves share what is left, so splitting always comes to an end.
    pub(super) fn split(&mut self, index: usize) {
        let parent = &self.level.monsters[index];
        if !self.kind(index).has(Trait::Splits) || parent.body.hp < 2 || self.level.is_crowded() {
            return;
        }
        let squares = self.free_squares(parent.pos(), self.gait(Actor::Monster(index)));
        let Some(pos) = self.rng.pick(&squares) else { return };
        let mut half = Monster::bare(&self.module, parent.kind, pos);
        (half.body.hp, half.attitude, half.in_view, half.has_escaped) =
            (parent.body.hp / 2, parent.attitude, true, true);
        half.take_up_the_trail();
        half.energy = -self.kind(index).speed;
        half.waits_for_key = true;
        self.level.monsters[index].body.hp -= half.body.hp;
        self.level.monsters.push(half);
        self.deed(index, MonsterEvent::Splits);
    }

    pub(super) fn rise(&mut self, index: usize, turns: u8) {
        let monster = &mut self.level.monsters[index];
        monster.intent = turns.checked_sub(1).map(Intent::Rise);
        if monster.intent.is_none() {
            monster.body.heal(monster.body.max_hp);
            self.deed(index, MonsterEvent::Revives);
        }
    }
}
