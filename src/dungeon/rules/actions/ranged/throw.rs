//! Throwing a brew or a weapon, along a row or a column.

use super::ROUNDS_PER_SHOT;
use crate::{
    base::direction::Direction,
    dungeon::{
        module::{Class, Occasion, Power},
        rules::{
            combat::{
                chance,
                strike::{self, Blow},
            },
            command::{Attempt, Refusal, Took},
            effects::{
                apply,
                context::{Context, Place},
            },
            event::{ItemEvent, Means},
            game::Game,
            state::{body::Actor, pack::Letter, status::Cause},
            world::{
                inventory,
                projectile::{self, Flight},
                vitals,
            },
        },
    },
};

pub fn throw(game: &mut Game, letter: Letter, way: Direction) -> Attempt {
    let (module, id) = (game.module.clone(), inventory::loose(game, letter)?.kind);
    let kind = &module[id];
    if game.is_first_edition() || !kind.class.can_be_thrown() {
        return Err(Refusal::NotForThat);
    }
    if way.is_diagonal() {
        return Err(Refusal::Diagonal);
    }
    game.stats().ready_to_shoot()?;
    let took = if game.stats().has(Power::QuickThrow) { Took::NoTime } else { Took::Turn };
    let line = projectile::straight(game.here(), way, game.stats().throw_range());
    let item = game.hero.pack.remove_one(letter).ok_or(Refusal::NoSuchObject)?;
    game.hero.ready_at = game.turn + ROUNDS_PER_SHOT;
    game.tell_of_item(item.clone(), ItemEvent::Thrown);

    let icon = module[game.knowledge.looks_like(id)].icon;
    let landing = projectile::fly(game, icon, line, |game, actor| {
        // It is thrown over a friend's head.
        if actor.monster().is_some_and(|it| game[it].is_hostile()) {
            Flight::Stops
        } else {
            Flight::GoesOn
        }
    });
    let square = landing.square.unwrap_or(game.here());
    if kind.class == Class::Potion {
        let target = landing.stopped_by.map_or(Place::Square(square), Place::Creature);
        let context = Context { target, way: Some(way), ..Context::on_hero(Cause::Object(id)) };
        if apply::apply_or_shrug(game, &kind.thrown, context) && game.knowledge.learn(id) {
            game.tell_of_item(item, ItemEvent::Recognised);
        }
    } else {
        if let Some(Actor::Monster(index)) = landing.stopped_by {
            let (force, chance) = (item.damage(&module), chance::of_melee(game, &game[index]));
            let blow = Blow {
                means: Means::Missile(id),
                force,
                chance,
                cause: Cause::Object(id),
                was_shown: false,
                effects: &[&kind.effects],
            };
            strike::strike(game, Actor::Hero, index.into(), blow);
        }
        inventory::let_fall(game, item, square);
    }
    if let Some(victim) = landing.stopped_by {
        vitals::note(game, Occasion::Throw, victim);
    }
    Ok(took)
}
