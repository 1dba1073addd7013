//! Which stairs lead where, as far as the bot has been.

use std::collections::{BTreeMap, VecDeque};

use super::news::Epoch;
use crate::{base::grid::Pos, dungeon::module::LevelId};

struct Flight {
    to: LevelId,
    /// When it could not be got to.
    cut_off: Option<Epoch>,
}

#[derive(Default)]
pub struct Stairways(BTreeMap<(LevelId, Pos), Flight>);

#[derive(Clone, Copy)]
pub struct Journey {
    pub first_stairs: Pos,
    pub flights: usize,
}

impl Stairways {
    pub fn are_known(&self, level: LevelId, pos: Pos) -> bool {
        self.0.contains_key(&(level, pos))
    }

    pub fn note(&mut self, level: LevelId, pos: Pos, to: LevelId) {
        self.0.insert((level, pos), Flight { to, cut_off: None });
    }

    pub fn forget(&mut self, level: LevelId, pos: Pos) {
        self.0.remove(&(level, pos));
    }

    pub fn cut_off(&mut self, level: LevelId, pos: Pos, now: Epoch) {
        self.0.entry((level, pos)).and_modify(|flight| flight.cut_off = Some(now));
    }

    /// To each other level that there is a way to.
    pub fn journeys(&self, start: LevelId, now: Epoch) -> BTreeMap<LevelId, Journey> {
        let (mut journeys, mut queue) = (BTreeMap::new(), VecDeque::from([start]));
        while let Some(level) = queue.pop_front() {
            let so_far: Option<Journey> = journeys.get(&level).copied();
            let open = self.0.iter().filter(|(at, it)| at.0 == level && it.cut_off != Some(now));
            for ((_, pos), Flight { to, .. }) in open {
                if *to != start && !journeys.contains_key(to) {
                    let first_stairs = so_far.map_or(*pos, |it| it.first_stairs);
                    let flights = so_far.map_or(0, |it| it.flights) + 1;
                    journeys.insert(*to, Journey { first_stairs, flights });
                    queue.push_back(*to);
                }
            }
        }
        journeys
    }
}
