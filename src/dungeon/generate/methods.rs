//! The ways of digging. Each gives a region a shape of its own.

use std::ops::RangeInclusive;

use super::site::{Area, Site};
use crate::{
    base::{
        dice::{Percent, Rng},
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::module::{Method, Region, Terrain},
};

pub fn dig(method: Method, site: &mut Site, rng: &mut Rng) {
    match method {
        Method::Rooms => rooms(site, 90, 5..=13, 3..=5, rng),
        // Room to fight in, and then closets in the gaps, so that no passage is long.
        Method::Halls => {
            rooms(site, 200, 8..=13, 5..=6, rng);
            rooms(site, 200, 6..=10, 4..=4, rng);
            rooms(site, 200, 3..=7, 2..=3, rng);
        }
        Method::Caves => caves(site, rng),
        Method::Mines => mines(site, rng),
        Method::Crypts => crypts(site, rng),
        Method::Citadel => citadel(site, Area::INTERIOR, rng),
        Method::Vaults => vaults(site, rng),
    }
}

/// Rooms that stand apart, with space for a passage between any two.
fn rooms(
    site: &mut Site,
    tries: u32,
    widths: RangeInclusive<i16>,
    heights: RangeInclusive<i16>,
    rng: &mut Rng,
) {
    for _ in 0..tries {
        let (width, height) = (rng.within(widths.clone()), rng.within(heights.clone()));
        let room = Area::INTERIOR.somewhere(width, height, rng);
        if room.grown(3, 3).squares().all(|pos| site.is_untouched(pos)) {
            site.carve_area(room, Terrain::Floor);
        }
    }
}

/// Noise, worn smooth: a square takes after most of its neighbours.
fn caves(site: &mut Site, rng: &mut Rng) {
    let mut open = site.terrain.like(false);
    Area::INTERIOR.squares().for_each(|pos| open[pos] = rng.happens(Percent(53)));
    for _ in 0..4 {
        let before = open.clone();
        for pos in Area::INTERIOR.squares() {
            let around = pos.neighbours().iter().filter(|near| before[**near]).count();
            open[pos] = around + usize::from(before[pos]) >= 5;
        }
    }
    Area::INTERIOR
        .squares()
        .filter(|pos| open[*pos])
        .for_each(|pos| site.carve(pos, Terrain::Floor));
}

/// Long galleries that follow a seam, with a drain along each and propped chambers off them.
fn mines(site: &mut Site, rng: &mut Rng) {
    for seam in [3, 9, 15] {
        let (mut y, drain) = (seam + rng.within(-1..=1), rng.within(6..=34));
        for x in rng.within(1..=10)..=rng.within(47..=56) {
            if x % 9 == 0 {
                y = (y + rng.within(-1..=1)).clamp(seam - 1, seam + 1);
            }
            site.carve(Pos::new(x, y), Terrain::Floor);
            let is_wet = (drain..drain + 16).contains(&x);
            site.carve(Pos::new(x, y + 1), if is_wet { Terrain::Shallows } else { Terrain::Floor });
        }
        for _ in 0..2 {
            let chamber =
                Area::around(Pos::new(rng.within(7..=50), seam)).grown(rng.within(3..=5), 2);
            site.carve_area(chamber, Terrain::Floor);
            let is_prop =
                |pos: &Pos| (pos.x - chamber.from.x) % 3 == 1 && pos.y.abs_diff(seam) == 1;
            chamber
                .grown(-1, -1)
                .squares()
                .filter(is_prop)
                .for_each(|pos| site.carve(pos, Terrain::Pillar));
        }
    }
}

/// A maze on a wide lattice, with a vault at many of its crossings.
fn crypts(site: &mut Site, rng: &mut Rng) {
    let mut reached = Grid::filled(8, 4, false);
    let centre = |cell: Pos| Pos::new(4 + cell.x * 7, 2 + cell.y * 5);
    let mut trail = vec![Pos::new(rng.within(0..=7), rng.within(0..=3))];
    while let Some(cell) = trail.last().copied() {
        if !std::mem::replace(&mut reached[cell], true) && rng.happens(Percent(50)) {
            site.carve_area(Area::around(centre(cell)).grown(2, 1), Terrain::Floor);
        }
        let onward: Vec<Pos> =
            cell.sides().into_iter().filter(|next| reached.get(*next) == Some(&false)).collect();
        let Some(next) = rng.pick(&onward) else {
            trail.pop();
            continue;
        };
        let corridor = Area { from: centre(cell.min(next)), to: centre(cell.max(next)) };
        site.carve_area(corridor, Terrain::Floor);
        trail.push(next);
    }
}

/// Chambers on a close lattice, with niches in their walls, and short ways between most of them.
fn vaults(site: &mut Site, rng: &mut Rng) {
    let cells = Grid::filled(5, 3, ());
    let centre = |cell: Pos| Pos::new(6 + cell.x * 11, 3 + cell.y * 6);
    let built = Vec::from_iter(cells.positions().filter(|_| rng.happens(Percent(80))));
    for cell in &built {
        let mut chamber = Area::around(centre(*cell)).grown(rng.within(3..=4), 1);
        chamber.from.y -= rng.within(0..=1);
        chamber.to.y += 1;
        site.carve_area(chamber, Terrain::Floor);
        if chamber.height() == 5 {
            let is_pier = |pos: &Pos| {
                (pos.x - chamber.from.x) % 2 == 1 && [chamber.from.y, chamber.to.y].contains(&pos.y)
            };
            chamber.squares().filter(is_pier).for_each(|pos| site.carve(pos, Terrain::Wall));
        }
        for next in [Direction::East, Direction::South].map(|way| cell.step(way)) {
            if built.contains(&next) && rng.happens(Percent(70)) {
                site.carve_area(Area { from: centre(*cell), to: centre(next) }, Terrain::Floor);
            }
        }
    }
}

/// Halls that share their walls, by halving the whole level again and again.
fn citadel(site: &mut Site, area: Area, rng: &mut Rng) {
    let (mut first, mut second) = (area, area);
    let is_hall = area.width() <= 18 && area.height() <= 8 && rng.happens(Percent(60));
    if area.width() >= 15 && area.width() > area.height() * 2 && !is_hall {
        let wall = rng.within(area.from.x + 6..=area.to.x - 6);
        (first.to.x, second.from.x) = (wall - 1, wall + 1);
    } else if area.height() >= 8 && !is_hall {
        let wall = rng.within(area.from.y + 3..=area.to.y - 3);
        (first.to.y, second.from.y) = (wall - 1, wall + 1);
    } else {
        if rng.happens(Percent(82)) {
            site.carve_area(area, Terrain::Floor);
            let colonnade = area.grown(-2, -1);
            let is_column = |pos: &Pos| {
                (pos.x - colonnade.from.x) % 3 == 0
                    && [colonnade.from.y, colonnade.to.y].contains(&pos.y)
            };
            if area.height() >= 5 && area.width() >= 10 {
                colonnade
                    .squares()
                    .filter(is_column)
                    .for_each(|pos| site.carve(pos, Terrain::Pillar));
            }
        }
        return;
    }
    citadel(site, first, rng);
    citadel(site, second, rng);
}

/// Each patch grows outward over the floor from one square. Deep water gets a shallow rim.
pub fn spread_patches(region: &Region, site: &mut Site, rng: &mut Rng) {
    for (terrain, count) in &region.patches {
        for _ in 0..count.roll(rng) {
            let mut patch =
                Vec::from_iter(rng.pick(&site.squares(|terrain| terrain == Terrain::Floor)));
            let tries = match terrain {
                Terrain::Pillar => 0,
                Terrain::Rubble => 8,
                _ => rng.within(25..=70),
            };
            for _ in 0..tries {
                // Cells are tall, so a patch has to grow sideways to look round.
                let way = rng.pick(
                    &[&Direction::STRAIGHT[..], &[Direction::West, Direction::East]].concat(),
                );
                let next = rng.pick(&patch).zip(way).map(|(pos, way)| pos.step(way));
                patch.extend(next.filter(|next| {
                    site.at(*next) == Terrain::Floor
                        && site.can_carve(*next)
                        && !patch.contains(next)
                }));
            }
            patch.iter().for_each(|pos| site.carve(*pos, *terrain));
            for shore in
                patch.iter().flat_map(|pos| pos.sides()).filter(|_| *terrain == Terrain::Water)
            {
                if site.at(shore) == Terrain::Floor {
                    site.carve(shore, Terrain::Shallows);
                }
            }
        }
    }
}
