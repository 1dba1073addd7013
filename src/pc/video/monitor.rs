//! From an attribute byte to light.

use strum::{Display, EnumString, VariantArray};

use super::{
    adapter::Adapter,
    knobs::Knobs,
    memory::{Attribute, Cell, EgaColour, Spot, TopBit, Video},
};
use crate::base::colour::Colour;

/// As 0xRRGGBB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xFF_FFFF);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Each bit of `strong` adds AA to its channel, and each of `weak` 55. Blue is bit 0.
    fn mix(strong: u8, weak: u8) -> Self {
        let level = |bit: u8| u32::from((strong >> bit & 1) * 0xAA + (weak >> bit & 1) * 0x55);
        Self(level(2) << 16 | level(1) << 8 | level(0))
    }
}

/// The colour monitor that a CGA drives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Palette {
    #[default]
    Standard,
    /// As measured on IBM's own monitor.
    #[strum(serialize = "5153")]
    Ibm5153,
    /// Without the circuit that turns dark yellow into brown.
    Clone,
}

/// Some monitors showed colour 8 as colour 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum DarkGray {
    #[default]
    #[strum(to_string = "gray", serialize = "grey")]
    Gray,
    Black,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Phosphor {
    #[default]
    Green,
    Amber,
    White,
}

impl Phosphor {
    /// Normal and bright.
    fn glow(self) -> (Rgb, Rgb) {
        match self {
            Self::Green => (Rgb(0x08C72C), Rgb(0x34FF5D)),
            Self::Amber => (Rgb(0xC27A0A), Rgb(0xFFAE24)),
            Self::White => (Rgb(0xAFB3B0), Rgb(0xFFFDED)),
        }
    }
}

/// The glass before the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Crt {
    #[default]
    Off,
    Soft,
    Tube,
}

/// How the dots are spread over a window.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub crt: Crt,
    pub scanlines: bool,
    pub integer_scaling: bool,
    pub has_afterglow: bool,
}

const IBM_5153: [u32; 16] = [
    0x000000, 0x0000C4, 0x00C400, 0x00C4C4, 0xC40000, 0xC400C4, 0xC47E00, 0xC4C4C4, 0x4E4E4E,
    0x4E4EDC, 0x4EDC4E, 0x4EF3F3, 0xDC4E4E, 0xF34EF3, 0xF3F34E, 0xFFFFFF,
];

/// How one cell is lit in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellColours {
    pub foreground: Rgb,
    pub background: Rgb,
    pub underlined: bool,
    /// Blinking text in its dark half: only the background and the cursor show.
    pub hidden: bool,
}

/// The part of the machine's set-up that decides how its picture looks.
#[derive(Clone, Copy, Default)]
pub struct VideoSettings {
    pub adapter: Adapter,
    pub palette: Palette,
    pub dark_gray: DarkGray,
    pub phosphor: Phosphor,
    pub knobs: Knobs,
    pub look: Look,
}

/// The machine's picture at one moment.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub video: &'a Video,
    pub settings: VideoSettings,
}

impl Picture<'_> {
    /// As they are seen, in the order of text memory.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, Cell)> {
        Spot::all().map(|spot| {
            let mut cell = self.video.cell_with_badge(spot.index());
            if self.video.pointer == Some(spot) {
                cell.attribute = self.under_pointer(cell.attribute);
            }
            (spot, cell)
        })
    }

    /// The mask of a DOS mouse driver. On the MDA that would leave an underlined cell unmarked.
    fn under_pointer(&self, Attribute(bits): Attribute) -> Attribute {
        match self.settings.adapter {
            Adapter::Mda if bits & 0x77 == Attribute::REVERSE.0 => Attribute::NORMAL,
            Adapter::Mda => Attribute::REVERSE,
            _ => Attribute(bits & 0x77 ^ 0x77),
        }
    }

    pub fn border(&self) -> Rgb {
        self.through_knobs(match self.settings.adapter {
            Adapter::Mda => Rgb::BLACK,
            _ => self.colour(self.video.registers.border),
        })
    }

    fn through_knobs(&self, colour: Rgb) -> Rgb {
        let full = match self.settings.adapter {
            Adapter::Mda => self.settings.phosphor.glow().1,
            _ => Rgb::WHITE,
        };
        let [red, green, blue] = [0, 1, 2]
            .map(|at| self.settings.knobs.applied_to(colour.channels()[at], full.channels()[at]));
        Rgb(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn cell_colours(&self, Attribute(bits): Attribute) -> CellColours {
        let blinks = self.video.registers.top_bit == TopBit::Blink && bits & 0x80 != 0;
        let bits = if blinks { bits & 0x7F } else { bits };
        let is_mono = self.settings.adapter == Adapter::Mda;
        let (foreground, background) = if is_mono {
            self.mono(Attribute(bits))
        } else {
            (self.colour(Colour::from_bits(bits)), self.colour(Colour::from_bits(bits >> 4)))
        };
        CellColours {
            foreground: self.through_knobs(foreground),
            background: self.through_knobs(background),
            underlined: is_mono && bits & 0x07 == 0x01,
            hidden: blinks && !self.video.blinking_text_is_lit(),
        }
    }

    /// The MDA decodes only a few patterns; every other attribute is plain lit text.
    fn mono(&self, Attribute(bits): Attribute) -> (Rgb, Rgb) {
        let (normal, bright) = self.settings.phosphor.glow();
        let dim = Rgb(normal.0 >> 1 & 0x7F7F7F);
        let lit = if bits & 0x80 == 0 { normal } else { bright };
        match bits & 0x7F {
            0x00 | 0x08 => (Rgb::BLACK, Rgb::BLACK),
            0x70 => (Rgb::BLACK, lit),
            0x78 => (dim, lit),
            _ if bits & 0x08 != 0 => (bright, Rgb::BLACK),
            _ => (normal, Rgb::BLACK),
        }
    }

    fn colour(&self, colour: Colour) -> Rgb {
        if colour == Colour::DarkGray && self.settings.dark_gray == DarkGray::Black {
            return self.colour(Colour::Black);
        }
        if self.settings.adapter == Adapter::Cga {
            return self.rgbi(colour);
        }
        // A register that holds one of the sixteen usual colours shows the monitor's idea of it.
        let held = self.video.registers.palette[colour as usize];
        let usual = super::memory::Registers::default().palette;
        match usual.iter().position(|usual| *usual == held) {
            Some(index) => self.rgbi(Colour::from_bits(index as u8)),
            None => {
                let EgaColour(bits) = held;
                Rgb::mix(bits, bits >> 3)
            }
        }
    }

    fn rgbi(&self, colour: Colour) -> Rgb {
        let bits = colour as u8;
        match (self.settings.palette, colour) {
            (Palette::Ibm5153, _) => Rgb(IBM_5153[colour as usize]),
            (Palette::Standard, Colour::Brown) => Rgb(0xAA5500),
            _ => Rgb::mix(bits, if bits & 0x08 == 0 { 0 } else { 0b111 }),
        }
    }
}
