//! A level while it is being dug.

use crate::{
    base::{
        dice::Rng,
        grid::{Grid, Pos},
    },
    dungeon::module::{LEVEL_HEIGHT, LEVEL_WIDTH, Piece, Terrain},
};

/// Both corners are part of it.
#[derive(Clone, Copy)]
pub struct Area {
    pub from: Pos,
    pub to: Pos,
}

impl Area {
    pub const INTERIOR: Self = Self {
        from: Pos::new(1, 1),
        to: Pos::new(LEVEL_WIDTH as i16 - 2, LEVEL_HEIGHT as i16 - 2),
    };

    pub fn around(centre: Pos) -> Self {
        Self { from: centre, to: centre }
    }

    pub fn grown(self, x: i16, y: i16) -> Self {
        Self {
            from: Pos::new(self.from.x - x, self.from.y - y),
            to: Pos::new(self.to.x + x, self.to.y + y),
        }
    }

    pub fn width(self) -> i16 {
        self.to.x - self.from.x + 1
    }

    pub fn height(self) -> i16 {
        self.to.y - self.from.y + 1
    }

    pub fn squares(self) -> impl Iterator<Item = Pos> {
        (self.from.y..=self.to.y)
            .flat_map(move |y| (self.from.x..=self.to.x).map(move |x| Pos::new(x, y)))
    }

    /// A smaller area, somewhere inside this one.
    pub fn somewhere(self, width: i16, height: i16, rng: &mut Rng) -> Self {
        let x = rng.within(self.from.x..=self.to.x - width + 1);
        let y = rng.within(self.from.y..=self.to.y - height + 1);
        Self { from: Pos::new(x, y), to: Pos::new(x + width - 1, y + height - 1) }
    }
}

pub struct Site<'m> {
    pub terrain: Grid<Terrain>,
    /// The squares of set pieces, which nothing else may touch.
    reserved: Grid<bool>,
    /// Each with its top left corner.
    pub pieces: Vec<(Pos, &'m Piece)>,
}

impl<'m> Site<'m> {
    /// Solid rock but for the pieces. `None` if one that must be built found no room.
    pub fn with_pieces(pieces: impl Iterator<Item = &'m Piece>, rng: &mut Rng) -> Option<Self> {
        let terrain = Grid::filled(LEVEL_WIDTH, LEVEL_HEIGHT, Terrain::Wall);
        let mut site = Self { reserved: terrain.like(false), terrain, pieces: Vec::new() };
        for piece in pieces {
            let drawn = &piece.drawing.terrain;
            let spots = (0..30).map(|_| {
                Area::INTERIOR.grown(-1, -1).somewhere(drawn.width(), drawn.height(), rng)
            });
            let Some(area) = spots
                .into_iter()
                .find(|area| area.grown(2, 2).squares().all(|pos| !site.is_reserved(pos)))
            else {
                if piece.always { return None } else { continue }
            };
            for (pos, inside) in area.squares().zip(drawn.positions()) {
                site.terrain[pos] = drawn[inside];
                site.reserved[pos] = true;
            }
            site.pieces.push((area.from, piece));
        }
        Some(site)
    }

    pub fn at(&self, pos: Pos) -> Terrain {
        self.terrain.get(pos).copied().unwrap_or_default()
    }

    pub fn is_reserved(&self, pos: Pos) -> bool {
        self.reserved.get(pos) == Some(&true)
    }

    pub fn can_carve(&self, pos: Pos) -> bool {
        self.terrain.is_interior(pos) && !self.reserved[pos]
    }

    pub fn is_untouched(&self, pos: Pos) -> bool {
        self.at(pos) == Terrain::Wall && !self.is_reserved(pos)
    }

    pub fn carve(&mut self, pos: Pos, terrain: Terrain) {
        if self.can_carve(pos) {
            self.terrain[pos] = terrain;
        }
    }

    pub fn carve_area(&mut self, area: Area, terrain: Terrain) {
        area.squares().for_each(|pos| self.carve(pos, terrain));
    }

    /// The squares outside the pieces whose terrain suits.
    pub fn squares(&self, suits: impl Fn(Terrain) -> bool) -> Vec<Pos> {
        Area::INTERIOR
            .squares()
            .filter(|pos| !self.reserved[*pos] && suits(self.terrain[*pos]))
            .collect()
    }
}
