//! Text memory and the adapter's registers.

use super::{
    adapter::{Beam, COLUMNS, ROWS},
    font::Bitmap,
};
use crate::base::{colour::Colour, cp437::Glyph};

pub const CELLS: usize = COLUMNS as usize * ROWS as usize;
/// The frames for which each is lit, and then dark.
const CURSOR_BLINK: u64 = 8;
const TEXT_BLINK: u64 = 16;

/// Foreground in the low four bits, background in the next three, and bit 7 on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribute(pub u8);

impl Attribute {
    pub const NORMAL: Self = Self(0x07);
    pub const BRIGHT: Self = Self(0x0F);
    pub const REVERSE: Self = Self(0x70);

    pub const fn new(foreground: Colour, background: Colour) -> Self {
        Self((background as u8) << 4 | foreground as u8)
    }

    pub const fn blinking(self) -> Self {
        Self(self.0 | 0x80)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: Glyph,
    pub attribute: Attribute,
}

impl Cell {
    pub const BLANK: Self = Self { glyph: Glyph::SPACE, attribute: Attribute::NORMAL };
}

/// What a program may load in place of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomGlyph {
    pub dots: Bitmap,
    /// Shown where no glyph can be loaded, and wherever the screen is taken as text.
    pub stand_in: Glyph,
    /// A terminal draws a line under the stand-in.
    pub is_underlined: bool,
}

/// A place on the text screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub column: u16,
    pub row: u16,
}

impl Spot {
    pub fn new(column: u16, row: u16) -> Option<Self> {
        (column < COLUMNS && row < ROWS).then_some(Self { column, row })
    }

    /// In the order of text memory.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Self { column, row }))
    }

    pub fn index(self) -> usize {
        usize::from(self.row * COLUMNS + self.column)
    }
}

/// What bit 7 of an attribute means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TopBit {
    #[default]
    Blink,
    BrightBackground,
}

/// One of the EGA's 64 colours, with the bits rgbRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EgaColour(pub u8);

/// What a program may set on the adapter, besides text memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Registers {
    pub cursor: Option<Spot>,
    pub top_bit: TopBit,
    pub border: Colour,
    /// Only the EGA and the VGA have these.
    pub palette: [EgaColour; 16],
}

impl Default for Registers {
    fn default() -> Self {
        let palette = [0, 1, 2, 3, 4, 5, 0x14, 7, 0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F];
        Self {
            cursor: None,
            top_bit: TopBit::Blink,
            border: Colour::Black,
            palette: palette.map(EgaColour),
        }
    }
}

/// CGA snow: the adapter wanted memory while the processor was writing to it, and drew the
/// processor's byte instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnowDot {
    pub beam: Beam,
    pub byte: u8,
}

#[derive(Clone)]
pub struct Video {
    pub cells: [Cell; CELLS],
    pub registers: Registers,
    /// By the code that each has borrowed.
    pub loaded_glyphs: [Option<CustomGlyph>; 256],
    /// Of the frame being drawn.
    pub snow: Vec<SnowDot>,
    /// Frames since power-on, which drive all blinking.
    pub frames: u64,
    /// The mouse's block. It and the badge lie over text memory, and are no part of it.
    pub pointer: Option<Spot>,
    /// A few words in the top right corner, from the machine itself.
    pub badge: &'static str,
}

impl Default for Video {
    fn default() -> Self {
        let registers = Registers::default();
        Self {
            cells: [Cell::BLANK; CELLS],
            registers,
            loaded_glyphs: [None; 256],
            snow: Vec::new(),
            frames: 0,
            pointer: None,
            badge: "",
        }
    }
}

impl Video {
    pub fn cursor_is_lit(&self) -> bool {
        (self.frames / CURSOR_BLINK).is_multiple_of(2)
    }

    pub fn blinking_text_is_lit(&self) -> bool {
        (self.frames / TEXT_BLINK).is_multiple_of(2)
    }

    /// Counted from the frame being drawn. `None` if nothing blinks.
    pub fn frames_to_next_blink(&self) -> Option<u64> {
        let text_blinks = self.registers.top_bit == TopBit::Blink
            && self.cells.iter().any(|cell| cell.attribute == cell.attribute.blinking());
        let period =
            self.registers.cursor.map(|_| CURSOR_BLINK).or(text_blinks.then_some(TEXT_BLINK))?;
        Some(self.frames.next_multiple_of(period) - self.frames)
    }

    /// As text, with a stand-in for a loaded glyph.
    pub(super) fn cell_with_badge(&self, index: usize) -> Cell {
        let cell = self.badge_cell(index).unwrap_or(self.cells[index]);
        let glyph = self.loaded_glyph(cell.glyph).map_or(cell.glyph, |it| it.stand_in);
        Cell { glyph, ..cell }
    }

    pub(super) fn loaded_glyph(&self, code: Glyph) -> Option<&CustomGlyph> {
        self.loaded_glyphs[usize::from(code.0)].as_ref()
    }

    /// With the code that it has borrowed.
    pub fn loaded_glyph_at(&self, spot: Spot) -> Option<(Glyph, &CustomGlyph)> {
        let code = self.cells[spot.index()].glyph;
        let loaded = self.loaded_glyph(code)?;
        self.badge_cell(spot.index()).is_none().then_some((code, loaded))
    }

    fn badge_cell(&self, index: usize) -> Option<Cell> {
        let end = usize::from(COLUMNS);
        if index >= end || self.badge.is_empty() {
            return None;
        }
        let column = (index + self.badge.len() + 2).checked_sub(end)?;
        let letter = column.checked_sub(1).and_then(|at| self.badge.as_bytes().get(at));
        let glyph = letter.map_or(Glyph::SPACE, |it| Glyph(*it));
        Some(Cell { glyph, attribute: Attribute::REVERSE })
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        let character = |index| self.cell_with_badge(index).glyph.char();
        (0..CELLS)
            .step_by(COLUMNS.into())
            .map(move |first| (first..first + usize::from(COLUMNS)).map(character).collect())
    }
}
