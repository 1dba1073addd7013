//! Pixel art, shown in half blocks.
//!
//! A picture is text with one letter to a pixel, in the order of the sixteen colours in
//! [`LETTERS`]. Two rows of pixels make one row of cells.

use super::Canvas;
use crate::{base::colour::Colour, pc::video::Attribute};

const LETTERS: &str = ".bgcrmnwdBGCRMYW";

/// A picture whose colours would run together in mono, and so is drawn twice.
pub struct Picture {
    pub colour: &'static str,
    /// In black, gray and white only. The MDA draws shades with a gap after every cell.
    pub mono: &'static str,
}

impl Picture {
    pub fn draw(&self, canvas: &mut Canvas, left: u16, top: u16) {
        draw(canvas, left, top, if canvas.is_mono() { self.mono } else { self.colour });
    }
}

pub fn draw(canvas: &mut Canvas, left: u16, top: u16, picture: &str) {
    let colour = |letter: char| Colour::from_bits(LETTERS.find(letter).unwrap_or(0) as u8);
    let rows: Vec<&str> = picture.lines().collect();
    for (y, pair) in (top..).zip(rows.chunks_exact(2)) {
        for (x, (upper, lower)) in (left..).zip(pair[0].chars().zip(pair[1].chars())) {
            put_dots(canvas, x, y, colour(upper), colour(lower));
        }
    }
}

pub fn put_dots(canvas: &mut Canvas, x: u16, y: u16, upper: Colour, lower: Colour) {
    let (glyph, attribute) =
        if canvas.is_mono() { mono_cell(upper, lower) } else { colour_cell(upper, lower) };
    canvas.put_raw(x, y, glyph, attribute);
}

/// Only the foreground can be bright, so the brighter pixel gets it.
fn colour_cell(upper: Colour, lower: Colour) -> (char, Attribute) {
    match (upper, lower) {
        (Colour::Black, Colour::Black) => (' ', Attribute::NORMAL),
        _ if upper == lower => ('█', Attribute::new(upper, Colour::Black)),
        _ if upper as u8 > lower as u8 => ('▀', Attribute::new(upper, lower.dimmed())),
        _ => ('▄', Attribute::new(lower, upper.dimmed())),
    }
}

fn mono_cell(upper: Colour, lower: Colour) -> (char, Attribute) {
    // Blue is what lies behind a dialog, which is black in mono.
    let lightness = |colour: Colour| if colour == Colour::Blue { 0 } else { colour.lightness() };
    let (upper, lower) = (lightness(upper), lightness(lower));
    let glyph = match (upper, lower) {
        (3.., 3..) => '█',
        (3.., _) => '▀',
        (_, 3..) => '▄',
        _ => [' ', '·', '░', '░', '▒'][upper + lower],
    };
    (glyph, if upper.max(lower) == 4 { Attribute::BRIGHT } else { Attribute::NORMAL })
}
