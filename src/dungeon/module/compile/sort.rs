//! The sorts of table that have ids.

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

/// The name of a `[[table]]`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Sort {
    Object,
    Monster,
    Trap,
    Fountain,
    Family,
    Talk,
    Secret,
    Ending,
    Region,
    Piece,
}

impl Sort {
    /// A legend names these without saying which it means, so they share their ids.
    pub const KINDS: [Self; 4] = [Self::Object, Self::Monster, Self::Trap, Self::Fountain];

    pub fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }
}
