//! The moves of weapons.

use strum::{Display, EnumString, VariantNames};

/// What a step does with a certain weapon in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Footwork {
    /// A step that closes a gap of one square strikes, and staggers.
    Lunge,
    /// A step away from enemies strikes them.
    Pass,
    /// A step from one side of an enemy to another strikes it.
    Circle,
    /// A step into an enemy strikes it, throws it back, and staggers it.
    Push,
    /// A step toward an enemy down a line strikes it, drags it in, and staggers it.
    Pull,
    /// A step into an enemy strikes it, changes places with it, and staggers it.
    Swap,
}

impl Footwork {
    /// Circling leaves the hero within reach, so it alone needs no rationing.
    pub fn takes_poise(self) -> bool {
        self != Self::Circle
    }
}
