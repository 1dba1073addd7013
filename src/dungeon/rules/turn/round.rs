//! A round: the monsters act, the hero's body runs on, and the dungeon refills.

use super::{refill, upkeep};
use crate::dungeon::{
    module::Condition,
    rules::{
        ai::{act, paths::Paths},
        effects::{apply, ground},
        game::Game,
        state::body::{ACTION, Actor, Pace},
        world::{
            conditions::LONGEST_SLEEP,
            dealings::collectors,
            healing, sight, stairs,
            story::{endings, timetable},
        },
    },
};

pub fn pass_time(game: &mut Game) {
    play_round(game);
    for _ in 0..LONGEST_SLEEP {
        if game.hero.body.is(Condition::Sleep) {
            play_round(game);
        }
    }
    game.hero.body.relieve(|condition| condition == Condition::Sleep);
}

fn play_round(game: &mut Game) {
    game.turn = game.turn.saturating_add(1);
    if !game.is_playing() {
        return;
    }
    game.scratch.effects_applied = 0;
    game.scratch.places_touched = 0;
    let (heros_pace, mut paths) = (game.hero.body.pace(), Paths::default());
    for index in game.level.monster_indices() {
        let gain = Pace::energy(game.kind(index).speed, game[index].body.pace(), heros_pace);
        game[index].energy += gain;
        while game[index].energy >= ACTION {
            game[index].energy -= ACTION;
            if game[index].is_alive() && !game[index].waits_for_key && game.is_playing() {
                act::take_action(game, index, &mut paths);
            }
        }
        upkeep::run_body(game, index.into());
    }
    ground::run(game);
    if !game.is_first_edition() {
        apply::run_triggers(game);
    }
    upkeep::run_body(game, Actor::Hero);
    if game.is_playing() && !game.is_imagined {
        upkeep::digest_food(game);
        healing::heal_by_resting(game);
        upkeep::take_a_breather(game);
        upkeep::flicker(game);
        refill::refill_level(game);
        timetable::count_down(game);
        collectors::close_in(game);
    }
    settle(game);
}

/// Lets events take place until none is due. They can set each other off, so any that is left
/// after so many passes waits for the next turn.
pub fn settle(game: &mut Game) {
    const MOST_PASSES: usize = 20;
    tidy(game);
    for _ in 0..MOST_PASSES {
        if !game.is_playing() || game.is_imagined || apply::has_had_its_fill(game) {
            break;
        }
        timetable::watch(game);
        if game.scratch.triggers.is_empty() {
            break;
        }
        tidy(game);
    }
    endings::review(game);
}

/// At a moment when no monster's index is held.
fn tidy(game: &mut Game) {
    while !game.scratch.triggers.is_empty() {
        apply::run_triggers(game);
    }
    game.level.monsters.retain(|monster| monster.is_alive());
    if game.is_imagined {
        return sight::cast_light(game);
    }
    stairs::tell_of_way_down(game);
    if std::mem::take(&mut game.scratch.is_falling) && game.is_playing() {
        stairs::fall(game);
    }
    let journey = game.scratch.journey.take().filter(|(level, _)| *level != game.level.id);
    if let Some((level, pos)) = journey.filter(|_| game.is_playing()) {
        stairs::climb(game, level, pos);
    }
    sight::look_around(game);
}
