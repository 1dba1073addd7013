//! A monster's attacks. Each that is tried returns whether it took the action.

use super::{
    Cause, Deed, Event, Game, Intent, Means, Monster, body::Actor, combat::Blow, effects::Occasion,
    pursuit::Trails,
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::module::{Action, Attitude, Behavior, Condition, Recipient, Trait},
};

pub(super) const LONGEST_CHARGE: i32 = 6;
/// A summoner that cannot be got at would otherwise fill the level.
const LARGEST_RETINUE: usize = 5;
const TURNS_BETWEEN_HEAVY_BLOWS: u8 = 5;

impl Game {
    pub(super) fn carry_out(&mut self, index: usize, intent: Intent, trails: &mut Trails) -> bool {
        match intent {
            Intent::Pounce => {
                let Some(pos) = self.pounce_square(index) else { return false };
                self.place(Actor::Monster(index), pos);
                self.land_blow(index, Actor::Hero, 1);
            }
            Intent::Slam(pos) => match self.actor_at(pos) {
                Some(victim) => self.land_blow(index, victim, 2),
                None => self.deed(index, Deed::SlamsTheFloor),
            },
            Intent::Charge(way) => self.charge(index, way),
            Intent::Shoot(way) => self.shoot(index, way),
            Intent::Recoil if self.kind(index).behavior == Behavior::Lurker => {
                let has_moved = self.take_diagonal(index);
                self.level.monsters[index].intent = has_moved.then_some(Intent::Pounce);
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
        let reach = if kind.has(Trait::Reach) && self.is_seen_by(monster) { 2 } else { 1 };
        if self.clear_line(pos, reach).is_none() {
            let is_ally = |other: &usize| self.level.monsters[*other].attitude == Attitude::Ally;
            let ally = pos
                .sides()
                .into_iter()
                .filter_map(|side| self.level.monster_index(side))
                .find(is_ally);
            return ally.inspect(|ally| self.land_blow(index, Actor::Monster(*ally), 1)).is_some();
        }
        if slams {
            let monster = &mut self.level.monsters[index];
            (monster.intent, monster.trick_wait) =
                (Some(Intent::Slam(self.hero.body.pos)), TURNS_BETWEEN_HEAVY_BLOWS);
            self.deed(index, Deed::WindsUp);
        } else {
            self.land_blow(index, Actor::Hero, 1);
        }
        true
    }

    /// A blow of more than single `weight` was announced, and so does not miss.
    pub(super) fn land_blow(&mut self, index: usize, on: Actor, weight: i32) {
        let (module, by) = (self.module.clone(), Actor::Monster(index));
        let monster = &self.level.monsters[index];
        let (kind, cause) = (&module[monster.kind], Cause::Monster(monster.kind));
        let is_pincer = kind.behavior == Behavior::Flanker && self.fellow_opposite(monster.pos());
        let chance = match on {
            _ if weight > 1 => Percent(100),
            Actor::Hero if is_pincer => Percent(100),
            Actor::Hero => self.chance_to_be_hit(monster),
            Actor::Monster(_) => kind.accuracy,
        };
        let force = kind.damage.roll(&mut self.luck) * weight;
        if matches!(kind.behavior, Behavior::Lurker | Behavior::Skirmisher) && monster.is_hostile()
        {
            self.level.monsters[index].intent = Some(Intent::Recoil);
        }
        if self.strike(by, on, Blow { means: Means::Melee, force, chance, cause }) {
            self.apply(&kind.on_hit, Occasion::between(by, on, cause));
        }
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
        let Some(way) =
            self.clear_line(monster.pos(), LONGEST_CHARGE).filter(|_| is_able && has_run_up)
        else {
            return false;
        };
        let monster = &mut self.level.monsters[index];
        (monster.intent, monster.trick_wait) =
            (Some(Intent::Charge(way)), TURNS_BETWEEN_HEAVY_BLOWS);
        self.deed(index, Deed::Paws);
        true
    }

    fn charge(&mut self, index: usize, way: Direction) {
        let charger = Actor::Monster(index);
        self.deed(index, Deed::Charges);
        for pos in self.body(charger).pos.ray(way).take(LONGEST_CHARGE as usize + 1) {
            if let Some(victim) = self.actor_at(pos) {
                return self.land_blow(index, victim, 2);
            }
            if !self.level.admits(self.gait(charger), pos) {
                // It has run into something, and needs a moment.
                return self.inflict(charger, Condition::Confusion, 3);
            }
            self.place(charger, pos);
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
            self.level.monsters[index].intent = Some(Intent::Shoot(way));
            self.deed(index, Deed::TakesAim);
        } else {
            self.shoot(index, way);
        }
        true
    }

    /// It hits whoever is first on the line, friend or foe.
    fn shoot(&mut self, index: usize, way: Direction) {
        let (module, by) = (self.module.clone(), Actor::Monster(index));
        let kind = self.level.monsters[index].kind;
        let Some(shooting) = &module[kind].shoots else { return };
        self.level.monsters[index].trick_wait = shooting.every;
        let (path, victim) = self.beam(self.body(by).pos, way, shooting.range);
        self.tell(Event::Flight { path, missile: shooting.missile });
        let Some(victim) = victim else { return self.deed(index, Deed::ShootsWide) };
        let chance = if shooting.warns {
            Percent(100)
        } else {
            self.chance_to_be_hit(&self.level.monsters[index])
        };
        let force = shooting.damage.map_or(0, |dice| dice.roll(&mut self.luck));
        if self.strike(
            by,
            victim,
            Blow { means: Means::Shot, force, chance, cause: Cause::Monster(kind) },
        ) {
            self.apply(&shooting.effects, Occasion::between(by, victim, Cause::Monster(kind)));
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
        self.deed(index, Deed::Casts);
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
        let Some(pos) = self.luck.pick(&squares) else { return };
        let mut half = Monster::bare(&self.module, parent.kind, pos);
        (half.body.hp, half.attitude, half.in_view, half.has_escaped) =
            (parent.body.hp / 2, parent.attitude, true, true);
        half.take_up_the_trail();
        half.energy = -self.kind(index).speed;
        self.level.monsters[index].body.hp -= half.body.hp;
        self.level.monsters.push(half);
        self.deed(index, Deed::Splits);
    }

    pub(super) fn rise(&mut self, index: usize, turns: u8) {
        let monster = &mut self.level.monsters[index];
        monster.intent = turns.checked_sub(1).map(Intent::Rise);
        if monster.intent.is_none() {
            monster.body.heal(monster.body.max_hp);
            self.deed(index, Deed::Revives);
        }
    }
}
