//! Where a monster puts its feet.

use super::{Awareness, Game, Monster, body::Actor, monster::Gait};
use crate::{
    base::{
        dice::Percent,
        direction::Direction,
        grid::{Distances, Pos},
    },
    dungeon::module::{Behavior, Condition},
};

/// How far from its post a guard follows an intruder who has not hurt it.
const LEASH: u16 = 5;
const SNIPERS_DISTANCE: u16 = 3;

/// The steps to the hero's four striking squares, worked out once a round for each gait in use.
#[derive(Default)]
pub(super) struct Trails(Vec<(Gait, Distances)>);

impl Trails {
    fn of(&mut self, game: &Game, gait: Gait) -> &Distances {
        let index = self.0.iter().position(|(known, _)| *known == gait).unwrap_or_else(|| {
            let sides = game.here().sides().into_iter().filter(|pos| game.level.admits(gait, *pos));
            let (free, taken): (Vec<Pos>, Vec<Pos>) =
                sides.partition(|pos| game.actor_at(*pos).is_none());
            // Free squares draw a pack around the hero; where none can be reached it queues.
            let mut steps = game.steps_to(&free, gait);
            if !taken.is_empty() {
                let queueing = game.steps_to(&taken, gait);
                for pos in steps.positions() {
                    let queue = queueing[pos].map(|steps| steps + QUEUEING);
                    steps[pos] = steps[pos].into_iter().chain(queue).min();
                }
            }
            self.0.push((gait, steps));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

/// The detour that a monster will make rather than wait behind another.
const QUEUEING: u16 = 8;

impl Game {
    fn steps_to(&self, goals: &[Pos], gait: Gait) -> Distances {
        let here = self.here();
        self.level
            .terrain
            .flood(goals.iter().copied(), |pos| pos != here && self.level.admits(gait, pos))
    }

    fn options(&self, index: usize) -> Vec<Pos> {
        let monster = &self.level.monsters[index];
        if self.kind(index).behavior == Behavior::Still || monster.body.is(Condition::Hold) {
            return Vec::new();
        }
        self.free_squares(monster.pos(), self.gait(Actor::Monster(index)))
    }

    /// Steps to the best square that has a score. Lower is better.
    fn step_by<Score: Ord>(
        &mut self,
        index: usize,
        score: impl Fn(&Self, Pos) -> Option<Score>,
    ) -> bool {
        let scored =
            self.options(index).into_iter().filter_map(|pos| Some((score(self, pos)?, pos)));
        let best = scored.min_by(|one, other| one.0.cmp(&other.0));
        best.map(|(_, pos)| self.place(Actor::Monster(index), pos)).is_some()
    }

    /// Goes round whoever is in the way, by a step aside if need be.
    fn descend(&mut self, index: usize, steps: &Distances) -> bool {
        let Some(now) = steps.steps(self.level.monsters[index].pos()) else { return false };
        now == 0 || self.step_by(index, |_, pos| steps.steps(pos).filter(|then| *then <= now))
    }

    /// Returns whether there is a way to any of them.
    pub(super) fn make_for(&mut self, index: usize, goals: &[Pos]) -> bool {
        let gait = self.gait(Actor::Monster(index));
        let goals: Vec<Pos> =
            goals.iter().copied().filter(|pos| self.is_free(*pos, gait)).collect();
        let steps = self.steps_to(&goals, gait);
        self.descend(index, &steps);
        steps.steps(self.level.monsters[index].pos()).is_some()
    }

    /// With no way to the hero, it comes as near as it can.
    pub(super) fn follow_trail(&mut self, index: usize, trails: &mut Trails) {
        let from = self.level.monsters[index].pos();
        let steps = trails.of(self, self.gait(Actor::Monster(index)));
        if steps.steps(from).is_some() {
            self.descend(index, steps);
        } else {
            let now = self.here().distance(from);
            self.step_by(index, |game, pos| {
                Some(game.here().distance(pos)).filter(|then| *then < now)
            });
        }
    }

    pub fn keeps_its_post(&self, monster: &Monster) -> bool {
        self.module[monster.kind].behavior == Behavior::Guard
            && self.here().distance(monster.home) > LEASH
            && !monster.body.is_hurt()
    }

    pub(super) fn close_in(&mut self, index: usize, trails: &mut Trails) {
        let monster = &self.level.monsters[index];
        let (home, pos) = (monster.home, monster.pos());
        let keeps_its_post = self.keeps_its_post(monster);
        let behavior = self.kind(index).behavior;
        let has_moved = match behavior {
            Behavior::Still => true,
            Behavior::Erratic if self.rng.happens(Percent(33)) => {
                self.stumble(index);
                true
            }
            Behavior::Guard if keeps_its_post => {
                if pos != home {
                    self.make_for(index, &[home]);
                }
                true
            }
            Behavior::Flanker => self.flank(index),
            Behavior::Lurker => self.take_diagonal(index),
            Behavior::Sniper => self.take_line(index, trails),
            _ => false,
        };
        if !has_moved {
            self.follow_trail(index, trails);
        }
    }

    fn flank(&mut self, index: usize) -> bool {
        let gait = self.gait(Actor::Monster(index));
        let mut behind = self.here().sides().to_vec();
        behind.retain(|side| self.is_free(*side, gait) && self.fellow_opposite(*side));
        if behind.is_empty() {
            return false;
        }
        let steps = self.steps_to(&behind, gait);
        steps.steps(self.level.monsters[index].pos()).is_some_and(|steps| steps <= QUEUEING)
            && self.descend(index, &steps)
    }

    pub(super) fn take_diagonal(&mut self, index: usize) -> bool {
        let here = self.here();
        let is_corner = |pos: Pos| here.distance(pos) == 1 && here.in_line_with(pos).is_none();
        let stays =
            is_corner(self.level.monsters[index].pos()) && self.pounce_square(index).is_some();
        stays || self.step_by(index, |_, pos| is_corner(pos).then_some(()))
    }

    fn take_line(&mut self, index: usize, trails: &mut Trails) -> bool {
        let monster = &self.level.monsters[index];
        let (from, range) =
            (monster.pos(), self.kind(index).shoots.as_ref().map_or(0, |shooting| shooting.range));
        if !self.is_seen_by(monster) {
            return false;
        }
        let is_crowded = self.here().distance(from) < SNIPERS_DISTANCE;
        if range == 0 {
            // One with nothing to shoot is a caster, and hangs back where it can see.
            return !is_crowded
                || (self.rng.happens(Percent(60)) && self.retreat(index, trails))
                || self.pounce_square(index).is_none();
        }
        (!is_crowded && self.clear_line(from, range).is_some())
            || self.step_by(index, |game, pos| {
                let distance = game.here().distance(pos);
                game.clear_line(pos, range)
                    .filter(|_| distance > 1)
                    .map(|_| distance.abs_diff(SNIPERS_DISTANCE + 1))
            })
    }

    pub(super) fn retreat(&mut self, index: usize, trails: &mut Trails) -> bool {
        let steps = trails.of(self, self.gait(Actor::Monster(index)));
        let now = steps.steps(self.level.monsters[index].pos());
        self.step_by(index, |_, pos| {
            Some(steps.steps(pos)).filter(|then| *then > now).map(std::cmp::Reverse)
        })
    }

    pub(super) fn stumble(&mut self, index: usize) {
        if let Some(pos) = self.rng.pick(&self.options(index)) {
            self.place(Actor::Monster(index), pos);
        }
    }

    /// Keeps its heading until something is in the way, and does not turn back if it can help it.
    pub(super) fn wander(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let (Awareness::Wandering(heading), from) = (monster.awareness, monster.pos()) else {
            return;
        };
        if self.kind(index).behavior == Behavior::Guard {
            self.make_for(index, &[monster.home]);
            return;
        }
        let mut options = self.options(index);
        options.retain(|pos| !self.level.at(*pos).is_solid());
        let ahead = from.step(heading);
        let onward: Vec<Pos> =
            options.iter().copied().filter(|pos| pos.distance(ahead) <= 1).collect();
        let keeps_on = options.contains(&ahead) && self.rng.happens(Percent(85));
        let next = if keeps_on {
            Some(ahead)
        } else {
            self.rng.pick(&onward).or_else(|| self.rng.pick(&options))
        };
        if let Some(pos) = next {
            self.level.monsters[index].awareness =
                Awareness::Wandering(from.toward(pos).unwrap_or(Direction::East));
            self.place(Actor::Monster(index), pos);
        }
    }

    /// A peaceful monster keeps near its home, and stands still for someone who comes close.
    pub(super) fn potter(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let (home, is_awake) =
            (monster.home, !matches!(monster.awareness, Awareness::Asleep | Awareness::Posing));
        if is_awake && self.here().distance(monster.pos()) > 6 && self.rng.happens(Percent(15)) {
            let mut options = self.options(index);
            options.retain(|pos| home.distance(*pos) <= 1 && self.level.at(*pos).holds_objects());
            self.rng
                .pick(&options)
                .into_iter()
                .for_each(|pos| self.place(Actor::Monster(index), pos));
        }
    }
}
