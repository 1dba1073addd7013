//! Classes of object, and orders for one.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::ids::ObjectId;

/// One object to each letter.
pub const PACK_SIZE: usize = 26;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Class {
    Weapon,
    Launcher,
    Ammo,
    #[strum(to_string = "armor", serialize = "armour")]
    Armor,
    Ring,
    Food,
    Potion,
    Scroll,
    Wand,
    #[default]
    Treasure,
}

impl Class {
    /// Shown as `[+a +b]`.
    pub fn does_damage(self) -> bool {
        matches!(self, Self::Weapon | Self::Launcher | Self::Ammo)
    }

    pub fn can_be_thrown(self) -> bool {
        matches!(self, Self::Weapon | Self::Potion)
    }

    pub fn is_gear(self) -> bool {
        matches!(self, Self::Weapon | Self::Launcher | Self::Armor | Self::Ring)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pick {
    Kind(ObjectId),
    /// One that could turn up at this depth.
    OfClass(Class),
    #[default]
    Any,
}

/// An order for an object.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loot {
    pub pick: Pick,
    pub count: Option<i32>,
    pub extra: i32,
    /// Gear is sure to have a property, and not to be cursed.
    pub is_rare: bool,
    /// Only in the hero's first pack.
    pub in_use: bool,
}

impl Loot {
    /// `None` if it is left to chance.
    pub fn kind(&self) -> Option<ObjectId> {
        if let Pick::Kind(id) = self.pick { Some(id) } else { None }
    }
}

impl From<Pick> for Loot {
    fn from(pick: Pick) -> Self {
        Self { pick, ..Self::default() }
    }
}
