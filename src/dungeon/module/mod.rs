//! An adventure as data. Effects and behaviours are closed enums that a module fills in, so no
//! code knows the name of any monster, object or place.

mod archive;
pub mod compile;
mod contents;
mod cover;
mod edition;
mod kinds;
mod named;
mod needs;
mod picture;
pub mod source;
pub mod strays;

pub use archive::is_litter;
pub use contents::{HeroKind, Id, Module, Tunes};
pub use cover::Cover;
pub use edition::{BadSeed, DungeonSeed, Edition};
pub use kinds::{
    common::{Depth, Icon, Spawn},
    condition::Condition,
    dealings::{
        account::{Account, Collector},
        allies::Allies,
        talk::{Choice, Motive, Riddle, Secret, Talk, Urge},
    },
    effect::{
        Action, Aim, Change, Danger, Effect, Rumour, Scope, Selection, Spread, Stance, flattened,
    },
    gate::{Barrier, Figure, Gate, Test, Thing},
    ids::{
        CounterId, DrawingId, EncounterId, EndingId, EventId, FactionId, FeatureId, FountainId,
        HeroId, LevelId, MonsterId, ObjectId, PerkId, PieceId, PropertyId, SecretId, SubstanceId,
        Tag, TalkId, TrapId,
    },
    level::{
        Cache, Drawing, Exit, LEVEL_HEIGHT, LEVEL_WIDTH, LevelPlan, Lock, Mark, Piece, Placement,
        Stairs,
    },
    loot::{Class, Loot, PACK_SIZE, Pick},
    monster::{Attitude, Behavior, Casting, MonsterKind, Recipient, Shape, Shooting, Trait},
    object::{Disguise, Footwork, ObjectKind, Power, Sweep},
    story::{Counter, Ending, EventKind, Faction, FeatureKind, Goal, LARGEST_COUNT, When},
    tactics::{
        encounter::Encounter,
        knack::{Knack, Occasion, Property},
        substance::{DeepHarm, Layer, Reaction, Reagent, Substance},
    },
    terrain::{Look, Terrain, Tint},
    world::{FountainKind, Method, Region, TrapKind, Walls},
};
pub use named::Named;
