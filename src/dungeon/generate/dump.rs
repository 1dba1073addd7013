//! A dungeon as JSON, for `morabis dump`.

use serde_json::{Value, json};

use crate::{
    base::grid::Pos,
    dungeon::{module::Terrain, probe, rules::Game},
};

pub fn dump(game: &Game) -> Value {
    let impassable: String =
        Terrain::all().filter(|terrain| !terrain.is_passable()).map(Terrain::letter).collect();
    let levels = game.levels().map(|level| {
        let letter = |pos| match level.at(pos) {
            Terrain::Floor if level.depth == game.level.depth && pos == game.here() => '@',
            terrain => terrain.letter(),
        };
        let row =
            |y| (0..level.terrain.width()).map(|x| letter(Pos::new(x, y))).collect::<String>();
        json!({
            "depth": level.depth,
            "map": Vec::from_iter((0..level.terrain.height()).map(row)),
            "monsters": probe::monsters(level, &game.module),
            "objects": probe::objects(level, &game.module),
        })
    });
    json!({ "module": game.module.id, "edition": game.module.edition.number(), "seed": game.seed, "impassable": impassable, "levels": Vec::from_iter(levels) })
}
