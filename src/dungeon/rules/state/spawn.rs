//! Making monsters and objects, at set-up and as play goes on.

use super::{body::CEILING, feature::Dialogue, item::Item, monster::Monster};
use crate::{
    base::{
        dice::{Percent, Rng},
        grid::Pos,
    },
    dungeon::module::{
        Attitude, Class, Depth, EncounterId, Goal, Id, LevelId, Loot, Module, MonsterId,
        MonsterKind, ObjectId, ObjectKind, PACK_SIZE, Pick, PropertyId, Spawn, Trait,
    },
};

/// A region's table overrides a kind's own frequency.
fn weigh<I: PartialEq>(id: I, spawn: &Spawn, depth: Depth, table: &[(I, u32)]) -> (I, u32) {
    let listed = table.iter().find(|(listed, _)| *listed == id);
    (id, listed.map_or(spawn.frequency_at(depth), |(_, frequency)| *frequency))
}

/// Guardians and the goal's own monster never turn up by chance.
pub fn monster_kind(
    module: &Module,
    level: LevelId,
    rng: &mut Rng,
    suits: impl Fn(&MonsterKind) -> bool,
) -> Option<MonsterId> {
    let table = &module.region_of(level).monster_table;
    let weighed =
        MonsterId::all(module).map(|id| weigh(id, &module[id].spawn, module[level].depth, table));
    let is_common = |id: MonsterId| {
        !module[id].has(Trait::Guardian) && module.ending_for(Goal::Slay(id)).is_none()
    };
    rng.pick_weighted(&Vec::from_iter(
        weighed.filter(|(id, weight)| *weight > 0 && suits(&module[*id]) && is_common(*id)),
    ))
}

pub fn hostile_kind(module: &Module, level: LevelId, rng: &mut Rng) -> Option<MonsterId> {
    monster_kind(module, level, rng, |kind| kind.attitude == Attitude::Hostile)
}

fn object_kind(
    module: &Module,
    level: LevelId,
    rng: &mut Rng,
    suits: impl Fn(&ObjectKind) -> bool,
) -> Option<ObjectId> {
    let table = &module.region_of(level).object_table;
    let weighed =
        ObjectId::all(module).map(|id| weigh(id, &module[id].spawn, module[level].depth, table));
    let is_common = |id: ObjectId| module.ending_for(Goal::Take(id)).is_none();
    rng.pick_weighted(&Vec::from_iter(
        weighed.filter(|(id, weight)| *weight > 0 && suits(&module[*id]) && is_common(*id)),
    ))
}

/// A kind that is asked for by name comes as it is described, with none of the extra that chance adds.
fn item(module: &Module, id: ObjectId, is_by_chance: bool, rng: &mut Rng) -> Item {
    let kind = &module[id];
    let cursed = rng.happens(kind.cursed) && (is_by_chance || kind.cursed.0 == 100);
    Item {
        count: kind.count.roll(rng).max(1),
        plus: kind.plus + if is_by_chance { kind.extra.roll(rng) } else { 0 },
        charges: kind.charges.roll(rng) as u8,
        cursed,
        // What stacks must be alike, so whether that is bad is settled by eating it.
        poisoned: rng.happens(kind.poisoned) && !kind.stacks(),
        ..Item::plain(id, 1)
    }
}

fn property(module: &Module, kind: &ObjectKind, depth: Depth, rng: &mut Rng) -> Option<PropertyId> {
    let fitting = PropertyId::all(module).filter(|id| module[*id].suits(kind));
    rng.pick_weighted(&Vec::from_iter(fitting.map(|id| (id, module[id].spawn.frequency_at(depth)))))
}

/// Of those that suit.
pub fn encounter(
    module: &Module,
    level: LevelId,
    rng: &mut Rng,
    suits: impl Fn(EncounterId) -> bool,
) -> Option<EncounterId> {
    let weighed =
        EncounterId::all(module).map(|id| (id, module[id].spawn.frequency_at(module[level].depth)));
    rng.pick_weighted(&Vec::from_iter(weighed.filter(|(id, weight)| *weight > 0 && suits(*id))))
}

/// One stack, or `count` objects that do not stack. None if no kind of the class belongs at this depth.
pub fn items(module: &Module, loot: &Loot, level: LevelId, rng: &mut Rng) -> Vec<Item> {
    let kind = match loot.pick {
        Pick::Kind(kind) => Some(kind),
        Pick::OfClass(class) => object_kind(module, level, rng, |kind| {
            kind.class == class && !(loot.is_rare && kind.cursed.0 == 100)
        }),
        Pick::Any => object_kind(module, level, rng, |_| true),
    };
    let Some(kind) = kind else { return Vec::new() };
    let stacks = module[kind].stacks();
    let copies = if stacks { 1 } else { (loot.count.unwrap_or(1) as usize).min(PACK_SIZE) };
    let make = |_| {
        let mut item = item(module, kind, loot.pick != Pick::Kind(kind), rng);
        let rarity = if loot.pick == Pick::Kind(kind) { Percent(0) } else { module[kind].rare };
        if loot.is_rare || (rarity.0 > 0 && rng.happens(rarity)) {
            item.property = property(module, &module[kind], module[level].depth, rng);
        }
        item.cursed &= !loot.is_rare;
        item.count = loot.count.filter(|_| stacks).unwrap_or(item.count);
        item.plus =
            (item.plus + if module[kind].class.is_gear() { loot.extra } else { 0 }).min(CEILING);
        item
    };
    (0..copies).map(make).collect()
}

pub fn latecomer(module: &Module, level: LevelId, rng: &mut Rng) -> Option<Item> {
    let kind = object_kind(module, level, rng, |kind| kind.class != Class::Food)?;
    Some(item(module, kind, true, rng))
}

/// With its stock, purse and belongings, which are fixed from here on.
pub fn monster(module: &Module, id: MonsterId, pos: Pos, level: LevelId, rng: &mut Rng) -> Monster {
    const MOST_GOODS: usize = 40;
    let kind = &module[id];
    let mut goods = |orders: &[Loot]| -> Vec<Item> {
        orders.iter().flat_map(|loot| items(module, loot, level, rng)).take(MOST_GOODS).collect()
    };
    let (mut stock, carried) = (goods(&kind.stock), goods(&kind.drops));
    stock.retain(|item| !module[item.kind].is_money);
    for ware in &mut stock {
        ware.cursed = module[ware.kind].cursed.0 == 100;
        ware.poisoned = false;
        ware.curse_known = true;
    }
    let purse = kind.purse.roll(rng);
    Monster {
        has_bounty: true,
        dialogue: Dialogue::opening_with(kind.talk),
        stock,
        carried,
        purse,
        ..Monster::bare(module, id, pos)
    }
}
