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

/// It has no squares until something is spilled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spills(Grid<Square>);

impl Spills {
    pub fn get(&self, pos: Pos, layer: Layer) -> Option<Patch> {
        self.0.get(pos)?.layers[layer as usize]
    }

    /// Nothing has ever been spilled.
    pub fn is_empty(&self) -> bool {
        self.0.width() == 0
    }

    /// From the floor up.
    pub fn at(&self, pos: Pos) -> impl Iterator<Item = Patch> + use<> {
        self.0.get(pos).map_or([None; 2], |square| square.layers).into_iter().flatten()
    }

    pub fn has(&self, pos: Pos, kind: SubstanceId) -> bool {
        self.at(pos).any(|patch| patch.kind == kind)
    }

    pub fn all(&self) -> impl Iterator<Item = (Pos, Patch)> {
        let wet = self.0.squares_where(|square| square.layers.iter().any(Option::is_some));
        wet.flat_map(|pos| self.at(pos).map(move |patch| (pos, patch)))
    }

    pub fn put(&mut self, map: &Grid<Terrain>, pos: Pos, layer: Layer, patch: Patch) {
        if self.is_empty() {
            self.0 = map.like(Square::default());
        }
        self.0[pos].layers[layer as usize] = Some(patch);
    }

    /// Takes away those on a square that suit.
    pub fn remove(&mut self, pos: Pos, suits: impl Fn(Layer, SubstanceId) -> bool) {
        let patches = self.0.get_mut(pos).into_iter().flat_map(|square| &mut square.layers);
        for (layer, patch) in [Layer::Floor, Layer::Air].into_iter().zip(patches) {
            patch.take_if(|patch| suits(layer, patch.kind));
        }
    }

    /// `change` returns whether the patch stays.
    pub fn retain(&mut self, change: impl Fn(&mut Patch) -> bool) {
        for patch in self.0.values_mut().flat_map(|square| &mut square.layers) {
            patch.take_if(|patch| !change(patch));
        }
    }

    pub fn remember(&mut self, pos: Pos) {
        if let Some(square) = self.0.get_mut(pos) {
            let lasting = square.layers.into_iter().flatten().find(|patch| patch.turns.is_none());
            square.remembered = lasting.map(|patch| patch.kind);
        }
    }

    pub fn remembered(&self, pos: Pos) -> Option<SubstanceId> {
        self.0.get(pos)?.remembered
    }

    /// Those that have a substance, or had one when they were last seen.
    pub fn squares(&self) -> impl Iterator<Item = Pos> {
        self.0.squares_where(|square| *square != Square::default())
    }

    pub fn fits(&self, map: &Grid<Terrain>) -> bool {
        let size = (self.0.width(), self.0.height());
        self.0.is_whole() && [(0, 0), (map.width(), map.height())].contains(&size)
    }
}
