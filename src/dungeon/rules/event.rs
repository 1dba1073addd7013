//! What the hero perceives of a turn.

use super::state::{
    hero::{Hunger, Stat},
    item::Item,
    pack::{Letter, Slot},
};
use crate::{
    base::{grid::Pos, tune::Tune},
    dungeon::module::{
        Condition, CounterId, Depth, EventId, FactionId, FeatureId, Footwork, FountainId, Icon,
        MonsterId, ObjectId, PerkId, SecretId, Stance, SubstanceId, Terrain, TrapId,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Hero,
    Monster(MonsterId),
    Ally(MonsterId),
    Unseen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Blow {
        by: Who,
        on: Who,
        means: Means,
        outcome: Outcome,
    },
    Flight {
        /// As far as the hero saw it.
        path: Vec<Pos>,
        missile: Icon,
    },
    Harmed(Who, i32),
    Healed(Who, i32),
    Afflicted(Who, Condition),
    Teleported(Who),
    Pushed(Who),
    /// The hero's.
    Footwork(Footwork),
    /// With the hit points that it cost.
    Crashed(Who, i32),
    Suffered(Who, SubstanceId, i32),
    Spilled(SubstanceId),
    /// With its number among the substance's reactions.
    Reaction(SubstanceId, usize),
    Monster(MonsterId, MonsterEvent),
    Item(SealedItem, ItemEvent),
    Hero(HeroEvent),
    /// In a module's own words.
    Told(String),
    Tune(Tune),
    /// For the story of the run alone.
    Noted(String),
    Account(AccountEvent),
    /// The monster on this square waits for an answer.
    Conversation(Pos),
    Trade(Pos),
}

impl From<HeroEvent> for Event {
    fn from(event: HeroEvent) -> Self {
        Self::Hero(event)
    }
}

/// Only `View::item` opens it, and shows as much as the hero knows.
#[derive(Clone, Debug, PartialEq)]
pub struct SealedItem(pub(super) Item);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    Melee,
    /// A monster's own shot.
    Shot,
    Missile(ObjectId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Missed,
    Deflected,
    /// `turned` is the part of `force` that armor took.
    Hit {
        force: i32,
        turned: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonsterEvent {
    ComesIntoView,
    Wakes,
    Crouches,
    WindsUp,
    SlamsTheFloor,
    Paws,
    Charges,
    TakesAim,
    ShootsWide,
    Casts,
    Appears,
    Unmasked,
    Splits,
    Collapses,
    Revives,
    Dies,
    Falls,
    Follows,
    StaysBehind,
    Calmed,
    Charmed,
    Angered,
    Leaves,
    Transforms,
    Resists,
    Ignores,
    Sleeps,
    HoldsAGrudge,
    StealsGold(i32),
    Reels,
    HoldsFirm,
    Lobs,
    Whirls,
    GivesUp,
    /// With the sentences that it still takes.
    Wavers(u8),
    Unmoved,
    Ordered(Stance),
    DiesAsAnAlly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccountEvent {
    Borrowed(i32),
    Repaid(i32),
    Interest(i32),
    /// These two with the turns until the collector comes.
    Called(MonsterId, u16),
    Nears(MonsterId, u16),
    Came(MonsterId),
    CalledOff(MonsterId),
}

impl MonsterEvent {
    pub fn is_a_warning(self) -> bool {
        matches!(
            self,
            Self::Crouches
                | Self::WindsUp
                | Self::Paws
                | Self::TakesAim
                | Self::Lobs
                | Self::Whirls
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemEvent {
    Underfoot,
    Taken(Letter),
    Dropped,
    PutOn(Slot),
    TakenOff,
    CurseFelt,
    Eaten,
    Quaffed,
    Read,
    Zapped,
    Spent,
    Called,
    Found,
    DugUp,
    Identified,
    Stolen,
    Enchanted,
    Worsened,
    Unharmed,
    Destroyed,
    Uncursed,
    Recharged,
    Received,
    HandedOver,
    Bought(i32),
    Sold(i32),
    FellShort,
    Flickered,
    TakenAway,
    Thrown,
    Gathered,
    Recognised,
    Reclaimed,
    Unlocked { stays: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeroEvent {
    OpenedDoor,
    SwungAtAir,
    ShotAtAir,
    Struggled,
    Arrived {
        from: Depth,
        is_new_region: bool,
        is_new_level: bool,
    },
    Fell,
    CouldNotFall,
    SprangTrap(TrapId),
    FoundTrap(TrapId),
    FoundDoor,
    FoundNothing,
    /// Terrain that has a remark.
    StandsOn(Terrain),
    Digging,
    DugThrough,
    DugInVain,
    Drank(FountainId),
    DrankWater,
    FountainDried,
    BadFood,
    Hunger(Hunger),
    Fed(i32),
    Recovered(Condition),
    Changed(Stat, i32),
    Vigor(i32),
    Gold(i32),
    Ranked(i32),
    Mapped,
    Revealed,
    HeardOfDoor,
    HeardOfHoard,
    HeardOfMotive(MonsterId),
    BrokeTruce(MonsterId),
    HeardOfBrew {
        looks: ObjectId,
        is: ObjectId,
    },
    Wiser,
    Learnt(SecretId),
    Alarm,
    OneOfSeveral,
    OthersVanished,
    WayOpened,
    WayShut,
    /// By a guardian that the hero has not met.
    FoundWayShut,
    /// An unseen enemy keeps the hero from healing.
    Uneasy,
    NothingHappened,
    SawFeature(FeatureId),
    Used(FeatureId),
    StandsOnFeature(FeatureId),
    WrongAnswer,
    /// A counter that is shown has come to this.
    Counted(CounterId, i32),
    /// With the turns that are left.
    TimeRunsOut(EventId, u16),
    FactionAngered(FactionId),
    /// The hero's square has become no place to stand.
    ThrownClear,
    Shoved(FeatureId),
    SawBreak(FeatureId),
    LostPoise,
    MayTakePerk,
    TookPerk(PerkId),
    MayImprove,
    Died,
    Lost,
    Won,
}
