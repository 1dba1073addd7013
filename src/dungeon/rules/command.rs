//! What the hero can be told to do, and why it may not be done.

use super::state::{
    hero::Stat,
    pack::{Hand, Letter},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::module::{FeatureId, MonsterId, ObjectId, PerkId, Terrain},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Turns into the weapon's move, or into an attack on a hostile monster.
    Step(Direction),
    /// A step on the way to somewhere else, which strikes nobody in passing, and leaves an
    /// object there still to be looked at.
    Cross(Direction),
    /// Takes note of what lies underfoot, as a step does.
    LookDown,
    Pass,
    Attack(Direction),
    Fire(Pos),
    Zap(Letter, Direction),
    Throw(Letter, Direction),
    /// Turns into a drink on a fountain, and into using a flat feature.
    Get,
    Drop(Letter),
    /// Gets the object underfoot, and leaves this in its place.
    Exchange(Letter),
    Toggle(Letter),
    ToggleRing(Letter, Hand),
    Eat(Letter),
    Quaff(Letter),
    Read(Letter),
    /// `None` is the object underfoot.
    Call(Option<Letter>, String),
    TakeStairs,
    Search,
    /// `None` is underfoot.
    Dig(Option<Direction>),
    Transact(Direction),
    /// The rest name the monster by its square, and count from 0 in what it offers.
    Say(Pos, usize),
    /// With the words that were typed for a riddle.
    Answer(Pos, usize, String),
    Buy(Pos, usize),
    Sell(Pos, Letter),
    Grow(Stat),
    TakePerk(PerkId),
    /// Puts a point of improvement on it.
    Improve(Letter),
}

/// A refused command takes no time and changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    GameOver,
    Blocked(Terrain),
    InTheWay(MonsterId),
    Diagonal,
    NoLauncher,
    NoAmmo(ObjectId),
    NotReady,
    OwnSquare,
    NothingHere,
    PackFull,
    TooHeavy,
    SquareTaken,
    NoRoomOn(Terrain),
    NoSuchObject,
    NotForThat,
    NeedsAHand,
    Cursed(Letter),
    CannotSee,
    NoStairs,
    NoWayUp,
    Sealed(MonsterId),
    Bedrock,
    TooHard(Terrain),
    NothingToDig,
    NobodyThere,
    OutOfEarshot(MonsterId),
    NotOnOffer,
    CannotAfford,
    Lacks(ObjectId),
    PurseTooSmall,
    Worthless,
    NothingToChoose,
    Locked(Option<ObjectId>),
    /// A gate is shut, with the module's words for that if it has any.
    Barred(Option<String>),
    /// It has no use, or none left.
    Inert(FeatureId),
    FullyImproved,
    /// Something that rolls, and only along a row or a column.
    Askew(FeatureId),
    /// With the credit that is left.
    OverLimit(i32),
    CashOnly,
    WornOut,
    RuledOut,
    EnoughAllies,
}

/// Whether a command gave the dungeon a round in return.
#[derive(Clone, Copy, PartialEq)]
pub enum Took {
    NoTime,
    Turn,
}

pub type Attempt = Result<Took, Refusal>;
