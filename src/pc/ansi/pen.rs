//! The colours that `ESC[...m` sets.

use crate::{
    base::colour::Colour::{self, *},
    pc::video::Attribute,
};

/// ANSI counts red first, where the adapter counts blue first.
const COLOURS: [Colour; 8] = [Black, Red, Green, Brown, Blue, Magenta, Cyan, Gray];

#[derive(Clone, Copy)]
pub struct Pen {
    foreground: Colour,
    background: Colour,
    is_bold: bool,
    blinks: bool,
    is_reversed: bool,
    is_concealed: bool,
}

impl Pen {
    pub const PLAIN: Self = Self {
        foreground: Gray,
        background: Black,
        is_bold: false,
        blinks: false,
        is_reversed: false,
        is_concealed: false,
    };

    pub fn set(&mut self, numbers: &[u16]) {
        for &number in numbers {
            match number {
                0 => *self = Self::PLAIN,
                1 => self.is_bold = true,
                5 => self.blinks = true,
                7 => self.is_reversed = true,
                8 => self.is_concealed = true,
                30..=37 => self.foreground = COLOURS[usize::from(number - 30)],
                40..=47 => self.background = COLOURS[usize::from(number - 40)],
                // A later terminal's colour follows, whose numbers would pass for blink and bold.
                38 | 48 => break,
                _ => {}
            }
        }
    }

    pub fn attribute(self) -> Attribute {
        let (ink, paper) = match self.is_reversed {
            true => (self.background, self.foreground),
            false => (self.foreground, self.background),
        };
        let ink = match (self.is_concealed, self.is_bold) {
            (true, _) => paper,
            (false, true) => ink.brightened(),
            (false, false) => ink,
        };
        let attribute = Attribute::new(ink, paper);
        if self.blinks { attribute.blinking() } else { attribute }
    }
}
