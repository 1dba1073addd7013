//! The sorts of table that have ids.

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

/// The name of a `[[table]]`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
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
    Feature,
    Family,
    Talk,
    Secret,
    Ending,
    Region,
    Piece,
    Counter,
    Event,
    Faction,
    Hero,
    Deal,
    Substance,
    Perk,
    Property,
    Encounter,
}

impl Sort {
    /// A legend names these without saying which it means, so they share their ids.
    pub const KINDS: [Self; 5] =
        [Self::Object, Self::Monster, Self::Trap, Self::Fountain, Self::Feature];

    pub fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }
}
