//! One level, and all that is on it.

pub mod light;
pub mod others;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    body::MonsterIndex,
    feature::{Dialogue, Feature},
    item::Item,
    monster::{Gait, Monster},
    spills::{Patch, Spills},
};
use crate::{
    base::{
        grid::{Grid, Pos},
        since::{Since, UnhashedSince},
    },
    dungeon::module::{
        Cache, DrawingId, FeatureId, FountainId, LevelId, Lock, Mark, Module, Stairs, Substance,
        SubstanceId, Tag, Terrain, TrapId,
    },
};

/// Summoning and splitting stop here.
const CROWD: usize = 80;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FloorItem {
    pub pos: Pos,
    pub item: Item,
    pub cache: Cache,
    /// On the hero's map. For something buried, that takes a rumour.
    pub known: bool,
    /// The hero has stood on it, so exploring has no more reason to go there.
    pub visited: bool,
    /// Of the objects with one number, only one can be taken.
    pub pick_one: Option<u8>,
    /// By the hero, so exploring leaves it.
    #[serde(with = "UnhashedSince::<2>")]
    pub was_dropped: bool,
}

impl FloorItem {
    pub fn new(pos: Pos, item: Item, cache: Cache) -> Self {
        Self { pos, item, cache, known: false, visited: false, pick_one: None, was_dropped: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trap {
    pub pos: Pos,
    pub kind: TrapId,
    pub known: bool,
}

/// A fountain without one of these gives plain water.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fountain {
    pub pos: Pos,
    pub kind: FountainId,
    pub drinks: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sign {
    pub pos: Pos,
    pub text: String,
    pub read: bool,
}

/// Which terrain a question is about.
#[derive(Clone, Copy)]
pub enum Ground {
    Real,
    Remembered,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub id: LevelId,
    terrain: Grid<Terrain>,
    /// Each square as the hero last saw it.
    pub memory: Grid<Option<Terrain>>,
    /// Where the hero first stands.
    pub entrance: Pos,
    pub monsters: Vec<Monster>,
    pub objects: Vec<FloorItem>,
    pub traps: Vec<Trap>,
    pub fountains: Vec<Fountain>,
    pub signs: Vec<Sign>,
    pub spawns: bool,
    /// The turn on which the hero last left it.
    pub left_at: Option<u32>,
    /// Those that have marks, each with its top left corner.
    #[serde(with = "Since::<2>")]
    pub drawings: Vec<(DrawingId, Pos)>,
    #[serde(with = "Since::<2>")]
    pub features: BTreeMap<Pos, Feature>,
    /// As the hero last saw them.
    #[serde(with = "Since::<2>")]
    pub remembered_features: BTreeMap<Pos, FeatureId>,
    /// The rooms whose text has been told, each by its drawing's corner and its number there.
    #[serde(with = "Since::<2>")]
    pub rooms_told: Vec<(Pos, usize)>,
    #[serde(with = "Since::<2>")]
    pub is_undiggable: bool,
    /// The stairs by which the hero last came into this branch.
    #[serde(with = "Since::<2>")]
    pub way_back: Option<(LevelId, Pos)>,
    #[serde(with = "Since::<2>")]
    pub spills: Spills,
    #[serde(skip)]
    changes: u64,
}

impl Level {
    pub fn new(id: LevelId, terrain: Grid<Terrain>, entrance: Pos) -> Self {
        Self {
            id,
            memory: terrain.like(None),
            terrain,
            entrance,
            monsters: Vec::new(),
            objects: Vec::new(),
            traps: Vec::new(),
            fountains: Vec::new(),
            signs: Vec::new(),
            spawns: false,
            left_at: None,
            drawings: Vec::new(),
            features: BTreeMap::new(),
            remembered_features: BTreeMap::new(),
            rooms_told: Vec::new(),
            is_undiggable: false,
            way_back: None,
            spills: Spills::default(),
            changes: 0,
        }
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        self.terrain.positions()
    }

    /// It goes up whenever a square's terrain, feature or substances change.
    pub fn changes(&self) -> u64 {
        self.changes + self.spills.changes()
    }

    /// The one way to change a square. What was part of the old one goes with it.
    pub fn set_terrain(&mut self, pos: Pos, terrain: Terrain) {
        self.changes += 1;
        if std::mem::replace(&mut self.terrain[pos], terrain) == Terrain::Fountain {
            self.fountains.retain(|fountain| fountain.pos != pos);
        }
        self.spills.remove(pos, |layer, _| !layer.fits(terrain));
    }

    /// In place of any that was there.
    pub fn set_feature(&mut self, pos: Pos, kind: FeatureId, module: &Module) {
        self.remove_feature(pos);
        let (beneath, dialogue) = (self.at(pos), Dialogue::opening_with(module[kind].talk));
        if module[kind].is_solid {
            self.set_terrain(
                pos,
                if module[kind].is_opaque { Terrain::OpaqueFixture } else { Terrain::Fixture },
            );
        }
        self.features.insert(pos, Feature { kind, beneath, is_spent: false, dialogue });
    }

    /// In place of what was in its layer, if the square can hold it.
    pub fn spill(&mut self, pos: Pos, kind: SubstanceId, spare: u8, module: &Module) -> bool {
        let Substance { layer, lasts, .. } = module[kind];
        let fits = layer.fits(self.at(pos));
        if fits {
            self.spills.put(
                &self.terrain,
                pos,
                layer,
                Patch { kind, turns: lasts, spare, is_fresh: true },
            );
        }
        fits
    }

    pub fn put_patch(&mut self, pos: Pos, patch: Patch, module: &Module) {
        self.spills.put(&self.terrain, pos, module[patch.kind].layer, patch);
    }

    pub fn blocks_sight(&self, pos: Pos, module: &Module) -> bool {
        self.at(pos).blocks_sight() || self.spills.at(pos).any(|it| module[it.kind].is_opaque)
    }

    pub fn remove_feature(&mut self, pos: Pos) {
        self.changes += 1;
        if let Some(feature) = self.features.remove(&pos).filter(|_| self.at(pos).is_fixture()) {
            self.set_terrain(pos, feature.beneath);
        }
    }

    pub fn marks<'m>(&self, module: &'m Module) -> impl Iterator<Item = (Pos, &'m Mark)> {
        self.drawings.iter().flat_map(|(id, corner)| {
            let marks = module.drawing(*id).into_iter().flat_map(|drawing| &drawing.marks);
            marks.map(|(pos, mark)| (*pos + *corner, mark))
        })
    }

    fn marks_at<'m>(&self, at: Pos, module: &'m Module) -> impl Iterator<Item = &'m Mark> {
        self.marks(module).filter(move |(pos, _)| *pos == at).map(|(_, mark)| mark)
    }

    pub fn stairs_at<'m>(&self, pos: Pos, module: &'m Module) -> Option<&'m Stairs> {
        self.marks_at(pos, module).find_map(|mark| match mark {
            Mark::Stairs(stairs) => Some(stairs),
            _ => None,
        })
    }

    pub fn lock_at<'m>(&self, pos: Pos, module: &'m Module) -> Option<&'m Lock> {
        self.marks_at(pos, module).find_map(|mark| match mark {
            Mark::Lock(lock) => Some(lock),
            _ => None,
        })
    }

    pub fn tagged(&self, tag: Tag, module: &Module) -> impl Iterator<Item = Pos> {
        self.marks(module).filter(move |(_, mark)| **mark == Mark::Tag(tag)).map(|(pos, _)| pos)
    }

    /// Beyond the map there is wall.
    pub fn at(&self, pos: Pos) -> Terrain {
        self.terrain.get(pos).copied().unwrap_or_default()
    }

    pub fn remembered(&self, pos: Pos) -> Option<Terrain> {
        *self.memory.get(pos)?
    }

    /// Puts a square on the hero's map, as it appears now.
    pub fn remember(&mut self, pos: Pos) {
        self.memory[pos] = Some(self.at(pos).apparent());
        match self.features.get(&pos) {
            Some(feature) => self.remembered_features.insert(pos, feature.kind),
            None => self.remembered_features.remove(&pos),
        };
    }

    pub fn on(&self, ground: Ground, pos: Pos) -> Option<Terrain> {
        match ground {
            Ground::Real => Some(self.at(pos)),
            Ground::Remembered => self.remembered(pos),
        }
    }

    /// Nothing digs the outermost wall.
    pub fn can_be_dug(&self, pos: Pos) -> bool {
        self.at(pos).properties().can_be_dug && self.terrain.is_interior(pos) && !self.is_undiggable
    }

    pub fn find(&self, wanted: Terrain) -> Option<Pos> {
        self.terrain.squares_where(|it| *it == wanted).next()
    }

    pub fn monster(&self, index: MonsterIndex) -> &Monster {
        &self.monsters[index.0]
    }

    pub fn monster_mut(&mut self, index: MonsterIndex) -> &mut Monster {
        &mut self.monsters[index.0]
    }

    /// Of those that are here now, and not of any that come later.
    pub fn monster_indices(&self) -> impl Iterator<Item = MonsterIndex> + use<> {
        (0..self.monsters.len()).map(MonsterIndex)
    }

    pub fn add_monster(&mut self, monster: Monster) -> MonsterIndex {
        self.monsters.push(monster);
        MonsterIndex(self.monsters.len() - 1)
    }

    /// Every later index is then wrong.
    pub fn take_monster(&mut self, index: MonsterIndex) -> Monster {
        self.monsters.remove(index.0)
    }

    pub fn monster_index(&self, pos: Pos) -> Option<MonsterIndex> {
        let is_there = |monster: &Monster| monster.pos() == pos && monster.is_alive();
        self.monsters.iter().position(is_there).map(MonsterIndex)
    }

    pub fn monster_at(&self, pos: Pos) -> Option<&Monster> {
        self.monster_index(pos).map(|index| self.monster(index))
    }

    pub fn is_crowded(&self) -> bool {
        self.monsters.len() >= CROWD
    }

    pub fn object_index(&self, pos: Pos, cache: Cache) -> Option<usize> {
        self.objects.iter().position(|object| object.pos == pos && object.cache == cache)
    }

    /// The one that lies in the open.
    pub fn object_at(&self, pos: Pos) -> Option<&FloorItem> {
        self.object_index(pos, Cache::Open).map(|index| &self.objects[index])
    }

    pub fn trap_at(&self, pos: Pos) -> Option<&Trap> {
        self.traps.iter().find(|trap| trap.pos == pos)
    }

    pub fn sign_at(&self, pos: Pos) -> Option<&Sign> {
        self.signs.iter().find(|sign| sign.pos == pos)
    }

    /// Even those who go through rock keep out of what cannot be dug.
    pub fn admits(&self, gait: Gait, pos: Pos) -> bool {
        let terrain = self.at(pos);
        gait.crosses(terrain) && (terrain != Terrain::Wall || self.can_be_dug(pos))
    }

    /// Every square that it `admits`.
    pub fn open_to(&self, gait: Gait) -> Grid<bool> {
        let mut open = self.terrain.map(|terrain| gait.crosses(*terrain));
        if gait == Gait::ThroughRock {
            for pos in self.positions() {
                open[pos] = self.admits(gait, pos);
            }
        }
        open
    }

    pub fn has_room_for_object(&self, pos: Pos) -> bool {
        self.at(pos).holds_objects()
            && self.trap_at(pos).is_none()
            && !self.features.contains_key(&pos)
            && !self.objects.iter().any(|object| object.pos == pos && object.cache != Cache::Buried)
    }

    /// The closest square that suits, without going through a wall if that can be helped.
    pub fn nearest(&self, origin: Pos, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let close = std::iter::once(origin).chain(origin.neighbours()).find(|pos| suits(*pos));
        close.or_else(|| {
            let steps = self.terrain.flood([origin], |pos| !self.at(pos).is_solid());
            let suitable = self.terrain.positions().filter(|pos| suits(*pos));
            suitable
                .min_by_key(|pos| (steps.steps(*pos).unwrap_or(u16::MAX), origin.distance(*pos)))
        })
    }

    /// For a level where the hero is not.
    pub fn nearest_free(&self, origin: Pos, gait: Gait) -> Option<Pos> {
        self.nearest(origin, |pos| self.admits(gait, pos) && self.monster_at(pos).is_none())
    }

    /// Lets an object fall on or near a square. On a level with no room at all it is lost.
    pub fn scatter(&mut self, item: Item, near: Pos, module: &Module) {
        let _ = self.scatter_within(item, near, module, |_| true);
    }

    /// Gives the object back if none of the squares that are `allowed` has room.
    pub fn scatter_within(
        &mut self,
        item: Item,
        near: Pos,
        module: &Module,
        allowed: impl Fn(Pos) -> bool,
    ) -> Result<(), Item> {
        let joins = |object: &&mut FloorItem| {
            object.pos.distance(near) <= 1
                && allowed(object.pos)
                && object.cache == Cache::Open
                && object.item.stacks_with(&item, module)
        };
        if let Some(stack) = self.objects.iter_mut().find(joins) {
            stack.item.count += item.count;
            stack.visited = false;
            return Ok(());
        }
        match self.nearest(near, |pos| allowed(pos) && self.has_room_for_object(pos)) {
            Some(pos) => self.objects.push(FloorItem::new(pos, item, Cache::Open)),
            None => return Err(item),
        }
        Ok(())
    }
}
