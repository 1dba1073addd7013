//! A whole module, and looking things up in it.

use std::{
    ops::{Index, RangeInclusive},
    sync::Arc,
};

use super::{
    Account, Allies, Counter, CounterId, Cover, Depth, Drawing, DrawingId, DungeonSeed, Edition,
    Encounter, EncounterId, Ending, EndingId, EventId, EventKind, Faction, FactionId, FeatureId,
    FeatureKind, FountainId, FountainKind, Goal, HeroId, Knack, LevelId, LevelPlan, Loot,
    MonsterId, MonsterKind, ObjectId, ObjectKind, PerkId, Piece, PieceId, Power, Property,
    PropertyId, Region, Secret, SecretId, Substance, SubstanceId, Talk, TalkId, TrapId, TrapKind,
    source::Source,
};
use crate::base::{dice::Seed, tune::Tune};

#[derive(Debug, Default)]
pub struct HeroKind {
    pub id: String,
    pub description: String,
    pub name: String,
    pub hp: i32,
    pub hp_per_rank: i32,
    pub strength: i32,
    pub dexterity: i32,
    pub weight: i32,
    pub gold: i32,
    pub pack: Vec<Loot>,
    pub powers: Vec<(Power, i32)>,
    pub perks: Vec<PerkId>,
}

impl HeroKind {
    /// The weight that the pack holds.
    pub fn capacity(&self) -> i64 {
        12 * i64::from(self.weight)
    }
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
    /// There is at least one.
    pub heroes: Vec<HeroKind>,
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
    pub features: Vec<FeatureKind>,
    pub counters: Vec<Counter>,
    pub events: Vec<EventKind>,
    pub factions: Vec<Faction>,
    pub substances: Vec<Substance>,
    pub perks: Vec<Knack>,
    pub properties: Vec<Property>,
    pub encounters: Vec<Encounter>,
    pub account: Option<Account>,
    pub allies: Allies,
    /// By their numbers.
    pub tags: Vec<String>,
    /// Kept if the seed deals some of its tables, since each game then reads it anew.
    pub source_to_deal: Option<Arc<Source>>,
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

    pub fn region_of(&self, level: LevelId) -> &Region {
        let plan = &self[level];
        plan.region.map_or_else(|| self.region(plan.depth), |index| &self.regions[index])
    }

    /// Those that have a level.
    pub fn regions_in_use(&self) -> Vec<&Region> {
        let mut regions: Vec<&Region> = Vec::new();
        for region in self.level_ids().map(|level| self.region_of(level)) {
            if !regions.iter().any(|known| std::ptr::eq(*known, region)) {
                regions.push(region);
            }
        }
        regions
    }

    pub fn level_name(&self, level: LevelId) -> &str {
        self[level].name.as_deref().unwrap_or(&self.region_of(level).name)
    }

    pub fn find_hero(&self, id: &str) -> Option<HeroId> {
        HeroId::all(self).find(|hero| self[*hero].id.eq_ignore_ascii_case(id.trim()))
    }

    /// On the main way.
    pub fn drawn_at(&self, Depth(depth): Depth) -> Option<&Drawing> {
        self[LevelId(depth)].drawing.as_ref()
    }

    pub fn drawing(&self, id: DrawingId) -> Option<&Drawing> {
        match id {
            DrawingId::Level(level) => {
                self.levels.get(usize::from(level.0).checked_sub(1)?)?.drawing.as_ref()
            }
            DrawingId::Piece(piece) => {
                self.pieces.get(usize::from(piece.0)).map(|piece| &piece.drawing)
            }
        }
    }

    pub fn are_at_feud(&self, one: MonsterId, other: MonsterId) -> bool {
        let Some((one, other)) = self[one].faction.zip(self[other].faction) else { return false };
        one != other && (self[one].enemies.contains(&other) || self[other].enemies.contains(&one))
    }

    pub fn dug_depths(&self, among: &RangeInclusive<Depth>) -> Vec<Depth> {
        self.depths()
            .filter(|depth| among.contains(depth) && self.drawn_at(*depth).is_none())
            .collect()
    }

    /// An earlier region may have taken some of its depths. A branch counts if it names the region.
    pub fn dug_levels_of(&self, region: &Region) -> Vec<LevelId> {
        let is_counted =
            |plan: &LevelPlan| plan.drawing.is_none() && (!plan.is_branch || plan.region.is_some());
        self.level_ids()
            .filter(|id| is_counted(&self[*id]) && std::ptr::eq(self.region_of(*id), region))
            .collect()
    }

    pub fn knacks(&self) -> impl Iterator<Item = &Knack> {
        self.perks.iter().chain(self.properties.iter().map(|property| &property.knack))
    }

    pub fn is_a_collector(&self, kind: MonsterId) -> bool {
        self.account.as_ref().is_some_and(|account| account.sum_of(kind).is_some())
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
    FeatureId => features: FeatureKind,
    CounterId => counters: Counter,
    EventId => events: EventKind,
    FactionId => factions: Faction,
    HeroId => heroes: HeroKind,
    PieceId => pieces: Piece,
    SubstanceId => substances: Substance,
    PerkId => perks: Knack,
    PropertyId => properties: Property,
    EncounterId => encounters: Encounter,
}
