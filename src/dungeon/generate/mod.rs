//! MORSETUP: digging and stocking a whole dungeon ahead of play.
//!
//! A dug level is made in this order: set pieces are laid down, a method digs around them, patches
//! of terrain are spread, everything is joined, and then it is stocked. To add a method, name it
//! in `module::Method` and carve it in `methods.rs`; it need not connect what it carves.

#[cfg(test)]
mod catalogue;

mod encounters;
mod joining;
mod methods;
mod packing;
mod site;
mod stocking;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::Arc};

use site::{Area, Site};
use stocking::Stocker;

use super::{
    module::{Depth, DrawingId, HeroId, Id, LevelId, Module, Piece, Terrain, compile},
    rules::{Game, Level},
};
use crate::base::{
    dice::{Rng, Seed},
    grid::Pos,
};

const ATTEMPTS: u32 = 40;
/// A seed that finds no room digs as this one does, so a module that digs on it digs on all.
pub const PROVEN_SEED: Seed = Seed(0);

#[derive(Debug, thiserror::Error)]
#[error(
    "level {depth} cannot be dug: its `always` pieces ({pieces}) do not fit on one level; make \
     them smaller or give them other depths"
)]
struct NoRoom {
    depth: u8,
    pieces: String,
}

/// With the module's first hero. `progress` is told of each level before it is dug.
pub fn new_game(
    module: Arc<Module>,
    seed: Seed,
    progress: impl FnMut(Depth),
) -> anyhow::Result<Game> {
    new_game_as(module, seed, HeroId::default(), progress)
}

pub fn new_game_as(
    module: Arc<Module>,
    seed: Seed,
    hero: HeroId,
    progress: impl FnMut(Depth),
) -> anyhow::Result<Game> {
    let module = compile::deal(module, seed)?;
    // A deal may have left fewer heroes than there were to choose from.
    let hero = Some(hero).filter(|hero| hero.exists_in(&module)).unwrap_or_default();
    let (first, others) =
        dungeon(&module, seed, progress).or_else(|_| dungeon(&module, PROVEN_SEED, |_| {}))?;
    Ok(Game::begin(module, seed, hero, first, others))
}

fn dungeon(
    module: &Module,
    seed: Seed,
    progress: impl FnMut(Depth),
) -> Result<(Level, Vec<Level>), NoRoom> {
    let rng = &mut Rng::new(seed, "pieces");
    levels(module, seed, plan_pieces(module, rng), progress)
        .or_else(|no_room| levels(module, seed, packing::plan(module, rng).ok_or(no_room)?, |_| {}))
}

fn levels(
    module: &Module,
    seed: Seed,
    mut plan: BTreeMap<Depth, Vec<&Piece>>,
    mut progress: impl FnMut(Depth),
) -> Result<(Level, Vec<Level>), NoRoom> {
    let mut dig = |id: LevelId| {
        let depth = module[id].depth;
        progress(depth);
        let mut rng = Rng::new(seed, &format!("level {}", id.0));
        let pieces = plan.remove(&depth).filter(|_| !module[id].is_branch).unwrap_or_default();
        let mut level = level(module, id, &pieces, &mut rng)?;
        level.spawns = module[id].spawns;
        level.is_undiggable = !module[id].is_diggable;
        Ok(level)
    };
    let first = dig(LevelId::FIRST)?;
    let others = module.level_ids().skip(1).map(dig).collect::<Result<_, _>>()?;
    Ok((first, others))
}

/// For each depth, the pieces that must be built and then those that may be.
fn plan_pieces<'m>(module: &'m Module, rng: &mut Rng) -> BTreeMap<Depth, Vec<&'m Piece>> {
    let mut plan: BTreeMap<Depth, Vec<&Piece>> = BTreeMap::new();
    let (mut certain, mut optional): (Vec<&Piece>, Vec<&Piece>) =
        module.pieces.iter().partition(|piece| piece.always);
    // Those with the least choice go first, and the others keep out of their way.
    certain.sort_by_key(|piece| module.dug_depths(&piece.spawn.depths).len());
    for piece in certain {
        let mut depths = module.dug_depths(&piece.spawn.depths);
        rng.shuffle(&mut depths);
        if let Some(depth) =
            depths.into_iter().min_by_key(|depth| plan.get(depth).map_or(0, Vec::len))
        {
            plan.entry(depth).or_default().push(piece);
        }
    }
    for depth in module.dug_depths(&(Depth(1)..=module.bottom)) {
        for _ in 0..module.region_of(LevelId(depth.0)).pieces.roll(rng) {
            let weighed = optional
                .iter()
                .enumerate()
                .map(|(index, piece)| (index, piece.spawn.frequency_at(depth)));
            if let Some(index) = rng.pick_weighted(&Vec::from_iter(weighed)) {
                let piece =
                    if optional[index].repeats { optional[index] } else { optional.remove(index) };
                plan.entry(depth).or_default().push(piece);
            }
        }
    }
    plan
}

fn level(module: &Module, id: LevelId, pieces: &[&Piece], rng: &mut Rng) -> Result<Level, NoRoom> {
    let depth = module[id].depth;
    if let Some(drawing) = &module[id].drawing {
        let entrance = drawing.entrance().unwrap_or_default();
        let level = Level::new(id, drawing.terrain.clone(), entrance);
        let mut stocker = Stocker::new(module, level, rng);
        stocker.furnish(DrawingId::Level(id), Pos::default(), 0);
        return Ok(stocker.level);
    }
    let region = module.region_of(id);
    for attempt in 0..ATTEMPTS {
        // Later attempts do without what may be in the way.
        let is_plain = attempt >= ATTEMPTS / 2;
        let Some(mut site) = Site::with_pieces(
            pieces.iter().copied().filter(|piece| piece.always || !is_plain),
            rng,
        ) else {
            continue;
        };
        methods::dig(region.method, &mut site, rng);
        if !is_plain {
            methods::spread_patches(region, &mut site, rng);
        }
        if joining::join(&mut site, region.method, rng).is_some()
            && let Some(level) = stocking::stock(module, id, site, rng)
        {
            return Ok(level);
        }
    }
    let certain = Vec::from_iter(pieces.iter().copied().filter(|piece| piece.always));
    packed_level(module, id, &certain, rng).ok_or_else(|| {
        let ids = Vec::from_iter(certain.iter().map(|piece| piece.id.as_str()));
        NoRoom { depth: depth.0, pieces: ids.join(", ") }
    })
}

/// For pieces that chance found no room for, or that left the method too little to dig.
fn packed_level(module: &Module, id: LevelId, pieces: &[&Piece], rng: &mut Rng) -> Option<Level> {
    let (corners, method) = (packing::pack(pieces)?, module.region_of(id).method);
    (0..ATTEMPTS).find_map(|attempt| {
        let mut site = Site::with_packed_pieces(&corners, rng);
        if attempt < ATTEMPTS / 2 {
            methods::dig(method, &mut site, rng);
        } else {
            site.carve_area(Area::INTERIOR, Terrain::Floor);
        }
        joining::join(&mut site, method, rng)?;
        stocking::stock(module, id, site, rng)
    })
}
