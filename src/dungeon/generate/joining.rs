//! Making one level out of whatever was carved.
//!
//! Everything is joined edge to edge, never corner to corner, because nobody could strike across
//! a corner. No hidden door is ever the only way anywhere that matters.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::site::Site;
use crate::{
    base::{
        dice::{Percent, Rng},
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::module::{Method, Terrain},
};

/// A pocket smaller than this is filled in instead of being given a tunnel.
const SMALLEST_POCKET: usize = 6;
/// A shortcut has to save at least this many steps.
const WORTH_A_SHORTCUT: u16 = 20;

/// `None` if some part cannot be reached.
pub fn join(site: &mut Site, method: Method, rng: &mut Rng) -> Option<()> {
    fill_pockets(site);
    let clues = open_gates(site);
    let mut joined = site.terrain.like(false);
    let mut next = rng.pick(&site.squares(Terrain::is_walkable))?;
    loop {
        spread(site, next, &mut joined);
        if site.squares(Terrain::is_walkable).iter().all(|pos| joined[*pos]) {
            break;
        }
        next = tunnel(site, &joined)?;
    }
    let shortcuts = add_shortcuts(site, rng);
    let has_doors = matches!(method, Method::Rooms | Method::Halls | Method::Citadel);
    for pos in site.squares(|terrain| terrain == Terrain::Passage) {
        if has_doors && is_doorway(site, pos) {
            site.carve(
                pos,
                if rng.happens(Percent(70)) { Terrain::Door } else { Terrain::OpenDoor },
            );
        }
    }
    if !matches!(method, Method::Rooms | Method::Halls) {
        site.squares(|terrain| terrain == Terrain::Passage)
            .into_iter()
            .for_each(|pos| site.carve(pos, Terrain::Floor));
    }
    // Only the last shortcut is sure to have no other that depends on it.
    if let Some((door, ends)) = shortcuts
        .last()
        .filter(|(door, _)| site.at(*door).is_walkable() && rng.happens(Percent(50)))
    {
        hide_shortcut(site, *door, *ends);
    }
    clues.into_iter().for_each(|pos| site.carve(pos, Terrain::Scrapes));
    Some(())
}

/// Marks all that can be walked to from `start`, and returns what was new.
fn spread(site: &Site, start: Pos, marked: &mut Grid<bool>) -> Vec<Pos> {
    let (mut found, mut done) = (vec![start], 0);
    marked[start] = true;
    while let Some(pos) = found.get(done).copied() {
        done += 1;
        for next in pos
            .sides()
            .into_iter()
            .filter(|next| site.at(*next).is_walkable() && !site.is_reserved(*next))
        {
            if !std::mem::replace(&mut marked[next], true) {
                found.push(next);
            }
        }
    }
    found
}

fn fill_pockets(site: &mut Site) {
    let mut marked = site.terrain.like(false);
    for pos in site.squares(Terrain::is_walkable) {
        let pocket = if marked[pos] { Vec::new() } else { spread(site, pos, &mut marked) };
        if pocket.len() < SMALLEST_POCKET {
            let filling = pocket
                .iter()
                .flat_map(|pos| pos.sides())
                .map(|pos| site.at(pos))
                .find(|terrain| terrain.is_gap());
            pocket.into_iter().for_each(|pos| site.carve(pos, filling.unwrap_or(Terrain::Wall)));
        }
    }
}

/// Clears the square outside each gate of each piece, and returns those that need a clue.
fn open_gates(site: &mut Site) -> Vec<Pos> {
    let mut clues = Vec::new();
    for (corner, piece) in site.pieces.clone() {
        for gate in piece.drawing.gates().map(|gate| gate + corner) {
            let Some(outside) = gate.sides().into_iter().find(|pos| site.can_carve(*pos)) else {
                continue;
            };
            lay_way(site, outside);
            clues.extend((site.at(gate) == Terrain::HiddenDoor).then_some(outside));
        }
    }
    clues
}

fn lay_way(site: &mut Site, pos: Pos) {
    match site.at(pos) {
        gap if gap.is_gap() => site.carve(pos, Terrain::Bridge),
        Terrain::Pillar => site.carve(pos, Terrain::Floor),
        Terrain::Wall => site.carve(pos, Terrain::Passage),
        _ => {}
    }
}

/// Digs the cheapest way from the joined part to any other, and returns a square of it.
fn tunnel(site: &mut Site, joined: &Grid<bool>) -> Option<Pos> {
    // Walls beside a floor are dear, so that a tunnel goes through them and not along them.
    let cost = |pos: Pos| match site.at(pos) {
        Terrain::Wall if pos.neighbours().iter().any(|near| site.at(*near) == Terrain::Floor) => 8,
        Terrain::Wall => 2,
        Terrain::Pillar | Terrain::Water | Terrain::Chasm => 5,
        _ => 1_u32,
    };
    let mut came_from: Grid<Option<Pos>> = joined.like(None);
    let mut open: BinaryHeap<_> =
        joined.positions().filter(|pos| joined[*pos]).map(|pos| Reverse((0, pos))).collect();
    let end = loop {
        let Reverse((spent, pos)) = open.pop()?;
        if !joined[pos] && site.at(pos).is_walkable() {
            break pos;
        }
        for next in pos.sides() {
            if site.can_carve(next) && !joined[next] && came_from[next].is_none() {
                came_from[next] = Some(pos);
                open.push(Reverse((spent + cost(next), next)));
            }
        }
    };
    std::iter::successors(Some(end), |pos| came_from[*pos]).for_each(|pos| lay_way(site, pos));
    Some(end)
}

/// Straight cuts between places that are close through the rock and far apart on foot. Returns
/// each one's first square and its two ends.
fn add_shortcuts(site: &mut Site, rng: &mut Rng) -> Vec<(Pos, [Pos; 2])> {
    let (starts, mut shortcuts, mut floods) = (site.squares(Terrain::is_walkable), Vec::new(), 0);
    for _ in 0..300 {
        let Some((start, way)) = rng.pick(&starts).zip(rng.pick(&Direction::STRAIGHT)) else {
            break;
        };
        let is_rock = |pos: &Pos| {
            site.can_carve(*pos)
                && site.at(*pos) == Terrain::Wall
                && flanks(*pos, way).iter().all(|side| site.is_untouched(*side))
        };
        let cut: Vec<Pos> = start.ray(way).take(9).take_while(is_rock).collect();
        let Some(end) = cut
            .last()
            .map(|last| last.step(way))
            .filter(|end| site.can_carve(*end) && site.at(*end).is_walkable())
        else {
            continue;
        };
        let steps =
            site.terrain.flood_until([start], |pos| site.at(pos).is_walkable(), end).steps(end);
        if steps.is_some_and(|steps| steps >= WORTH_A_SHORTCUT) {
            cut.iter().for_each(|pos| site.carve(*pos, Terrain::Passage));
            shortcuts.push((cut[0], [start, cut[0].step(way)]));
        }
        floods += 1;
        if shortcuts.len() == 4 || floods == 20 {
            break;
        }
    }
    shortcuts
}

fn hide_shortcut(site: &mut Site, door: Pos, ends: [Pos; 2]) {
    site.carve(door, Terrain::HiddenDoor);
    ends.into_iter().for_each(|pos| site.carve(pos, Terrain::Scrapes));
}

/// The two squares to either side of someone who faces `way`.
fn flanks(pos: Pos, way: Direction) -> [Pos; 2] {
    let (x, y) = way.offset();
    [Pos::new(pos.x + y, pos.y + x), Pos::new(pos.x - y, pos.y - x)]
}

fn is_doorway(site: &Site, pos: Pos) -> bool {
    let is_door = |pos: &Pos| {
        matches!(site.at(*pos), Terrain::Door | Terrain::OpenDoor | Terrain::HiddenDoor)
    };
    let opens = |way: &Direction| {
        let room = site.at(pos.step(*way));
        room.is_walkable()
            && room != Terrain::Passage
            && flanks(pos, *way).iter().all(|side| site.at(*side) == Terrain::Wall)
    };
    Direction::STRAIGHT.iter().any(opens) && !pos.sides().iter().any(is_door)
}
