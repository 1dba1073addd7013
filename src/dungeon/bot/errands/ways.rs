//! How far each square is, without risk and with it.

use crate::{
    base::grid::{Distances, Grid, Pos},
    dungeon::{bot::journal::LevelRecord, module::Terrain, rules::View},
};

/// A square that has sent the bot elsewhere so often is no way through.
const MOST_MISHAPS: u32 = 2;

pub struct Way {
    pub ground: Grid<bool>,
    pub steps: Distances,
}

pub struct Ways {
    pub safe: Way,
    /// Over traps and bad ground too, and over features that answer to being stepped on.
    pub risky: Way,
}

impl Ways {
    pub fn of(view: View, level: &LevelRecord) -> Self {
        let way = |ground: Grid<bool>| Way {
            steps: ground.flood([view.here()], |pos| ground[pos]),
            ground,
        };
        let safe = view.known_ground();
        let mut risky = safe.clone();
        for pos in hazards(view) {
            risky[pos] |= level.mishaps.get(&pos).is_none_or(|times| *times < MOST_MISHAPS);
        }
        for (pos, _) in view.substances().filter(|(_, id)| view.is_hazard(*id)) {
            risky[pos] |= view.remembered(pos).is_some_and(Terrain::is_walkable);
        }
        Self { safe: way(safe), risky: way(risky) }
    }
}

pub fn hazards(view: View) -> impl Iterator<Item = Pos> {
    let features = view.features().filter(|it| it.is_underfoot_trigger).map(|it| it.pos);
    view.traps().map(|(pos, _)| pos).chain(features)
}
