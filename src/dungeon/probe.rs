//! A game as scripts see it.

use serde_json::{Value, json};

use super::{
    rules::{Game, Status, inspect},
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
    match game.status() {
        Status::Playing => "playing",
        Status::Dead(_) => "dead",
        Status::Won(_) => "won",
    }
}

impl Probe for Snapshot {
    fn state(&self) -> Value {
        let (game, view) = (&self.game, self.game.view());
        let hero = view.hero();
        let mut state = json!({
            "status": status(game),
            "edition": game.module().edition.number(),
            "turn": game.turn(),
            "depth": view.depth(),
            "hero_id": view.hero_kind().id,
            "hero": {
                "x": view.here().x,
                "y": view.here().y,
                "hp": hero.body.hp,
                "max_hp": hero.body.max_hp,
                "strength": view.stats().strength(),
                "dexterity": view.stats().dexterity(),
                "rank": hero.rank,
                "food": hero.food,
                "gold": hero.gold,
            },
            "crosshair": self.crosshair,
            "digest": digest(game),
        });
        for (key, value) in inspect::contents(game, words::name) {
            state[key] = value;
        }
        state
    }
}
