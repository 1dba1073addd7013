//! One cell of the board, and its colours.

use std::ops::Range;

use super::view::{Ink, Mark};
use crate::{
    base::{colour::Colour, cp437::Glyph, direction::Direction},
    pc::video::{Attribute, CustomGlyph, EgaColour, Registers, font::Bitmap},
    ui::{Canvas, Emphasis},
};

/// On the EGA and the VGA, the colour whose register is set for the floor of the trail.
const DARK_FLOOR: Colour = Colour::Magenta;

/// Brown is so light that walls and the walker stand out less than they could.
pub fn set_palette(registers: &mut Registers) {
    const MAROON: EgaColour = EgaColour(0x20);
    registers.palette[DARK_FLOOR as usize] = MAROON;
}

/// What the adapter can draw with.
#[derive(Clone, Copy)]
pub struct Pen {
    pub is_mono: bool,
    pub can_load_glyphs: bool,
    /// The scan lines of a loaded glyph.
    pub lines: usize,
}

impl Pen {
    pub fn of(canvas: &Canvas) -> Self {
        let height = canvas.custom_glyph_height();
        let lines = height.unwrap_or(Bitmap::default().len());
        Self { is_mono: canvas.is_mono(), can_load_glyphs: height.is_some(), lines }
    }
}

pub struct Tile {
    pub dots: Bitmap,
    pub character: char,
    pub ink: Ink,
    pub floor: Colour,
    /// A wall runs along the cell's foot, and the character does not show it.
    pub is_underlined: bool,
}

impl Mark {
    pub fn character(self) -> char {
        match self {
            Self::Walker => '☻',
            Self::Exit => '⌂',
            Self::Route(Direction::North) => '↑',
            Self::Route(Direction::South) => '↓',
            Self::Route(Direction::West) => '←',
            Self::Route(_) => '→',
            Self::Trail => '•',
        }
    }
}

impl Tile {
    pub fn new(character: char, ink: Ink, floor: Colour) -> Self {
        let dots = Bitmap::default();
        Self { dots, character, ink, floor, is_underlined: false }
    }

    /// Lights the same dots on each of these lines.
    pub fn light(&mut self, lines: Range<usize>, dots: u8) {
        self.dots[lines].iter_mut().for_each(|line| *line |= dots);
    }

    pub fn put(&self, canvas: &mut Canvas, x: u16, y: u16) {
        let attribute = if canvas.is_mono() { self.in_mono() } else { self.in_colour(canvas) };
        if canvas.is_mono() && self.character == '☻' {
            // The boldest thing there is.
            canvas.put_raw(x, y, '☺', Attribute::REVERSE);
        } else if canvas.custom_glyph_height().is_some() {
            let stand_in = Glyph::or_question_mark(self.character);
            let glyph =
                CustomGlyph { dots: self.dots, stand_in, is_underlined: self.is_underlined };
            canvas.put_custom(x, y, glyph, attribute);
        } else {
            canvas.put_raw(x, y, self.character, attribute);
        }
    }

    fn in_colour(&self, canvas: &Canvas) -> Attribute {
        let colour = match self.ink {
            Ink::Post => canvas.visible(Colour::DarkGray, Colour::Black),
            Ink::Wall => Colour::White,
            Ink::HitWall => Colour::LightRed,
            Ink::Mark(Mark::Walker) => Colour::Yellow,
            Ink::Mark(Mark::Exit) => Colour::LightGreen,
            Ink::Mark(Mark::Route(_)) => Colour::LightBlue,
            Ink::Mark(Mark::Trail) => Colour::Brown,
        };
        let is_darkened = self.floor == Colour::Brown && canvas.custom_glyph_height().is_some();
        Attribute::new(colour, if is_darkened { DARK_FLOOR } else { self.floor })
    }

    fn in_mono(&self) -> Attribute {
        let emphasis = match self.ink {
            Ink::HitWall => Emphasis::Reversed,
            Ink::Post | Ink::Mark(Mark::Trail) => Emphasis::Normal,
            Ink::Wall | Ink::Mark(_) => Emphasis::Bright,
        };
        emphasis.attribute()
    }
}
