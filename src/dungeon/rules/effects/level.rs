//! Effects on the level itself.

use super::context::Context;
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Attitude, MonsterId},
        rules::{
            event::{HeroEvent, MonsterEvent},
            game::Game,
            state::{
                body::Actor,
                monster::{Gait, Monster},
                spawn,
            },
            world::{attitude, hidden, movement, projectile, story::factions},
        },
    },
};

pub fn summon(game: &mut Game, origin: Pos, kind: Option<MonsterId>, context: Context) {
    let (module, level) = (game.module.clone(), game.level.id);
    let Some(kind) = kind.or_else(|| spawn::hostile_kind(&module, level, &mut game.rng)) else {
        return;
    };
    let (gait, is_needed) = (Gait::of(&module[kind]), module.is_needed(kind));
    let mut squares = movement::free_squares(game, origin, gait);
    squares.retain(|pos| !game.level.at(*pos).blocks_sight());
    if context.is_named && movement::is_free(game, origin, gait) {
        squares = vec![origin];
    }
    // A spell can be cast again, but a death or the story has only the one chance.
    let must_come = is_needed
        || context.is_story
        || context.is_named
        || context.origin.creature().is_some_and(|it| !game.body(it).is_alive());
    let pos = game.rng.pick(&squares).or_else(|| {
        let nearest = |gait| movement::nearest_free(game, origin, gait);
        must_come.then(|| nearest(gait).or_else(|| nearest(Gait::Walks)))?
    });
    let is_barred = game.level.is_crowded() && (!is_needed || game.has_any_left(kind));
    let Some(pos) = pos.filter(|_| !is_barred) else { return };
    let is_a_character = !game.is_first_edition() && module[kind].attitude != Attitude::Hostile;
    let mut monster = if is_needed || is_a_character || context.is_story {
        spawn::monster(&module, kind, pos, level, &mut game.rng)
    } else {
        Monster::bare(&module, kind, pos)
    };
    monster.attitude = match context.source {
        // Only a spell or a death puts it on its summoner's side.
        Some(Actor::Monster(summoner)) if !context.is_story && !is_a_character => {
            game[summoner].attitude
        }
        _ => factions::attitude_of(game, kind),
    };
    let index = game.level.add_monster(monster.joining_a_fight(&module));
    game.tell_of_monster(index, MonsterEvent::Appears);
}

pub fn alarm(game: &mut Game, origin: Pos) {
    game.tell(HeroEvent::Alarm);
    attitude::make_noise(game, origin, u16::MAX);
}

/// With no direction, as from a scroll, it opens all four.
pub fn tunnel(game: &mut Game, origin: Pos, way: Option<Direction>, length: i32) {
    let ways = way.as_ref().map_or(&Direction::STRAIGHT[..], std::slice::from_ref);
    let squares = ways.iter().flat_map(|way| projectile::straight(origin, *way, length));
    let rock: Vec<Pos> = squares.filter(|pos| game.level.can_be_dug(*pos)).collect();
    if !rock.is_empty() {
        game.tell(HeroEvent::DugThrough);
    }
    for pos in rock {
        hidden::break_through(game, pos);
    }
}
