//! Finding what is hidden, and digging up what is buried.

use super::{attitude, inventory};
use crate::{
    base::{dice::Percent, grid::Pos},
    dungeon::{
        module::{Cache, Terrain},
        rules::{
            event::{HeroEvent, ItemEvent},
            game::Game,
            state::{
                level::{FloorItem, Level},
                monster::Awareness,
            },
        },
    },
};

const SEARCH_RADIUS: u16 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Sought {
    Trap,
    Other,
}

/// With one chance for each trap, and another for each door, object and monster that poses.
pub fn find_nearby(game: &mut Game, traps: Percent, others: Percent) {
    find(game, |game, pos, sought| {
        let is_near = game.here().distance(pos) <= SEARCH_RADIUS && game.has_line_to(pos);
        is_near && game.rng.happens(if sought == Sought::Trap { traps } else { others })
    });
}

pub fn find_all(game: &mut Game) {
    find(game, |_, _, _| true);
}

fn find(game: &mut Game, mut finds: impl FnMut(&mut Game, Pos, Sought) -> bool) {
    for index in 0..game.level.traps.len() {
        let trap = game.level.traps[index].clone();
        if !trap.known && finds(game, trap.pos, Sought::Trap) {
            game.level.traps[index].known = true;
            game.tell(HeroEvent::FoundTrap(trap.kind));
        }
    }
    for pos in Vec::from_iter(game.level.terrain().squares_where(|it| *it == Terrain::HiddenDoor)) {
        if finds(game, pos, Sought::Other) {
            expose_door(game, pos);
            game.tell(HeroEvent::FoundDoor);
        }
    }
    for index in 0..game.level.objects.len() {
        let FloorItem { pos, cache, .. } = game.level.objects[index];
        if cache == Cache::Hidden && finds(game, pos, Sought::Other) {
            uncover(game, index);
        }
    }
    for index in game.level.monster_indices() {
        let pos = game[index].pos();
        if game[index].awareness == Awareness::Posing && finds(game, pos, Sought::Other) {
            attitude::rouse(game, index);
        }
    }
}

pub fn expose_door(game: &mut Game, pos: Pos) {
    game.level.set_terrain(pos, Terrain::Door);
    game.level.remember(pos);
    wipe_clues(&mut game.level, pos);
}

pub fn uncover(game: &mut Game, index: usize) {
    let object = &mut game.level.objects[index];
    object.cache = Cache::Open;
    object.known = true;
    let (pos, item) = (object.pos, object.item.clone());
    wipe_clues(&mut game.level, pos);
    game.tell_of_item(item, ItemEvent::Found);
}

fn wipe_clues(level: &mut Level, found: Pos) {
    for pos in found.neighbours().into_iter().chain([found]) {
        if level.at(pos) == Terrain::Scrapes {
            level.set_terrain(pos, Terrain::Floor);
            if level.remembered(pos).is_some() {
                level.remember(pos);
            }
        }
    }
}

pub fn break_through(game: &mut Game, pos: Pos) {
    if game.level.at(pos) == Terrain::HiddenDoor {
        wipe_clues(&mut game.level, pos);
    }
    game.level.set_terrain(pos, Terrain::Rubble);
    unearth(game, pos);
}

/// Returns whether anything was buried there.
pub fn unearth(game: &mut Game, pos: Pos) -> bool {
    let Some(index) = game.level.object_index(pos, Cache::Buried) else { return false };
    let item = game.level.objects.remove(index).item;
    game.tell_of_item(item.clone(), ItemEvent::DugUp);
    inventory::let_fall(game, item, pos);
    true
}
