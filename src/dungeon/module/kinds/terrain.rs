//! What a square is made of.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray, VariantNames};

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
pub enum Terrain {
    #[default]
    Wall,
    Floor,
    Door,
    HiddenDoor,
    UpStairs,
    DownStairs,
    Fountain,
    DryFountain,
    OpenDoor,
    Passage,
    Bridge,
    Shallows,
    Water,
    Chasm,
    /// Blocks the view until it is trodden down.
    Growth,
    Rubble,
    Pillar,
    /// Stops feet, but neither eyes nor missiles.
    Bars,
    /// The clue to a hidden door or object nearby.
    Scrapes,
    /// The clue to something buried underfoot.
    LooseEarth,
    /// The clue to something in the wall.
    Vein,
}

use Terrain::*;

impl Terrain {
    /// In a module's maps and in `morabis dump`.
    pub fn letter(self) -> char {
        match self {
            Wall => '#',
            Floor => '.',
            Door => '+',
            HiddenDoor => '=',
            UpStairs => '<',
            DownStairs => '>',
            Fountain => '{',
            DryFountain => '}',
            OpenDoor => '/',
            Passage => '_',
            Bridge => '-',
            Shallows => '~',
            Water => 'w',
            Chasm => ':',
            Growth => '"',
            Rubble => ',',
            Pillar => '&',
            Bars => '|',
            Scrapes => '`',
            LooseEarth => ';',
            Vein => '*',
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::all().find(|terrain| terrain.letter() == letter)
    }

    /// Rock or masonry, or what passes for it.
    pub fn is_wall(self) -> bool {
        matches!(self, Wall | HiddenDoor | Vein)
    }

    pub fn is_solid(self) -> bool {
        self.is_wall() || self == Pillar
    }

    /// Only wings cross it.
    pub fn is_gap(self) -> bool {
        matches!(self, Water | Chasm)
    }

    pub fn is_walkable(self) -> bool {
        !self.is_solid() && !self.is_gap() && self != Bars
    }

    /// Walkable now, or after a search.
    pub fn is_passable(self) -> bool {
        self.is_walkable() || self == HiddenDoor
    }

    pub fn stops_missiles(self) -> bool {
        self.is_solid() || self == Door
    }

    pub fn blocks_sight(self) -> bool {
        self.stops_missiles() || self == Growth
    }

    pub fn can_be_dug(self) -> bool {
        self.is_solid() || self == Bars
    }

    pub fn holds_objects(self) -> bool {
        self.is_walkable()
            && !matches!(self, Door | OpenDoor | UpStairs | DownStairs | Fountain | DryFountain)
    }

    /// What someone who looks at it takes it for.
    pub fn apparent(self) -> Self {
        if self == HiddenDoor { Wall } else { self }
    }
}
