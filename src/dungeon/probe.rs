//! A game as scripts see it.

use serde_json::{Value, json};

use super::{
    module::{Cache, Module},
    rules::{Game, Level, Status},
    words,
};
use crate::{
    base::{digest, grid::Pos},
    pc::host::Probe,
};

pub struct Snapshot {
    pub game: Game,
    pub crosshair: Option<Pos>,
}

/// A hash of all that a save holds of the game, and so of nothing about the machine.
pub fn digest(game: &Game) -> String {
    format!("{:016x}", digest::of(game))
}

pub fn status(game: &Game) -> &'static str {
    match game.status {
        Status::Playing => "playing",
        Status::Dead(_) => "dead",
        Status::Won(_) => "won",
    }
}

pub fn monsters(level: &Level, module: &Module) -> Value {
    let monsters = level.monsters.iter().map(|monster| {
        json!({ "id": module[monster.kind].id, "x": monster.pos().x, "y": monster.pos().y, "hp": monster.body.hp })
    });
    monsters.collect()
}

pub fn objects(level: &Level, module: &Module) -> Value {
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

impl Probe for Snapshot {
    fn state(&self) -> Value {
        let (game, hero) = (&self.game, &self.game.hero);
        let pack = hero.pack.iter().map(|carried| {
            json!({
                "letter": carried.letter.to_string(),
                "id": game.module[carried.item.kind].id,
                "name": words::name(game, &carried.item),
                "count": carried.item.count,
                "in_use": carried.slot.is_some(),
            })
        });
        json!({
            "status": status(game),
            "edition": game.module.edition.number(),
            "turn": game.turn,
            "depth": game.level.depth,
            "hero": {
                "x": game.here().x,
                "y": game.here().y,
                "hp": hero.body.hp,
                "max_hp": hero.body.max_hp,
                "strength": game.strength(),
                "dexterity": game.dexterity(),
                "rank": hero.rank,
                "food": hero.food,
                "gold": hero.gold,
            },
            "pack": Value::from_iter(pack),
            "monsters": monsters(&game.level, &game.module),
            "objects": objects(&game.level, &game.module),
            "crosshair": self.crosshair,
            "digest": digest(game),
        })
    }
}
