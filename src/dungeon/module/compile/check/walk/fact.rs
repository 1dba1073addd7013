//! What can come to be so in a game.

use crate::{
    base::grid::Pos,
    dungeon::module::{
        Class, CounterId, Depth, DrawingId, EndingId, EventId, FactionId, HeroId, LevelId,
        MonsterId, ObjectId, PieceId, SecretId, Tag, TalkId,
        compile::{
            check::scripts::{Kind, Owner},
            sort::Sort,
        },
    },
};

/// A square of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub drawing: DrawingId,
    pub pos: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ZoneId(pub DrawingId, pub usize);

/// What matters for where its doer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    /// It frees its own square.
    Clears,
    /// The hero falls to the next level.
    Drops,
    Trades,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// Holds in every game.
    Start,
    Hero(HeroId),
    Lifts(i64),
    Affords(i32),
    Earns,

    /// Somewhere in the dungeon.
    Exists(Kind),
    /// Within the hero's reach.
    Met(Kind),
    Has(ObjectId),
    With(MonsterId),
    Knows(SecretId),
    Rises(CounterId),
    Sinks(CounterId),
    /// It has a value that nothing gives it, so this never holds.
    OutOfRange(CounterId),
    Hostile(FactionId),
    Talk(TalkId),
    /// Its effects are let loose.
    Acts(Owner),
    /// One of them takes place. The number tells it from the others.
    Effect(Owner, usize),
    /// One of the tests of an `any` holds.
    Either(usize),
    Started(EventId),
    Does(Kind, Deed),
    /// Someone with this talk can be brought to it.
    Leads(TalkId, Deed),
    Charms,
    /// An effect has this as its `whom`.
    KindNamed(MonsterId),
    FactionNamed(FactionId),
    /// A kind of this sort is picked by chance.
    Picked(Sort),
    PickedOfClass(Class),

    /// Won or lost.
    Ending(EndingId),
    Won(EndingId),
    /// Never holds: an earlier ending always takes its goal.
    Precedes(EndingId),
    Escapes,
    GoesHome,

    Level(LevelId),
    /// A level at least so deep is reached.
    Deep(Depth),
    /// The hero arrives at its `<`.
    Entrance(LevelId),
    /// The hero stands on its `>` and on its `<`, and nothing in a legend bars them.
    Descends(LevelId),
    Ascends(LevelId),
    /// The hero leaves the first for the second, to come out at side stairs that lead back.
    Branches(LevelId, LevelId),
    /// The hero comes down onto the level below.
    Falls(LevelId),
    /// Never holds: the level has no `>`.
    Stairless(LevelId),
    /// Never holds: the first level has no `<`.
    Homeless,
    Unguarded(LevelId),
    /// The hero arrives inside it, from another level.
    Intrudes(PieceId),
    In(ZoneId),
    Beside(ZoneId),
    /// Seen or shot into, so that whoever is there can be dealt with.
    Seen(ZoneId),
    /// What is placed on it is within reach.
    Square(Site),
    Unlocks(Site),
    Takes(Site),
    Overcomes(Site),

    StandsOn(Tag),
    Near(Tag),
    SentTo(Tag),
    /// Its squares become ground.
    Opened(Tag),
    /// Its squares lose their solid features.
    Cleared(Tag),
    /// Its squares, or those who stand on them, are changed in some way.
    Touched(Tag),
    /// With no tag, wherever the hero likes.
    StairsMade(Option<Tag>),
    FallsAnywhere,
    /// A dug level may hold something to fall through.
    PitByChance,
    /// Any square can be made ground.
    Reshapes,
    /// The hero may be thrown clear of a changing square, or rock opened from afar.
    Upheaval,
}

impl Fact {
    /// Most modules have nothing that leads to it, and so its lack explains nothing.
    pub fn is_optional(self) -> bool {
        use Fact::*;
        matches!(
            self,
            Earns
                | Started(_)
                | Does(_, Deed::Drops)
                | Leads(_, Deed::Clears)
                | KindNamed(_)
                | FactionNamed(_)
                | Entrance(_)
                | Branches(..)
                | Falls(_)
                | Intrudes(_)
                | SentTo(_)
                | Opened(_)
                | Cleared(_)
                | Touched(_)
                | StairsMade(_)
                | FallsAnywhere
                | PitByChance
                | Reshapes
                | Upheaval
        )
    }

    pub fn site(self) -> Option<Site> {
        use Fact::*;
        match self {
            Square(site) | Unlocks(site) | Takes(site) | Overcomes(site) => Some(site),
            _ => None,
        }
    }
}
