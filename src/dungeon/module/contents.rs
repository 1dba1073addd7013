//! A whole module, and looking things up in it.

use std::ops::{Index, RangeInclusive};

use super::{
    Cover, Depth, DrawnLevel, DungeonSeed, Edition, Ending, EndingId, FountainId, FountainKind,
    Goal, LevelId, LevelPlan, Loot, MonsterId, MonsterKind, ObjectId, ObjectKind, Piece, Region,
    Secret, SecretId, Talk, TalkId, TrapId, TrapKind,
};
use crate::base::{dice::Seed, tune::Tune};

#[derive(Debug, Default)]
pub struct HeroKind {
    pub name: String,
    pub hp: i32,
    pub hp_per_rank: i32,
    pub strength: i32,
    pub dexterity: i32,
    pub weight: i32,
    pub gold: i32,
    pub pack: Vec<Loot>,
}

/// Each replaces the built-in tune of that name.
#[derive(Debug, Default)]
pub struct Tunes {
    pub title: Option<Tune>,
    pub death: Option<Tune>,
    pub victory: Option<Tune>,
}

#[derive(Debug, Default)]
pub struct Module {
    pub edition: Edition,
    pub id: String,
    pub title: String,
    pub cover: Cover,
    pub opening: String,
    pub goal: String,
    pub bottom: Depth,
    /// In the order of their ids.
    pub levels: Vec<LevelPlan>,
    pub hero: HeroKind,
    pub tunes: Tunes,
    pub objects: Vec<ObjectKind>,
    pub monsters: Vec<MonsterKind>,
    pub traps: Vec<TrapKind>,
    pub fountains: Vec<FountainKind>,
    pub talks: Vec<Talk>,
    pub secrets: Vec<Secret>,
    pub endings: Vec<Ending>,
    /// The first that holds a depth has it. The last is the default, and holds them all.
    pub regions: Vec<Region>,
    pub pieces: Vec<Piece>,
    pub drawn: Vec<DrawnLevel>,
}

impl Module {
    pub fn title_and_byline(&self) -> String {
        let byline = self.cover.byline().map(|byline| format!(", {byline}"));
        format!("{}{}", self.title, byline.unwrap_or_default())
    }

    /// As it is shown to a player.
    pub fn dungeon_seed(&self, number: Seed) -> DungeonSeed {
        DungeonSeed { edition: self.edition, number }
    }

    pub fn depths(&self) -> impl Iterator<Item = Depth> + use<> {
        (1..=self.bottom.0).map(Depth)
    }

    pub fn level_ids(&self) -> impl Iterator<Item = LevelId> + use<> {
        (1..=self.levels.len() as u8).map(LevelId)
    }

    pub fn region(&self, depth: Depth) -> &Region {
        let region = self.regions.iter().find(|region| region.depths.contains(&depth));
        region.expect("the default region holds every depth")
    }

    pub fn drawn_at(&self, depth: Depth) -> Option<&DrawnLevel> {
        self.drawn.iter().find(|level| level.depth == depth)
    }

    pub fn dug_depths(&self, among: &RangeInclusive<Depth>) -> Vec<Depth> {
        self.depths()
            .filter(|depth| among.contains(depth) && self.drawn_at(*depth).is_none())
            .collect()
    }

    /// An earlier region may have taken some of its depths.
    pub fn dug_depths_of(&self, region: &Region) -> Vec<Depth> {
        let mut depths = self.dug_depths(&region.depths);
        depths.retain(|depth| std::ptr::eq(self.region(*depth), region));
        depths
    }

    pub fn ending_for(&self, goal: Goal) -> Option<EndingId> {
        EndingId::all(self).find(|id| self[*id].goal == goal)
    }
}

impl Index<LevelId> for Module {
    type Output = LevelPlan;

    fn index(&self, id: LevelId) -> &LevelPlan {
        &self.levels[usize::from(id.0 - LevelId::FIRST.0)]
    }
}

macro_rules! lists {
    ($($id:ident => $list:ident: $kind:ty,)*) => {$(
        impl Id for $id {
            fn all(module: &Module) -> impl Iterator<Item = Self> + use<> {
                (0..module.$list.len() as u16).map(Self)
            }

            fn exists_in(self, module: &Module) -> bool {
                usize::from(self.0) < module.$list.len()
            }
        }

        impl Index<$id> for Module {
            type Output = $kind;

            fn index(&self, id: $id) -> &$kind {
                &self.$list[usize::from(id.0)]
            }
        }
    )*};
}

pub trait Id: Copy {
    fn all(module: &Module) -> impl Iterator<Item = Self> + use<Self>;

    fn exists_in(self, module: &Module) -> bool;
}

lists! {
    ObjectId => objects: ObjectKind,
    MonsterId => monsters: MonsterKind,
    TrapId => traps: TrapKind,
    FountainId => fountains: FountainKind,
    TalkId => talks: Talk,
    SecretId => secrets: Secret,
    EndingId => endings: Ending,
}
