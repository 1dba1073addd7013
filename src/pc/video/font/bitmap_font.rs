//! A font of dots, and fitting it to a cell of another size.

use std::ops::Range;

use super::cell::{Bitmap, DOTS, must_join};
use crate::{base::cp437::Glyph, pc::video::adapter::Size};

/// A font that is short of the cell by no more than this is centred in it, and not stretched.
const SLACK: usize = 4;

pub struct BitmapFont {
    cell: Size,
    /// By code. Each line takes whole bytes, with its leftmost dot in the first one's top bit.
    glyphs: Vec<Option<Vec<u8>>>,
}

impl BitmapFont {
    /// As it lay in a video ROM or a DOS font file: 256 glyphs and nothing else.
    pub fn of_dump(file: &[u8]) -> Option<Self> {
        let height = [8, 14, 16].into_iter().find(|height| file.len() == 256 * height)?;
        Some(Self::in_order(Size::new(DOTS, height), file))
    }

    pub fn in_order(cell: Size, dots: &[u8]) -> Self {
        let mut font = Self { cell, glyphs: vec![None; 256] };
        for (glyph, dots) in Glyph::all().zip(dots.chunks(cell.width.div_ceil(8) * cell.height)) {
            font.set(glyph, dots);
        }
        font
    }

    /// A blank is taken for a glyph that was never drawn.
    pub fn set(&mut self, glyph: Glyph, dots: &[u8]) {
        if dots.iter().any(|byte| *byte != 0) {
            self.glyphs[usize::from(glyph.0)] = Some(dots.to_vec());
        }
    }

    pub fn has(&self, glyph: Glyph) -> bool {
        self.glyphs[usize::from(glyph.0)].is_some()
    }

    pub fn fitted(&self, height: usize) -> Vec<Option<Bitmap>> {
        let can_join = self.cell == Size::new(DOTS, height)
            && Glyph::all().filter(|glyph| must_join(*glyph)).all(|glyph| self.has(glyph));
        let lines = shares(self.lines_to_keep(height), height);
        let columns = shares(0..self.cell.width, DOTS);
        let fitted = |glyph: Glyph| {
            let mut bitmap = Bitmap::default();
            for (bits, lines) in bitmap.iter_mut().zip(&lines) {
                let is_lit = |columns: &Range<usize>| {
                    lines
                        .clone()
                        .any(|line| columns.clone().any(|column| self.is_lit(glyph, column, line)))
                };
                *bits =
                    columns.iter().fold(0, |bits, columns| bits << 1 | u8::from(is_lit(columns)));
            }
            bitmap
        };
        let is_usable = |glyph| self.has(glyph) && (can_join || !must_join(glyph));
        Glyph::all().map(|glyph| is_usable(glyph).then(|| fitted(glyph))).collect()
    }

    fn is_lit(&self, glyph: Glyph, column: usize, line: usize) -> bool {
        let byte = line * self.cell.width.div_ceil(8) + column / 8;
        let dots = self.glyphs[usize::from(glyph.0)].as_ref();
        dots.is_some_and(|dots| dots[byte] & 0x80 >> (column % 8) != 0)
    }

    /// A font that is too tall gives up the lines that its letters leave blank, before it is squeezed.
    fn lines_to_keep(&self, height: usize) -> Range<usize> {
        let is_inked = |line: &usize| {
            let mut letters = (0..=127).filter(u8::is_ascii_alphanumeric).map(Glyph);
            letters
                .any(|glyph| (0..self.cell.width).any(|column| self.is_lit(glyph, column, *line)))
        };
        let all = 0..self.cell.height;
        // A large font that divides evenly comes out best whole.
        if self.cell.width > DOTS && self.cell.height.is_multiple_of(height) {
            return all;
        }
        let first = all.clone().find(is_inked).unwrap_or(0);
        let end = all.clone().rfind(is_inked).map_or(all.end, |last| last + 1);
        let mut kept = all;
        while kept.len() > height && kept != (first..end) {
            if first - kept.start > kept.end - end {
                kept.start += 1;
            } else {
                kept.end -= 1;
            }
        }
        kept
    }
}

/// For each of the cell's lines or columns, those of the font that show in it.
fn shares(from: Range<usize>, count: usize) -> Vec<Range<usize>> {
    let spare = count.checked_sub(from.len()).filter(|spare| *spare <= SLACK);
    let share = |at: usize| match spare {
        Some(spare) => {
            let inside = |at: usize| from.start + at.saturating_sub(spare / 2).min(from.len());
            inside(at)..inside(at + 1)
        }
        None => {
            let edge = |at: usize| from.start + at * from.len() / count;
            edge(at)..edge(at + 1).max(edge(at) + 1)
        }
    };
    (0..count).map(share).collect()
}
