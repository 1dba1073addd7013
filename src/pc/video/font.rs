//! The character generator: TrueType outlines, rasterised into cells of eight dots.

use anyhow::{anyhow, ensure};
use fontdue::{Font, FontSettings};

use crate::base::cp437::Glyph;

const TALLEST_CELL: usize = 16;
const DOTS: i32 = 8;

/// A byte to each scan line, with the leftmost dot in bit 7.
pub type Bitmap = [u8; TALLEST_CELL];

/// Our own glyphs, and the player's font in front of them if there is one.
#[derive(Default)]
pub struct Typeface {
    players: Option<Font>,
}

impl Typeface {
    pub fn with_players_font(file: &[u8]) -> anyhow::Result<Self> {
        let font = Font::from_bytes(file, FontSettings::default())
            .map_err(|reason| anyhow!("it is not a TrueType or OpenType font ({reason})"))?;
        ensure!(
            Glyph::all().any(|glyph| font.has_glyph(glyph.char())),
            "it has no character of code page 437"
        );
        Ok(Self { players: Some(font) })
    }

    /// All 256 glyphs for cells of 8, 14 or 16 lines.
    pub fn bitmaps(&self, height: usize) -> Vec<Bitmap> {
        let file: &[u8] = match height {
            8 => include_bytes!(concat!(env!("OUT_DIR"), "/8x8.ttf")),
            14 => include_bytes!(concat!(env!("OUT_DIR"), "/8x14.ttf")),
            _ => include_bytes!(concat!(env!("OUT_DIR"), "/8x16.ttf")),
        };
        let ours = Font::from_bytes(file, FontSettings::default()).expect("built with the program");
        let bitmap = |glyph: Glyph| {
            // Lines and blocks must meet their neighbours to the dot, which only ours promise.
            let players = self.players.as_ref().filter(|_| !(0xB0..=0xDF).contains(&glyph.0));
            players
                .and_then(|font| fitted(font, glyph.char(), height))
                .unwrap_or_else(|| exact(&ours, glyph.char(), height))
        };
        Glyph::all().map(bitmap).collect()
    }
}

fn exact(font: &Font, character: char, height: usize) -> Bitmap {
    let (metrics, coverage) = font.rasterize(character, height as f32);
    let top = height - metrics.ymin as usize - metrics.height;
    let mut bitmap = Bitmap::default();
    for (index, _) in coverage.iter().enumerate().filter(|(_, cover)| **cover >= 128) {
        bitmap[top + index / metrics.width] |= 0x80 >> metrics.xmin >> (index % metrics.width);
    }
    bitmap
}

/// Stretches a glyph of any font over the cell. `None` if the font lacks it or is damaged.
fn fitted(font: &Font, character: char, height: usize) -> Option<Bitmap> {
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
    let mut light = [[0.0; DOTS as usize]; TALLEST_CELL];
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

#[cfg(test)]
mod tests {
    use super::*;

    const OUR_8X14: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/8x14.ttf"));

    #[test]
    fn every_glyph_comes_back_from_truetype_exactly_as_drawn() {
        for (height, art) in [
            (8, include_str!("../../../fonts/8x8.txt")),
            (14, include_str!("../../../fonts/8x14.txt")),
            (16, include_str!("../../../fonts/8x16.txt")),
        ] {
            let rows: Vec<_> = art.lines().filter(|line| line.starts_with(['.', '#'])).collect();
            for (code, bitmap) in Typeface::default().bitmaps(height).iter().enumerate() {
                for line in 0..height {
                    let drawn = rows[code / 8 * height + line].split(' ').nth(code % 8).unwrap();
                    let got = format!("{:08b}", bitmap[line]).replace('0', ".").replace('1', "#");
                    assert_eq!(got, drawn, "8x{height}, glyph {code:02X}, line {line}");
                }
            }
        }
    }

    #[test]
    fn no_two_glyphs_look_alike() {
        for height in [8, 14, 16] {
            let distinct =
                std::collections::BTreeSet::from_iter(Typeface::default().bitmaps(height));
            assert_eq!(distinct.len(), 254, "only 00, 20 and FF are alike, at 8x{height}");
        }
    }

    #[test]
    fn a_players_pixel_font_of_the_cells_size_is_kept_to_the_dot() {
        let players = Typeface::with_players_font(OUR_8X14).unwrap();
        assert_eq!(players.bitmaps(14), Typeface::default().bitmaps(14));
    }

    #[test]
    fn a_damaged_font_is_refused_or_still_gives_every_glyph() {
        let mut rng = crate::base::dice::Rng::new(crate::base::dice::Seed(1), "damage");
        for _ in 0..40 {
            let mut file = OUR_8X14.to_vec();
            for reach in [400, file.len() - 1, file.len() - 1] {
                file[rng.within(0..=reach)] = rng.within(0..=255);
            }
            if let Ok(face) = Typeface::with_players_font(&file) {
                assert_eq!(face.bitmaps(16).len(), 256);
            }
        }
    }
}
