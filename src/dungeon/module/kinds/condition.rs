//! States of a body.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

/// Something that wears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Condition {
    Haste,
    Slow,
    Poison,
    Confusion,
    Blindness,
    Sleep,
    Fear,
    Hold,
    Invisibility,
    Telepathy,
    Mending,
}

impl Condition {
    pub fn is_ailment(self) -> bool {
        !matches!(self, Self::Haste | Self::Invisibility | Self::Telepathy | Self::Mending)
    }
}
