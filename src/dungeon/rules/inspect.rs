//! The whole truth, for `state`, `dump`, `mc map` and MORSETUP. The layer test keeps screens and the
//! bot from it.

use serde_json::{Value, json};

use super::{
    game::Game,
    state::level::Level,
    view::{census::Census, items::SeenItem},
};
use crate::{
    base::grid::Pos,
    dungeon::module::{Cache, CounterId, Id, LevelId, Module, Terrain, Trait},
};

fn monsters(level: &Level, module: &Module) -> Value {
    let monsters = level.monsters.iter().map(|monster| {
        json!({ "id": module[monster.kind].id, "x": monster.pos().x, "y": monster.pos().y, "hp": monster.body.hp })
    });
    monsters.collect()
}

fn objects(level: &Level, module: &Module) -> Value {
    let objects = level.objects.iter().map(|object| {
        let mut entry =
            json!({ "id": module[object.item.kind].id, "x": object.pos.x, "y": object.pos.y });
        match object.cache {
            Cache::Open => {}
            Cache::Hidden => entry["hidden"] = true.into(),
            Cache::Buried => entry["buried"] = true.into(),
        }
        entry
    });
    objects.collect()
}

fn features(level: &Level, module: &Module) -> Value {
    level
        .features
        .iter()
        .map(|(pos, it)| json!({ "id": module[it.kind].id, "x": pos.x, "y": pos.y }))
        .collect()
}

fn substances(level: &Level, module: &Module) -> Value {
    level
        .spills
        .all()
        .map(|(pos, it)| json!({ "id": module[it.kind].id, "x": pos.x, "y": pos.y }))
        .collect()
}

/// The keys of `state` that go past the hero's view. `name` gives the words for what is carried.
pub fn contents(game: &Game, name: impl Fn(&SeenItem) -> String) -> [(&'static str, Value); 9] {
    let (module, level) = (&*game.module, &game.level);
    let pack = game.hero.pack.iter().zip(game.view().pack()).map(|(carried, seen)| {
        json!({
            "letter": carried.letter.to_string(),
            "id": module[carried.item.kind].id,
            "name": name(&seen.item),
            "count": carried.item.count,
            "in_use": carried.slot.is_some(),
        })
    });
    let counters =
        CounterId::all(module).map(|id| (module[id].id.clone(), game.story.counter(id, module)));
    let countdowns = game.story.countdowns().map(|(id, turns)| (module[id].id.clone(), turns));
    [
        ("level", module[level.id].id.as_str().into()),
        ("pack", pack.collect()),
        ("monsters", monsters(level, module)),
        ("objects", objects(level, module)),
        ("features", features(level, module)),
        ("substances", substances(level, module)),
        ("perks", game.stats().perks().map(|id| module[id].id.as_str()).collect()),
        ("counters", counters.collect()),
        ("countdowns", countdowns.collect()),
    ]
}

/// Every level, for `morabis dump`.
pub fn dump(game: &Game) -> Value {
    let impassable: String =
        Terrain::all().filter(|terrain| !terrain.is_passable()).map(Terrain::letter).collect();
    let levels = game.levels().map(|level| {
        let letter = |pos| match level.at(pos) {
            Terrain::Floor if level.id == game.level.id && pos == game.here() => '@',
            terrain => terrain.letter(),
        };
        let row =
            |y| String::from_iter((0..level.terrain().width()).map(|x| letter(Pos::new(x, y))));
        let mut entry = json!({
            "id": game.module[level.id].id,
            "depth": game.module[level.id].depth,
            "map": Vec::from_iter((0..level.terrain().height()).map(row)),
            "monsters": monsters(level, &game.module),
            "objects": objects(level, &game.module),
            "features": features(level, &game.module),
            "substances": substances(level, &game.module),
        });
        if let Some(guardian) = level
            .monsters
            .iter()
            .map(|it| &game.module[it.kind])
            .find(|kind| kind.has(Trait::Guardian))
        {
            entry["guardian"] = guardian.id.as_str().into();
        }
        entry
    });
    json!({ "module": game.module.id, "seed": game.seed, "edition": game.module.edition.number(), "impassable": impassable, "levels": Vec::from_iter(levels) })
}

pub fn level(game: &Game, id: LevelId) -> &Level {
    game.any_level(id)
}

pub fn census(game: &Game) -> impl Iterator<Item = Census> {
    game.levels().map(|level| Census {
        id: level.id,
        squares: level.positions().filter(|pos| level.at(*pos).is_walkable()).count(),
        depth: game.module[level.id].depth,
        monsters: level.monsters.len(),
        objects: level.objects.len(),
    })
}
