//! What a window shows, pixel by pixel.

use std::ops::Range;

use image::{Rgb, RgbImage};

pub struct Photo(pub RgbImage);

/// Columns and rows of pixels.
pub type Area = (Range<usize>, Range<usize>);

impl Photo {
    /// Reads the dump of a 24-bit screen, as laid out in X11's XWDFile.h.
    pub fn from_xwd(dump: &[u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]);
        let [header, width, height, bits, stride, colours] = [0, 4, 5, 11, 12, 19].map(field);
        Self(RgbImage::from_fn(width, height, |x, y| {
            let at = (header + 12 * colours + y * stride + x * bits / 8) as usize;
            Rgb([dump[at + 2], dump[at + 1], dump[at]])
        }))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.width() as usize, self.0.height() as usize)
    }

    /// The bounds of all that is not black.
    pub fn lit_area(&self) -> Option<Area> {
        let lit = || self.0.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [0; 3]);
        let (xs, ys) = (|| lit().map(|p| p.0 as usize), || lit().map(|p| p.1 as usize));
        Some((xs().min()?..xs().max()? + 1, ys().min()?..ys().max()? + 1))
    }

    /// Where an EGA's text cell lies in a 4:3 window. It has a border of two cells at each side, and five lines.
    pub fn cell(&self, column: usize, row: usize) -> Area {
        let (width, height) = self.size();
        let (x, y) = (|column| (column + 2) * width / 84, |row| (row * 14 + 5) * height / 360);
        (x(column)..x(column + 1), y(row)..y(row + 1))
    }

    pub fn light_in(&self, (xs, ys): Area) -> u32 {
        let pixels = ys.flat_map(|y| xs.clone().map(move |x| self.0[(x as u32, y as u32)]));
        pixels.flat_map(|pixel| pixel.0).map(u32::from).sum()
    }
}
