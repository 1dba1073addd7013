//! Steps.

use super::{feature, footwork, melee};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::{
        module::{Cache, Condition, Power, Terrain},
        rules::{
            combat::footwork::of_step,
            command::{Attempt, Refusal, Took},
            effects::apply,
            event::HeroEvent,
            game::Game,
            state::{
                body::Actor,
                monster::{Awareness, Gait, Monster},
            },
            world::{attitude, hidden, movement},
        },
    },
};

pub fn step(game: &mut Game, way: Direction) -> Attempt {
    let is_poser = |monster: &Monster| monster.awareness == Awareness::Posing;
    match of_step(game, way) {
        Some(manoeuvre) if !game.level.monster_at(game.here().step(way)).is_some_and(is_poser) => {
            footwork::perform(game, way, manoeuvre, walk_to);
            Ok(Took::Turn)
        }
        _ => plain_step(game, way),
    }
}

fn plain_step(game: &mut Game, way: Direction) -> Attempt {
    let ahead = game.here().step(way);
    let occupant = game.level.monster_index(ahead);
    match occupant.map(|index| (index, &game[index])) {
        Some((index, monster)) if monster.awareness == Awareness::Posing => {
            attitude::rouse(game, index);
            return Ok(Took::Turn);
        }
        Some((_, monster)) if monster.is_hostile() => return melee::attack(game, way),
        Some((_, monster)) if !monster.gives_way(&game.module) => {
            return Err(Refusal::InTheWay(monster.kind));
        }
        _ if game.level.at(ahead).is_fixture() => return feature::use_at(game, ahead),
        _ if game.level.at(ahead) == Terrain::LockedDoor => feature::unlock(game, ahead)?,
        _ if !game.level.at(ahead).is_walkable() => {
            return Err(Refusal::Blocked(game.level.at(ahead).apparent()));
        }
        _ => {}
    }
    if game.hero.body.is(Condition::Hold) {
        game.tell(HeroEvent::Struggled);
    } else if game.hero.body.is(Condition::Confusion) && game.rng.happens(Percent(50)) {
        let astray = movement::free_squares(game, game.here(), Gait::Walks);
        if let Some(pos) = game.rng.pick(&astray) {
            walk_to(game, pos);
        }
    } else {
        if let Some(index) = occupant {
            movement::move_to(game, index.into(), game.here());
        }
        walk_to(game, ahead);
    }
    Ok(Took::Turn)
}

pub fn cross(game: &mut Game, way: Direction) -> Attempt {
    let ahead = game.here().step(way);
    let is_new = game.level.object_at(ahead).is_some_and(|object| !object.visited);
    let took = plain_step(game, way)?;
    if let Some(index) = game.level.object_index(ahead, Cache::Open).filter(|_| is_new) {
        game.level.objects[index].visited = false;
    }
    Ok(took)
}

pub fn look_down(game: &mut Game) -> Attempt {
    movement::look_down(game);
    Ok(Took::NoTime)
}

fn walk_to(game: &mut Game, pos: Pos) {
    if game.level.at(pos) == Terrain::Door {
        game.tell(HeroEvent::OpenedDoor);
    }
    movement::move_to(game, Actor::Hero, pos);
    // Anyone may spot a trap while walking; the rest takes gear that searches.
    let gear = game.stats().power(Power::Searching);
    hidden::find_nearby(game, Percent(2 * game.stats().dexterity() + gear), Percent(gear));
    movement::spring_trap(game, Actor::Hero, Some(Actor::Hero));
    apply::run_triggers(game);
}
