//! Distances by which monsters find their way.

use crate::{
    base::grid::{Distances, Pos},
    dungeon::rules::{game::Game, state::monster::Gait},
};

/// The detour that a monster will make rather than wait behind another.
pub const QUEUEING: u16 = 8;

/// The steps to the hero's four striking squares, worked out once a round for each gait in use.
#[derive(Default)]
pub struct Paths(Vec<(Gait, Distances)>);

impl Paths {
    pub fn for_gait(&mut self, game: &Game, gait: Gait) -> &Distances {
        let index = self.0.iter().position(|(known, _)| *known == gait).unwrap_or_else(|| {
            self.0.push((gait, steps_to_hero(game, gait)));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

/// Free squares draw a pack around the hero; where none can be reached it queues.
fn steps_to_hero(game: &Game, gait: Gait) -> Distances {
    let sides = game.here().sides().into_iter().filter(|pos| game.level.admits(gait, *pos));
    let (free, taken): (Vec<Pos>, Vec<Pos>) = sides.partition(|pos| game.actor_at(*pos).is_none());
    let mut steps = steps_to(game, &free, gait);
    if !taken.is_empty() {
        let queueing = steps_to(game, &taken, gait);
        for pos in steps.positions() {
            let queue = queueing[pos].map(|steps| steps + QUEUEING);
            steps[pos] = steps[pos].into_iter().chain(queue).min();
        }
    }
    steps
}

pub fn steps_to(game: &Game, goals: &[Pos], gait: Gait) -> Distances {
    let (level, here) = (&game.level, game.here());
    level.terrain().flood(goals.iter().copied(), |pos| pos != here && level.admits(gait, pos))
}
