//! Which stretches of a line need drawing again.

use std::ops::{BitOr, BitOrAssign, Range};

/// Wider than the glow reaches, and few enough to a line to fit one word.
pub const DOTS_PER_TILE: usize = 20;

/// A bit to each tile of a line.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tiles(u64);

impl Tiles {
    pub const NONE: Self = Self(0);

    pub fn only(tile: usize) -> Self {
        Self(1 << tile)
    }

    pub fn has(self, tile: usize) -> bool {
        self.0 >> tile & 1 != 0
    }

    pub fn any_of(all: &[Self]) -> Self {
        all.iter().copied().fold(Self::NONE, Self::bitor)
    }

    pub fn with_neighbours(self) -> Self {
        Self(self.0 << 1 | self.0 | self.0 >> 1)
    }

    /// The dots of each unbroken run. The last may end past the line's end.
    pub fn runs(self) -> impl Iterator<Item = Range<usize>> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| bits.trailing_zeros())?;
            let end = first + (bits >> first).trailing_ones();
            bits &= u64::MAX.unbounded_shl(end);
            Some(first as usize * DOTS_PER_TILE..end as usize * DOTS_PER_TILE)
        })
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Tiles {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
