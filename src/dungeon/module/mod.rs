//! An adventure as data. Effects and behaviours are closed enums that a module fills in, so no
//! code knows the name of any monster, object or place.

mod archive;
pub mod compile;
mod contents;
mod cover;
mod edition;
mod kinds;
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
    effect::{Action, Aim, Condition, Danger, Effect, Rumour},
    ids::{EndingId, FountainId, LevelId, MonsterId, ObjectId, SecretId, TalkId, TrapId},
    loot::{Class, Loot, PACK_SIZE, Pick},
    monster::{Attitude, Behavior, Casting, MonsterKind, Recipient, Shooting, Trait},
    object::{Disguise, ObjectKind, Power, Sweep},
    talk::{Choice, Secret, Talk},
    terrain::{Look, Terrain, Tint},
    world::{
        Cache, Drawing, DrawnLevel, Ending, Exit, FountainKind, Goal, LEVEL_HEIGHT, LEVEL_WIDTH,
        LevelPlan, Method, Piece, Placement, Region, TrapKind, Walls,
    },
};
