//! Finding room for `always` pieces by search, where chance has found none.

use std::{cmp::Reverse, collections::BTreeMap};

use super::site::{Area, GAP};
use crate::{
    base::{dice::Rng, grid::Pos},
    dungeon::module::{Depth, Module, Piece, Terrain},
};

/// Each piece is packed with a gap to its right and below it, which the last ones do not need.
const WIDTH: i16 = Area::FOR_PIECES.width() + GAP;
const HEIGHT: i16 = Area::FOR_PIECES.height() + GAP;
/// The search would take years over some sets of pieces, so it has only so many placings to try.
const PLACINGS_A_LEVEL: u32 = 20_000;
const PLACINGS_A_PLAN: u32 = 1_000_000;
const PLANS: u32 = 8;

/// For each row, the first column that is still free. No row is shorter than one below it: every
/// packing can be built as such a staircase.
type Staircase = [i16; HEIGHT as usize];

fn size(piece: &Piece) -> (i16, i16) {
    (piece.drawing.terrain.width() + GAP, piece.drawing.terrain.height() + GAP)
}

fn area(piece: &Piece) -> i32 {
    let (width, height) = size(piece);
    i32::from(width * height)
}

/// Each piece with its top left corner, counted from that of them all.
pub fn pack<'m>(pieces: &[&'m Piece]) -> Option<Vec<(Pos, &'m Piece)>> {
    pack_within(pieces, &mut { PLACINGS_A_LEVEL })
}

fn pack_within<'m>(pieces: &[&'m Piece], placings: &mut u32) -> Option<Vec<(Pos, &'m Piece)>> {
    let mut pieces = pieces.to_vec();
    pieces.sort_by_key(|piece| Reverse((area(piece), size(piece))));
    search(Staircase::default(), &pieces, placings)
}

fn search<'m>(
    taken: Staircase,
    pieces: &[&'m Piece],
    placings: &mut u32,
) -> Option<Vec<(Pos, &'m Piece)>> {
    if pieces.is_empty() {
        return Some(Vec::new());
    }
    let free: i32 = taken.iter().map(|column| i32::from(WIDTH - column)).sum();
    if pieces.iter().map(|piece| area(piece)).sum::<i32>() > free {
        return None;
    }
    for (index, piece) in pieces.iter().enumerate() {
        let (width, height) = size(piece);
        if index > 0 && size(pieces[index - 1]) == (width, height) {
            continue;
        }
        for y in (0..=HEIGHT - height).rev() {
            let (row, x) = (y as usize, taken[y as usize]);
            let is_step = row == 0 || taken[row - 1] > x;
            if !is_step || x + width > WIDTH {
                continue;
            }
            *placings = placings.checked_sub(1)?;
            let mut taken = taken;
            for column in &mut taken[..row + height as usize] {
                *column = (x + width).max(*column);
            }
            let others = [&pieces[..index], &pieces[index + 1..]].concat();
            if let Some(mut packed) = search(taken, &others, placings) {
                packed.push((Pos::new(x, y), piece));
                return Some(packed);
            }
        }
    }
    None
}

/// Deals the `always` pieces to depths at which they can be packed. It does without the others.
pub fn plan<'m>(module: &'m Module, rng: &mut Rng) -> Option<BTreeMap<Depth, Vec<&'m Piece>>> {
    let mut pieces = Vec::from_iter(module.pieces.iter().filter(|piece| piece.always));
    pieces.sort_by_cached_key(|piece| {
        (module.dug_depths(&piece.spawn.depths).len(), Reverse(area(piece)))
    });
    let mut placings = PLACINGS_A_PLAN;
    (0..PLANS).find_map(|_| {
        let mut plan: BTreeMap<Depth, Vec<&Piece>> = BTreeMap::new();
        for piece in &pieces {
            let mut depths = module.dug_depths(&piece.spawn.depths);
            rng.shuffle(&mut depths);
            let depth = depths.into_iter().find(|depth| {
                let together = [plan.get(depth).map_or(&[][..], Vec::as_slice), &[piece]].concat();
                let allowed = placings.min(PLACINGS_A_LEVEL);
                let mut left = allowed;
                let fits = pack_within(&together, &mut left).is_some();
                placings -= allowed - left;
                fits && together.iter().filter(|piece| brings_stairs(piece)).count() <= 1
            })?;
            plan.entry(depth).or_default().push(piece);
        }
        Some(plan)
    })
}

fn brings_stairs(piece: &Piece) -> bool {
    piece.drawing.find(Terrain::DownStairs).is_some()
}
