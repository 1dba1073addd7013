//! The whole truth, for `state`, `dump` and MORSETUP. The layer test keeps screens and the bot from it.

use serde_json::{Value, json};

use super::{game::Game, state::level::Level, view::items::SeenItem};
use crate::{
    base::grid::Pos,
    dungeon::module::{Cache, Depth, Module, Terrain},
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

/// `pack`, `monsters` and `objects`. `name` gives the words for what is carried.
pub fn contents(game: &Game, name: impl Fn(&SeenItem) -> String) -> [Value; 3] {
    let pack = game.hero.pack.iter().zip(game.view().pack()).map(|(carried, seen)| {
        json!({
            "letter": carried.letter.to_string(),
            "id": game.module[carried.item.kind].id,
            "name": name(&seen.item),
            "count": carried.item.count,
            "in_use": carried.slot.is_some(),
        })
    });
    [pack.collect(), monsters(&game.level, &game.module), objects(&game.level, &game.module)]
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
        json!({
            "depth": game.module[level.id].depth,
            "map": Vec::from_iter((0..level.terrain().height()).map(row)),
            "monsters": monsters(level, &game.module),
            "objects": objects(level, &game.module),
        })
    });
    json!({ "module": game.module.id, "seed": game.seed, "edition": game.module.edition.number(), "impassable": impassable, "levels": Vec::from_iter(levels) })
}

/// How much a level holds, for MORSETUP's report.
pub struct Census {
    pub depth: Depth,
    pub monsters: usize,
    pub objects: usize,
}

pub fn census(game: &Game) -> impl Iterator<Item = Census> {
    game.levels().map(|level| Census {
        depth: game.module[level.id].depth,
        monsters: level.monsters.len(),
        objects: level.objects.len(),
    })
}
