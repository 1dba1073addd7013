//! Effects on a body.

use super::context::Context;
use crate::{
    base::dice::Dice,
    dungeon::{
        module::Condition,
        rules::{
            event::{Event, HeroEvent},
            game::Game,
            state::{body::Actor, status::Cause},
            world::{conditions, damage, vitals},
        },
    },
};

pub fn heal(game: &mut Game, target: Actor, dice: Dice) {
    let points = dice.roll(&mut game.rng);
    let regained = game.body_mut(target).heal(points);
    game.tell_if_seen(target, |who| Event::Healed(who, regained));
}

pub fn harm(game: &mut Game, target: Actor, dice: Dice, context: Context) {
    let points = dice.roll(&mut game.rng);
    game.tell_if_seen(target, |who| Event::Harmed(who, points));
    // What an event does is nobody's blow.
    let credit = context.credit.filter(|_| !matches!(context.cause, Cause::Event(_)));
    damage::wound(game, target, points, context.cause, credit);
}

pub fn inflict(
    game: &mut Game,
    target: Actor,
    condition: Condition,
    turns: Dice,
    credit: Option<Actor>,
) {
    let turns = turns.roll(&mut game.rng);
    conditions::inflict(game, target, condition, turns);
    if let (Actor::Monster(index), Condition::Poison) = (target, condition) {
        game[index].is_poisoned_by_hero = credit == Some(Actor::Hero);
    }
}

pub fn cure(game: &mut Game, target: Actor) {
    for condition in game.body_mut(target).relieve(Condition::is_ailment) {
        conditions::tell_of_recovery(game, target, condition);
    }
}

pub fn feed(game: &mut Game, turns: i32) {
    game.tell(HeroEvent::Fed(turns));
    vitals::change_food(game, turns);
}

pub fn change_vigor(game: &mut Game, points: i32) {
    game.hero.body.change_max_hp(points);
    if points < 0 {
        conditions::jolt_awake(game, Actor::Hero);
    }
    game.tell(HeroEvent::Vigor(points));
}

pub fn teach(game: &mut Game, experience: i32) {
    game.tell(HeroEvent::Wiser);
    vitals::gain_experience(game, experience);
}
