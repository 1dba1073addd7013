//! Beginning part of the way into a module, for `mc try`.

use super::round;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, CounterId, LevelId, MonsterId, ObjectId, Pick, SecretId},
        rules::{
            event::Event,
            game::Game,
            state::{body::Actor, monster::Gait, spawn},
            world::{inventory, movement, sight, stairs},
        },
    },
};

pub struct HeadStart {
    pub level: Option<LevelId>,
    pub objects: Vec<ObjectId>,
    pub secrets: Vec<SecretId>,
    pub allies: Vec<MonsterId>,
    pub counters: Vec<(CounterId, i32)>,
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
            self.knowledge.learn_secret(*secret);
        }
        for (id, value) in &start.counters {
            self.story.set_counter(*id, *value, &self.module);
        }
        bring_allies(self, &start.allies);
        round::settle(self);
        sight::notice_monsters(self);
        std::mem::take(&mut self.events)
    }
}

/// On the square, or the nearest that is free.
pub fn put_hero_near(game: &mut Game, id: LevelId, near: Pos) {
    let level = game.any_level(id);
    let pos = level.nearest_free(near, Gait::Walks).unwrap_or(level.entrance);
    if id != game.level.id {
        stairs::climb(game, id, pos);
    } else if pos != game.here() {
        movement::move_to(game, Actor::Hero, pos);
    }
}

/// Each takes the place of one of its kind, so that whoever is escorted is not there twice.
pub fn bring_allies(game: &mut Game, kinds: &[MonsterId]) {
    let module = game.module.clone();
    for kind in kinds {
        let levels = std::iter::once(game.level.id).chain(module.level_ids());
        let mut doubles = levels.filter_map(|id| {
            let level = game.any_level(id);
            Some((id, level.monster_indices().find(|index| level.monster(*index).kind == *kind)?))
        });
        if let Some((id, index)) = doubles.next() {
            game.any_level_mut(id).take_monster(index);
        }
    }
    for kind in kinds.iter().copied() {
        if let Some(pos) = movement::nearest_free(game, game.here(), Gait::of(&module[kind])) {
            let mut ally = spawn::monster(&module, kind, pos, game.level.id, &mut game.rng);
            ally.attitude = Attitude::Ally;
            game.level.add_monster(ally);
        }
    }
}
