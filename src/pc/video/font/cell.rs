//! What the adapter holds of a glyph.

use crate::base::cp437::Glyph;

pub const TALLEST_CELL: usize = 16;
pub const DOTS: usize = 8;

/// A byte to each scan line, with the leftmost dot in bit 7.
pub type Bitmap = [u8; TALLEST_CELL];

/// Lines and blocks must meet their neighbours to the dot, which no stretched glyph does.
pub fn must_join(Glyph(code): Glyph) -> bool {
    (0xB0..=0xDF).contains(&code)
}
