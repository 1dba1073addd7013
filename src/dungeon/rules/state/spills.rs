//! The substances on a level.

use serde::{Deserialize, Serialize};

use crate::{
    base::grid::{Grid, Pos},
    dungeon::module::{Layer, SubstanceId, Terrain},
};

/// A substance on one square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub kind: SubstanceId,
    /// `None` is for good.
    pub turns: Option<u8>,
    /// The further squares that it will spread over.
    pub spare: u8,
    /// The player has had no key since it was laid, so it does nothing yet.
    #[serde(skip)]
    pub is_fresh: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Square {
    /// In the order of `Layer`.
    layers: [Option<Patch>; 2],
    /// What the hero last saw there, if it was there for good.
    remembered: Option<SubstanceId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Grid<Square>", into = "Grid<Square>")]
pub struct Spills {
    /// It has no squares until something is spilled.
    grid: Grid<Square>,
    /// The squares that anything has lain on, in reading order. On most levels they are few.
    touched: Vec<Pos>,
    changes: u64,
}

impl From<Grid<Square>> for Spills {
    fn from(grid: Grid<Square>) -> Self {
        let is_touched = |pos: &Pos| grid.get(*pos).is_some_and(|it| *it != Square::default());
        Self { touched: grid.positions().filter(is_touched).collect(), grid, changes: 0 }
    }
}

impl From<Spills> for Grid<Square> {
    fn from(spills: Spills) -> Self {
        spills.grid
    }
}

impl Spills {
    pub fn get(&self, pos: Pos, layer: Layer) -> Option<Patch> {
        self.grid.get(pos)?.layers[layer as usize]
    }

    /// How often a patch has come or gone.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// From the floor up.
    pub fn at(&self, pos: Pos) -> impl Iterator<Item = Patch> + use<> {
        self.grid.get(pos).map_or([None; 2], |square| square.layers).into_iter().flatten()
    }

    pub fn has(&self, pos: Pos, kind: SubstanceId) -> bool {
        self.at(pos).any(|patch| patch.kind == kind)
    }

    pub fn all(&self) -> impl Iterator<Item = (Pos, Patch)> {
        self.touched.iter().flat_map(|pos| self.at(*pos).map(|patch| (*pos, patch)))
    }

    pub fn put(&mut self, map: &Grid<Terrain>, pos: Pos, layer: Layer, patch: Patch) {
        if self.grid.width() == 0 {
            self.grid = map.like(Square::default());
        }
        self.grid[pos].layers[layer as usize] = Some(patch);
        if let Err(place) = self.touched.binary_search_by_key(&(pos.y, pos.x), |it| (it.y, it.x)) {
            self.touched.insert(place, pos);
        }
        self.changes += 1;
    }

    /// Takes away those on a square that suit.
    pub fn remove(&mut self, pos: Pos, suits: impl Fn(Layer, SubstanceId) -> bool) {
        let patches = self.grid.get_mut(pos).into_iter().flat_map(|square| &mut square.layers);
        for (layer, patch) in [Layer::Floor, Layer::Air].into_iter().zip(patches) {
            self.changes += u64::from(patch.take_if(|patch| suits(layer, patch.kind)).is_some());
        }
    }

    /// `change` returns whether the patch stays.
    pub fn retain(&mut self, change: impl Fn(&mut Patch) -> bool) {
        for pos in &self.touched {
            for patch in &mut self.grid[*pos].layers {
                self.changes += u64::from(patch.take_if(|patch| !change(patch)).is_some());
            }
        }
    }

    pub fn remember(&mut self, pos: Pos) {
        if let Some(square) = self.grid.get_mut(pos) {
            let lasting = square.layers.into_iter().flatten().find(|patch| patch.turns.is_none());
            square.remembered = lasting.map(|patch| patch.kind);
        }
    }

    pub fn remembered(&self, pos: Pos) -> Option<SubstanceId> {
        self.grid.get(pos)?.remembered
    }

    /// Those that have a substance, or had one when they were last seen.
    pub fn squares(&self) -> impl Iterator<Item = Pos> {
        self.touched.iter().copied().filter(|pos| self.grid[*pos] != Square::default())
    }

    pub fn fits(&self, map: &Grid<Terrain>) -> bool {
        let size = (self.grid.width(), self.grid.height());
        self.grid.is_whole() && [(0, 0), (map.width(), map.height())].contains(&size)
    }
}
