//! What a square is made of. A new terrain goes at the end of the enum, and gets a row in the table.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray, VariantNames};

use crate::base::colour::Colour::{self, *};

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
    Growth,
    Rubble,
    Pillar,
    Bars,
    /// The clue to a hidden door or object nearby.
    Scrapes,
    /// The clue to something buried underfoot.
    LooseEarth,
    /// The clue to something in the wall.
    Vein,
    /// A wall that nothing digs.
    Bedrock,
    LockedDoor,
    /// Stairs to a level that they name.
    SideStairs,
    /// What a solid feature stands on.
    Fixture,
    OpaqueFixture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Ground,
    /// Only wings cross it.
    Gap,
    /// Stops feet and wings, and no more.
    Barrier,
    /// Stops eyes and missiles too.
    Solid,
    /// Solid rock or masonry, or what passes for it.
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// As bright out of sight as in it.
    Landmark(char, Colour),
    Plain(char, Tint),
    /// These three are drawn in the region's style.
    Wall,
    Floor,
    Passage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Own(Colour),
    OfFloor,
    OfWall,
}

#[derive(Clone, Copy)]
pub struct Properties {
    /// In a module's maps and in `morabis dump`.
    pub letter: char,
    /// As in "You cannot walk into ...".
    pub name: &'static str,
    pub look: Look,
    /// In mono, where the usual one is too heavy or too slight, or is told only by its colour.
    pub mono_glyph: Option<char>,
    pub footing: Footing,
    pub stops_missiles: bool,
    pub blocks_sight: bool,
    pub can_be_dug: bool,
    pub holds_objects: bool,
    /// Swimmers cross it.
    pub is_wet: bool,
    /// A wall's line is drawn up to it.
    pub joins_walls: bool,
    /// What it becomes when someone comes onto it.
    pub trodden: Option<Terrain>,
    /// What someone who looks at it takes it for.
    pub passes_for: Option<Terrain>,
    /// A module may name it. The others come with what a legend says of their squares.
    pub can_be_drawn: bool,
    /// Said to a hero who steps on it.
    pub remark: Option<&'static str>,
}

impl Properties {
    /// What is usual for its footing. A row then names its exceptions.
    const fn new(letter: char, name: &'static str, footing: Footing, look: Look) -> Self {
        let is_solid = matches!(footing, Footing::Solid | Footing::Wall);
        Self {
            letter,
            name,
            look,
            mono_glyph: None,
            footing,
            stops_missiles: is_solid,
            blocks_sight: is_solid,
            can_be_dug: is_solid || matches!(footing, Footing::Barrier),
            holds_objects: matches!(footing, Footing::Ground),
            is_wet: false,
            joins_walls: matches!(footing, Footing::Wall | Footing::Barrier),
            trodden: None,
            passes_for: None,
            can_be_drawn: true,
            remark: None,
        }
    }

    const fn of(terrain: Terrain) -> Self {
        use Footing::{Barrier, Gap, Ground, Solid};
        use Look::{Landmark, Plain};
        use Tint::{OfFloor, OfWall, Own};
        match terrain {
            Terrain::Wall => Self::new('#', "a wall", Footing::Wall, Look::Wall),
            Terrain::Floor => Self::new('.', "bare floor", Ground, Look::Floor),
            Terrain::Door => Self {
                stops_missiles: true,
                blocks_sight: true,
                holds_objects: false,
                joins_walls: true,
                trodden: Some(Terrain::OpenDoor),
                ..Self::new('+', "a closed door", Ground, Landmark('+', Yellow))
            },
            Terrain::HiddenDoor => Self {
                passes_for: Some(Terrain::Wall),
                ..Self::new('=', "a wall", Footing::Wall, Look::Wall)
            },
            Terrain::UpStairs => Self {
                holds_objects: false,
                ..Self::new('<', "stairs up", Ground, Landmark('<', White))
            },
            Terrain::DownStairs => Self {
                holds_objects: false,
                ..Self::new('>', "stairs down", Ground, Landmark('>', White))
            },
            Terrain::Fountain => Self {
                holds_objects: false,
                ..Self::new('{', "a fountain", Ground, Landmark('⌠', LightCyan))
            },
            Terrain::DryFountain => Self {
                holds_objects: false,
                mono_glyph: Some('⌡'),
                ..Self::new('}', "a dry fountain", Ground, Plain('⌠', Own(Gray)))
            },
            Terrain::OpenDoor => Self {
                holds_objects: false,
                joins_walls: true,
                mono_glyph: Some('π'),
                ..Self::new('/', "a doorway", Ground, Plain('\'', Own(Yellow)))
            },
            Terrain::Passage => Self::new('_', "a passage", Ground, Look::Passage),
            Terrain::Bridge => Self::new('-', "a plank bridge", Ground, Plain('=', Own(Brown))),
            Terrain::Shallows => Self {
                is_wet: true,
                ..Self::new('~', "shallow water", Ground, Plain('~', Own(Cyan)))
            },
            Terrain::Water => Self {
                is_wet: true,
                ..Self::new('w', "deep water", Gap, Plain('≈', Own(LightBlue)))
            },
            Terrain::Chasm => Self::new(':', "a chasm", Gap, Plain(':', Own(Magenta))),
            Terrain::Growth => Self {
                blocks_sight: true,
                trodden: Some(Terrain::Floor),
                ..Self::new('"', "tall growth", Ground, Plain('♣', Own(Green)))
            },
            Terrain::Rubble => Self::new(',', "rubble", Ground, Plain(',', OfFloor)),
            Terrain::Pillar => Self {
                mono_glyph: Some('■'),
                ..Self::new('&', "a pillar", Solid, Plain('◘', OfWall))
            },
            Terrain::Bars => Self::new('|', "iron bars", Barrier, Plain('╫', Own(Cyan))),
            Terrain::Scrapes => Self {
                remark: Some("The floor is scraped here. A search might pay."),
                ..Self::new('`', "scraped floor, worth a search", Ground, Landmark('≡', Yellow))
            },
            Terrain::LooseEarth => Self {
                remark: Some("The earth is loose here. Someone has been digging."),
                ..Self::new(';', "loose earth, worth digging", Ground, Landmark('∩', Yellow))
            },
            Terrain::Vein => {
                Self::new('*', "a wall that glints", Footing::Wall, Landmark('☼', Yellow))
            }
            Terrain::Bedrock => Self {
                can_be_dug: false,
                ..Self::new('%', "a wall of bedrock", Footing::Wall, Look::Wall)
            },
            Terrain::LockedDoor => Self {
                can_be_dug: false,
                joins_walls: true,
                can_be_drawn: false,
                ..Self::new('!', "a locked door", Solid, Landmark('Φ', LightRed))
            },
            Terrain::SideStairs => Self {
                holds_objects: false,
                can_be_drawn: false,
                ..Self::new('^', "a way elsewhere", Ground, Landmark('»', White))
            },
            Terrain::Fixture => Self {
                can_be_dug: false,
                joins_walls: false,
                can_be_drawn: false,
                ..Self::new('0', "something solid", Barrier, Plain('■', OfWall))
            },
            Terrain::OpaqueFixture => Self {
                can_be_dug: false,
                can_be_drawn: false,
                joins_walls: true,
                ..Self::new('8', "something solid", Solid, Plain('■', OfWall))
            },
        }
    }
}

const ALL: &[Terrain] = <Terrain as VariantArray>::VARIANTS;

/// Worked out by the compiler, since every flood and every look asks it for each square.
static TABLE: [Properties; ALL.len()] = {
    let mut table = [Properties::of(Terrain::Wall); ALL.len()];
    let mut row = 0;
    while row < ALL.len() {
        table[row] = Properties::of(ALL[row]);
        row += 1;
    }
    table
};

impl Terrain {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied()
    }

    pub fn properties(self) -> &'static Properties {
        &TABLE[self as usize]
    }

    pub fn letter(self) -> char {
        self.properties().letter
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::all().find(|terrain| terrain.letter() == letter)
    }

    /// As a module writes it.
    pub fn word(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.properties().name
    }

    pub fn is_wall(self) -> bool {
        self.properties().footing == Footing::Wall
    }

    pub fn is_solid(self) -> bool {
        matches!(self.properties().footing, Footing::Solid | Footing::Wall)
    }

    pub fn is_gap(self) -> bool {
        self.properties().footing == Footing::Gap
    }

    pub fn is_walkable(self) -> bool {
        self.properties().footing == Footing::Ground
    }

    /// Walkable now, or after a search.
    pub fn is_passable(self) -> bool {
        self.is_walkable() || self == Self::HiddenDoor
    }

    /// Passable, or so to whoever has the key.
    pub fn is_a_way(self) -> bool {
        self.is_passable() || self == Self::LockedDoor
    }

    pub fn is_fixture(self) -> bool {
        matches!(self, Self::Fixture | Self::OpaqueFixture)
    }

    pub fn is_stairs(self) -> bool {
        matches!(self, Self::UpStairs | Self::DownStairs | Self::SideStairs)
    }

    pub fn stops_missiles(self) -> bool {
        self.properties().stops_missiles
    }

    pub fn blocks_sight(self) -> bool {
        self.properties().blocks_sight
    }

    pub fn holds_objects(self) -> bool {
        self.properties().holds_objects
    }

    pub fn apparent(self) -> Self {
        self.properties().passes_for.unwrap_or(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::cp437::Glyph;

    #[test]
    fn each_terrain_has_a_letter_of_its_own_and_a_glyph_that_the_pc_can_show() {
        for terrain in Terrain::all() {
            assert_eq!(Terrain::of_letter(terrain.letter()), Some(terrain));
            assert!(!terrain.letter().is_ascii_uppercase() && terrain.letter() != '@');
            if let Look::Landmark(glyph, _) | Look::Plain(glyph, _) = terrain.properties().look {
                assert!(Glyph::of(glyph).is_some(), "{terrain:?}");
            }
            assert!(terrain.properties().mono_glyph.is_none_or(|it| Glyph::of(it).is_some()));
        }
    }
}
