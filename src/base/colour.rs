//! The sixteen colours of text mode.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray, VariantNames};

/// In the order of the RGBI signal: blue is bit 0, green 1, red 2 and intensity 3.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Colour {
    #[default]
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    /// IBM's manuals and most programs call it light gray.
    #[strum(to_string = "gray", serialize = "light-gray")]
    Gray,
    DarkGray,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

impl Colour {
    /// Takes the low four bits.
    pub fn from_bits(bits: u8) -> Self {
        <Self as VariantArray>::VARIANTS[usize::from(bits & 0x0F)]
    }

    pub fn dimmed(self) -> Self {
        Self::from_bits(self as u8 & 0x07)
    }

    pub fn brightened(self) -> Self {
        Self::from_bits(self as u8 | 0x08)
    }

    /// In quarters of a full block, for showing it as a shade in mono.
    pub fn lightness(self) -> usize {
        match self {
            Self::Black => 0,
            Self::Blue | Self::DarkGray => 1,
            Self::Gray => 3,
            _ if self.is_bright() => 4,
            _ => 2,
        }
    }

    pub fn is_bright(self) -> bool {
        self as u8 > Self::DarkGray as u8
    }
}
