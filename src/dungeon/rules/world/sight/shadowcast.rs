//! Which squares have a clear line to one square. If one sees another, the other sees it.

use crate::{
    base::grid::{Grid, Pos},
    dungeon::{module::Module, rules::state::level::Level},
};

/// The edge of a shadow, as columns aside for each row ahead.
#[derive(Clone, Copy)]
struct Slope {
    aside: i16,
    ahead: i16,
}

/// One quarter of a symmetric shadowcast.
struct Quadrant<'a> {
    level: &'a Level,
    module: &'a Module,
    origin: Pos,
    facing: (i16, i16),
    radius: i16,
    lit: &'a mut Grid<bool>,
}

impl Quadrant<'_> {
    fn scan(&mut self, row: i16, mut left: Slope, right: Slope) {
        if row > self.radius {
            return;
        }
        let first = (2 * row * left.aside + left.ahead).div_euclid(2 * left.ahead);
        let last = -(right.ahead - 2 * row * right.aside).div_euclid(2 * right.ahead);
        let (x, y) = self.facing;
        let mut was_open = None;
        for column in first..=last {
            let pos = Pos::new(
                self.origin.x + row * x + column * y,
                self.origin.y + row * y + column * x,
            );
            let is_open = !self.level.blocks_sight(pos, self.module);
            let centre_is_lit = column * left.ahead >= row * left.aside
                && column * right.ahead <= row * right.aside;
            let is_in_reach = row * row + column * column <= self.radius * (self.radius + 1);
            if let Some(lit) =
                self.lit.get_mut(pos).filter(|_| is_in_reach && (centre_is_lit || !is_open))
            {
                *lit = true;
            }
            let edge = Slope { aside: 2 * column - 1, ahead: 2 * row };
            match (was_open.replace(is_open), is_open) {
                (Some(false), true) => left = edge,
                (Some(true), false) => self.scan(row + 1, left, edge),
                _ => {}
            }
        }
        if was_open == Some(true) {
            self.scan(row + 1, left, right);
        }
    }
}

pub fn lines_of_sight(level: &Level, module: &Module, origin: Pos, radius: i16) -> Grid<bool> {
    let mut lit = level.terrain().like(false);
    lit[origin] = true;
    for facing in [(0, -1), (0, 1), (-1, 0), (1, 0)] {
        let (left, right) = (Slope { aside: -1, ahead: 1 }, Slope { aside: 1, ahead: 1 });
        Quadrant { level, module, origin, facing, radius, lit: &mut lit }.scan(1, left, right);
    }
    lit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::dice::{Percent, Rng, Seed},
        dungeon::module::{LevelId, Terrain},
    };

    #[test]
    fn sight_is_symmetric_among_scattered_pillars() {
        let mut rng = Rng::new(Seed(1), "pillars");
        let mut level =
            Level::new(LevelId::FIRST, Grid::filled(20, 12, Terrain::Floor), Pos::default());
        for pos in level.positions().filter(|_| rng.happens(Percent(20))) {
            level.set_terrain(pos, Terrain::Pillar);
        }
        let open: Vec<Pos> =
            level.positions().filter(|pos| level.at(*pos) == Terrain::Floor).collect();
        let views: Vec<_> =
            open.iter().map(|pos| lines_of_sight(&level, &Module::default(), *pos, 9)).collect();
        let mut hidden = 0;
        for (one, its_view) in open.iter().zip(&views) {
            for (other, their_view) in open.iter().zip(&views) {
                assert_eq!(its_view[*other], their_view[*one], "{one:?} {other:?}");
                assert!(its_view[*other] || one.distance(*other) > 1);
                hidden += usize::from(!its_view[*other] && one.distance(*other) < 5);
            }
        }
        assert!(hidden > 1000);
    }
}
