//! Distances by which monsters find their way.

use crate::{
    base::grid::{Distances, Pos},
    dungeon::{
        module::MonsterId,
        rules::{
            game::Game,
            state::{body::MonsterIndex, monster::Gait},
            world::substances,
        },
    },
};

/// The detour that a monster will make rather than wait behind another.
pub const QUEUEING: u16 = 8;

/// The steps to the hero's four striking squares, worked out once a round for each gait in use.
#[derive(Default)]
pub struct Paths {
    direct: Vec<(Gait, Distances)>,
    /// Round hazards, for each kind of monster that has asked.
    wary: Vec<(MonsterId, Distances)>,
    has_hazards: Option<bool>,
}

impl Paths {
    pub fn for_gait(&mut self, game: &Game, gait: Gait) -> &Distances {
        find_or_add(&mut self.direct, gait, || {
            steps_to_hero(game, |pos| game.level.admits(gait, pos))
        })
    }

    /// `None` on a level with nothing to go round.
    pub fn round_hazards(&mut self, game: &Game, index: MonsterIndex) -> Option<&Distances> {
        let any = || game.level.spills.all().any(|(_, patch)| game.module[patch.kind].is_hazard());
        let (me, gait) = (&game[index], Gait::of(game.kind(index)));
        let is_open = |pos| {
            game.level.admits(gait, pos) && !substances::is_hazard_to(game, index.into(), pos)
        };
        self.has_hazards
            .get_or_insert_with(any)
            .then(|| find_or_add(&mut self.wary, me.kind, || steps_to_hero(game, is_open)))
    }
}

fn find_or_add<Key: PartialEq>(
    known: &mut Vec<(Key, Distances)>,
    key: Key,
    work_out: impl FnOnce() -> Distances,
) -> &Distances {
    let index = known.iter().position(|(it, _)| *it == key).unwrap_or_else(|| {
        known.push((key, work_out()));
        known.len() - 1
    });
    &known[index].1
}

/// Free squares draw a pack around the hero; where none can be reached it queues.
fn steps_to_hero(game: &Game, is_open: impl Fn(Pos) -> bool) -> Distances {
    let here = game.here();
    let flood =
        |goals: Vec<Pos>| game.level.terrain().flood(goals, |pos| pos != here && is_open(pos));
    let sides = here.sides().into_iter().filter(|pos| is_open(*pos));
    let (free, taken): (Vec<Pos>, Vec<Pos>) = sides.partition(|pos| game.actor_at(*pos).is_none());
    let mut steps = flood(free);
    if !taken.is_empty() {
        for (steps, queueing) in steps.values_mut().zip(flood(taken).values_mut()) {
            if let Some(queue) = queueing.map(|steps| steps + QUEUEING) {
                *steps = Some(steps.map_or(queue, |steps| steps.min(queue)));
            }
        }
    }
    steps
}

pub fn steps_to(game: &Game, goals: &[Pos], gait: Gait) -> Distances {
    let (level, here) = (&game.level, game.here());
    level.terrain().flood(goals.iter().copied(), |pos| pos != here && level.admits(gait, pos))
}
