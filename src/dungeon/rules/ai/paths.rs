//! Distances by which monsters find their way.

use crate::{
    base::grid::{Distances, Flood, Grid, Pos},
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

/// The steps to the hero's four striking squares, as things stood when they were first asked for in
/// a round. What is returned is right for the monster's own square and its neighbours.
#[derive(Default)]
pub struct Paths {
    direct: Vec<(Gait, WaysToHero)>,
    /// Round hazards, for each kind of monster that has asked.
    wary: Vec<(MonsterId, WaysToHero)>,
    has_hazards: Option<bool>,
}

impl Paths {
    pub fn direct(&mut self, game: &Game, index: MonsterIndex) -> &Distances {
        let gait = Gait::of(game.kind(index));
        find_or_add(&mut self.direct, gait, || WaysToHero::over(game.level.open_to(gait), game))
            .around(game[index].pos())
    }

    /// `None` on a level with nothing to go round.
    pub fn round_hazards(&mut self, game: &Game, index: MonsterIndex) -> Option<&Distances> {
        let any = || game.level.spills.all().any(|(_, patch)| game.module[patch.kind].is_hazard());
        let ways = || {
            let mut open = game.level.open_to(Gait::of(game.kind(index)));
            for pos in game.level.spills.squares() {
                open[pos] &= !substances::is_hazard_to(game, index.into(), pos);
            }
            WaysToHero::over(open, game)
        };
        self.has_hazards
            .get_or_insert_with(any)
            .then(|| find_or_add(&mut self.wary, game[index].kind, ways).around(game[index].pos()))
    }
}

fn find_or_add<Key: PartialEq>(
    known: &mut Vec<(Key, WaysToHero)>,
    key: Key,
    work_out: impl FnOnce() -> WaysToHero,
) -> &mut WaysToHero {
    let index = known.iter().position(|(it, _)| *it == key).unwrap_or_else(|| {
        known.push((key, work_out()));
        known.len() - 1
    });
    &mut known[index].1
}

/// Free squares draw a pack around the hero; where none can be reached it queues.
struct WaysToHero {
    open: Grid<bool>,
    flood: Flood,
    /// Striking squares that somebody stands on. They join the flood late.
    taken: Vec<Pos>,
}

impl WaysToHero {
    fn over(mut open: Grid<bool>, game: &Game) -> Self {
        open[game.here()] = false;
        let sides = game.here().sides().into_iter().filter(|pos| open.get(*pos) == Some(&true));
        let (free, taken): (Vec<Pos>, _) = sides.partition(|pos| game.actor_at(*pos).is_none());
        let mut flood = Flood::over(&open);
        flood.start_from(free);
        Self { open, flood, taken }
    }

    /// Floods no farther than one step past this square, since most who ask are near.
    fn around(&mut self, pos: Pos) -> &Distances {
        let Self { open, flood, taken } = self;
        while flood.distances.steps(pos).is_none_or(|steps| steps == flood.steps)
            && !(flood.is_spent() && taken.is_empty())
        {
            flood.spread(|pos| open[pos]);
            if flood.steps == QUEUEING {
                flood.start_from(taken.drain(..));
            }
        }
        &flood.distances
    }
}

/// Right for the squares that are no farther from them than `from` is.
pub fn steps_to(game: &Game, goals: &[Pos], gait: Gait, from: Pos) -> Distances {
    let (level, here) = (&game.level, game.here());
    let is_open = |pos| pos != here && level.admits(gait, pos);
    level.terrain().flood_until(goals.iter().copied(), is_open, from)
}
