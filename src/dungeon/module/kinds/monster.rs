//! Kinds of monster.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::ids::SubstanceId;
use crate::{
    base::dice::{Dice, Percent},
    dungeon::module::{Effect, FactionId, Icon, Loot, ObjectId, Spawn, TalkId, flattened},
};

/// Where a hostile monster wants to stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Behavior {
    /// Beside the hero, by the shortest way.
    #[default]
    Hunter,
    Still,
    /// A hunter, but a third of its steps go astray.
    Erratic,
    /// On the far side of the hero from its fellows.
    Flanker,
    /// On a diagonal, out of reach, from where it pounces.
    Lurker,
    /// Backs off after each blow.
    Skirmisher,
    /// On the hero's row or column, at a distance.
    Sniper,
    /// Near the square where it began.
    Guard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Trait {
    Flies,
    /// Never leaves the water.
    Swims,
    /// Digs through walls, and leaves a tunnel.
    Burrows,
    /// Passes through walls, and leaves none.
    Phases,
    /// Warns, then rushes down a line and strikes twice as hard.
    Charges,
    /// Warns, then strikes twice as hard at the square where the hero stood.
    Slams,
    /// Strikes from two squares away.
    Reach,
    /// Halves itself when it is struck.
    Splits,
    /// Gets up again once.
    Revives,
    Regenerates,
    /// Seen only from the next square.
    Invisible,
    /// Missiles glance off it.
    Deflects,
    /// Runs when it is badly hurt.
    Flees,
    /// While it is hostile, the stairs down are shut. It cannot be tamed, moved or changed by magic.
    Guardian,
    /// It cannot be pushed, pulled or staggered.
    Steady,
    /// It leaves when its encounter has no fighters left.
    GivesUp,
    /// The hero's allies leave it alone, and no monster's blow wounds it.
    Spared,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Attitude {
    #[default]
    Hostile,
    Peaceful,
    Ally,
}

/// The squares that a shot falls on. All but a line are always shown ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Shape {
    /// As far as the first creature.
    #[default]
    Line,
    /// Through everyone on the line.
    Beam,
    /// A beam in each of the four directions.
    Cross,
    /// Lobbed over heads, onto the square where the hero stood and its four sides.
    Burst,
}

/// A missile, a breath or a gaze, down a row or a column.
#[derive(Debug)]
pub struct Shooting {
    pub verb: String,
    /// Armor takes its share of this. `None` for a shot that has only effects.
    pub damage: Option<Dice>,
    pub effects: Vec<Effect>,
    pub range: i32,
    pub every: u8,
    /// It takes aim for a turn first, so that the hero can step off the line.
    pub warns: bool,
    pub missile: Icon,
    pub shape: Shape,
    /// On the squares that it fell on.
    pub leaves: Option<SubstanceId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Recipient {
    #[default]
    #[strum(serialize = "self")]
    Itself,
    /// The most wounded of its fellows in sight.
    Wounded,
    /// The one of its fellows that is nearest to the hero.
    Fellow,
}

#[derive(Debug)]
pub struct Casting {
    pub verb: String,
    pub on: Recipient,
    pub effects: Vec<Effect>,
    pub every: u8,
}

#[derive(Debug)]
pub struct MonsterKind {
    pub id: String,
    pub name: String,
    pub description: String,
    pub icon: Icon,
    pub hp: i32,
    pub damage: Dice,
    pub verb: String,
    pub armor: i32,
    pub accuracy: Percent,
    pub evasion: Percent,
    /// Actions in a hundred of the hero's.
    pub speed: i32,
    pub experience: i32,
    pub behavior: Behavior,
    pub traits: Vec<Trait>,
    pub attitude: Attitude,
    pub spawn: Spawn,
    pub group: Dice,
    pub shoots: Option<Shooting>,
    pub casts: Option<Casting>,
    pub on_hit: Vec<Effect>,
    /// The target is whoever struck it from beside it.
    pub on_struck: Vec<Effect>,
    pub on_death: Vec<Effect>,
    pub poses_as: Option<ObjectId>,
    pub talk: Option<TalkId>,
    /// The sentences that it takes to talk it round. Without it, one does, whatever has happened.
    pub resolve: Option<u8>,
    /// What it does instead of answering.
    pub ignores: Option<String>,
    pub stock: Vec<Loot>,
    pub purse: Dice,
    pub drops: Vec<Loot>,
    pub faction: Option<FactionId>,
    /// Turns from one slam or charge to the next.
    pub heavy_every: u8,
    /// At equal speed the hero could dodge on the diagonals for ever. After this many rounds near
    /// without a blow, it crouches, and then steps and strikes in one turn.
    pub patience: u8,
    /// On each square that it walks off.
    pub trail: Option<SubstanceId>,
    pub immune: Vec<SubstanceId>,
}

impl MonsterKind {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let shot = self.shoots.iter().map(|shooting| &shooting.effects);
        let cast = self.casts.iter().map(|casting| &casting.effects);
        shot.chain(cast)
            .chain([&self.on_hit, &self.on_struck, &self.on_death])
            .flat_map(|list| flattened(list))
    }
}
