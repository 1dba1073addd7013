//! TrueType outlines, rasterised into cells of eight dots.

use fontdue::Font;

use super::cell::{Bitmap, DOTS, TALLEST_CELL};

/// For a font that was made for the cell.
pub fn exact(font: &Font, character: char, height: usize) -> Bitmap {
    let (metrics, coverage) = font.rasterize(character, height as f32);
    let top = height - metrics.ymin as usize - metrics.height;
    let mut bitmap = Bitmap::default();
    for (index, _) in coverage.iter().enumerate().filter(|(_, cover)| **cover >= 128) {
        bitmap[top + index / metrics.width] |= 0x80 >> metrics.xmin >> (index % metrics.width);
    }
    bitmap
}

/// Stretches a glyph of any font over the cell. `None` if the font lacks it or is damaged.
pub fn fitted(font: &Font, character: char, height: usize) -> Option<Bitmap> {
    /// Lines rasterised for each line of the cell.
    const FINENESS: f32 = 8.0;
    /// Under a half, so that the hairlines of a light face survive.
    const LIT_FROM: f32 = 0.38;
    let line = font.horizontal_line_metrics(1.0).filter(|_| font.has_glyph(character))?;
    let fine_height = height as f32 * FINENESS;
    let size = fine_height / (line.ascent - line.descent);
    if !(1.0..8.0 * fine_height).contains(&size) {
        return None;
    }
    // A damaged font often loads well and then asks for a glyph of gigabytes.
    let metrics = font.metrics(character, size);
    let is_sane = |extent: f32| extent.abs() <= 4.0 * fine_height;
    let (bounds, advance) = (metrics.bounds, metrics.advance_width);
    if ![bounds.xmin, bounds.ymin, bounds.width, bounds.height, advance].into_iter().all(is_sane) {
        return None;
    }
    let (metrics, coverage) = font.rasterize(character, size);
    // Narrow letters of a proportional font are centred, and wide ones squeezed.
    let fine_width = advance.max(font.metrics('0', size).advance_width).max(DOTS as f32);
    let left = metrics.xmin as f32 + (fine_width - advance) / 2.0;
    let top = (line.ascent * size / FINENESS).round() * FINENESS
        - (metrics.ymin as f32 + metrics.height as f32);
    let dot_width = fine_width / DOTS as f32;
    let mut light = [[0.0; DOTS]; TALLEST_CELL];
    for (index, cover) in coverage.iter().enumerate() {
        let dot = (left + (index % metrics.width) as f32 + 0.5) / dot_width;
        let line = (top + (index / metrics.width) as f32) / FINENESS;
        if (0.0..DOTS as f32).contains(&dot) && (0.0..height as f32).contains(&line) {
            light[line as usize][dot as usize] += f32::from(*cover) / 255.0 / dot_width / FINENESS;
        }
    }
    let bitmap =
        light.map(|line| line.iter().fold(0, |bits, dot| bits << 1 | u8::from(*dot >= LIT_FROM)));
    (character.is_whitespace() || bitmap != Bitmap::default()).then_some(bitmap)
}
