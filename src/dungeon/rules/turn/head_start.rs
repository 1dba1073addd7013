//! Beginning part of the way into a module, for `mc try`.

use super::round;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{LevelId, ObjectId, Pick, SecretId},
        rules::{
            event::Event,
            game::Game,
            state::{body::Actor, spawn},
            world::{inventory, movement, sight, stairs},
        },
    },
};

pub struct HeadStart {
    pub level: Option<LevelId>,
    pub objects: Vec<ObjectId>,
    pub secrets: Vec<SecretId>,
}

impl Game {
    /// For a game that has just been dug. It sets off the events that play would have.
    pub fn take_head_start(&mut self, start: &HeadStart) -> Vec<Event> {
        if let Some(level) = start.level {
            put_hero_near(self, level, self.any_level(level).entrance);
        }
        for kind in &start.objects {
            let order = Pick::Kind(*kind).into();
            for item in spawn::items(&self.module, &order, self.level.id, &mut self.rng) {
                inventory::receive(self, item);
            }
        }
        for secret in &start.secrets {
            if !self.knowledge.secrets.contains(secret) {
                self.knowledge.secrets.push(*secret);
            }
        }
        round::settle(self);
        sight::notice_monsters(self);
        std::mem::take(&mut self.events)
    }
}

/// On the square, or the nearest that is free.
pub fn put_hero_near(game: &mut Game, id: LevelId, near: Pos) {
    let level = game.any_level(id);
    let is_free = |pos| level.at(pos).is_walkable() && level.monster_at(pos).is_none();
    let pos = level.nearest(near, is_free).unwrap_or(level.entrance);
    if id != game.level.id {
        stairs::climb(game, id, pos);
    } else if pos != game.here() {
        movement::move_to(game, Actor::Hero, pos);
    }
}
