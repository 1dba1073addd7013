//! A level while it is being dug.

use crate::{
    base::{
        dice::Rng,
        grid::{Grid, Pos},
    },
    dungeon::module::{LEVEL_HEIGHT, LEVEL_WIDTH, Piece, Terrain},
};

/// The squares between any two pieces.
pub const GAP: i16 = 2;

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

    /// Where pieces may lie, with a way round them.
    pub const FOR_PIECES: Self = Self::INTERIOR.grown(-1, -1);

    pub fn around(centre: Pos) -> Self {
        Self { from: centre, to: centre }
    }

    pub const fn grown(self, x: i16, y: i16) -> Self {
        Self {
            from: Pos::new(self.from.x - x, self.from.y - y),
            to: Pos::new(self.to.x + x, self.to.y + y),
        }
    }

    pub const fn width(self) -> i16 {
        self.to.x - self.from.x + 1
    }

    pub const fn height(self) -> i16 {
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
    fn solid() -> Self {
        let terrain = Grid::filled(LEVEL_WIDTH, LEVEL_HEIGHT, Terrain::Wall);
        Self { reserved: terrain.like(false), terrain, pieces: Vec::new() }
    }

    /// Solid rock but for the pieces. `None` if one that must be built found no room.
    pub fn with_pieces(pieces: impl Iterator<Item = &'m Piece>, rng: &mut Rng) -> Option<Self> {
        let mut site = Self::solid();
        for piece in pieces {
            let drawn = &piece.drawing.terrain;
            let mut spots =
                (0..30).map(|_| Area::FOR_PIECES.somewhere(drawn.width(), drawn.height(), rng));
            match spots
                .find(|area| area.grown(GAP, GAP).squares().all(|pos| !site.is_reserved(pos)))
            {
                Some(area) => site.build(piece, area.from),
                None if piece.always => return None,
                None => {}
            }
        }
        Some(site)
    }

    /// Solid rock but for a block of pieces, whose corners are counted from the block's own.
    pub fn with_packed_pieces(block: &[(Pos, &'m Piece)], rng: &mut Rng) -> Self {
        let (mut width, mut height) = (1, 1);
        for (corner, piece) in block {
            width = width.max(corner.x + piece.drawing.terrain.width());
            height = height.max(corner.y + piece.drawing.terrain.height());
        }
        let (mut site, area) = (Self::solid(), Area::FOR_PIECES.somewhere(width, height, rng));
        for (corner, piece) in block {
            site.build(piece, *corner + area.from);
        }
        site
    }

    fn build(&mut self, piece: &'m Piece, corner: Pos) {
        let drawn = &piece.drawing.terrain;
        for inside in drawn.positions() {
            self.terrain[inside + corner] = drawn[inside];
            self.reserved[inside + corner] = true;
        }
        self.pieces.push((corner, piece));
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
