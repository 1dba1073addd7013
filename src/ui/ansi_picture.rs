//! An ANSI file as a still picture.

use ratatui::layout::Rect;

use super::Canvas;
use crate::{
    base::colour::Colour,
    pc::{
        ansi::{self, Change, Console},
        video::{Attribute, CELLS, Cell, Spot},
    },
};

pub struct AnsiPicture(Box<[Cell; CELLS]>);

impl AnsiPicture {
    /// The screen as it stands before it would first scroll, so that a tall picture keeps its top.
    pub fn of(file: &[u8]) -> Self {
        let (mut console, mut cells) = (Console::default(), Box::new([Cell::BLANK; CELLS]));
        let changes = ansi::before_end_of_file(file).iter().flat_map(|byte| console.feed(*byte));
        for change in changes.take_while(|change| !matches!(change, Change::Scroll(_))) {
            change.apply_to(&mut cells);
        }
        Self(cells)
    }

    /// As much of its top left corner as fits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let fits = |(spot, _): &(Spot, _)| spot.column < area.width && spot.row < area.height;
        for (spot, cell) in Spot::all().zip(self.0.iter()).filter(fits) {
            let (character, attribute) = match canvas.is_mono() {
                true => in_mono(*cell),
                false => (cell.glyph.char(), cell.attribute),
            };
            canvas.put_raw(area.x + spot.column, area.y + spot.row, character, attribute);
        }
    }
}

/// The MDA would light every colour alike and drop every background, so colours become shades.
fn in_mono(Cell { glyph, attribute: Attribute(bits) }: Cell) -> (char, Attribute) {
    const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];

    let (ink, paper) = (Colour::from_bits(bits), Colour::from_bits(bits >> 4).dimmed());
    let (front, back) = (ink.lightness(), paper.lightness());
    let lit = if ink.is_bright() { Attribute::BRIGHT } else { Attribute::NORMAL };
    let blend = |quarters: usize| {
        let shade = (front * quarters + back * (4 - quarters)).div_ceil(4);
        (SHADES[shade], Attribute::NORMAL)
    };
    let halves = |own: char, other: char| match (front, back) {
        _ if front.abs_diff(back) < 2 => blend(2),
        _ if front > back => (own, lit),
        _ => (other, Attribute::NORMAL),
    };
    let (character, attribute) = match glyph.char() {
        ' ' | '\u{a0}' => blend(0),
        '░' => blend(1),
        '▒' => blend(2),
        '▓' => blend(3),
        '█' if ink.is_bright() => ('█', lit),
        '█' => blend(4),
        '▀' => halves('▀', '▄'),
        '▄' => halves('▄', '▀'),
        '▌' => halves('▌', '▐'),
        '▐' => halves('▐', '▌'),
        _ if ink == paper => blend(0),
        letter if front < back => (letter, Attribute::REVERSE),
        letter => (letter, lit),
    };
    (character, if bits & 0x80 == 0 { attribute } else { attribute.blinking() })
}
