//! Digging. It costs extra food, and can be heard.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::Terrain,
        rules::{
            command::{Attempt, Refusal, Took},
            event::HeroEvent,
            game::Game,
            world::{attitude, hidden, vitals},
        },
    },
};

const FOOD_TO_DIG: i32 = 4;
const EARSHOT_OF_DIGGING: u16 = 10;

/// `None` is underfoot.
pub fn dig(game: &mut Game, way: Option<Direction>) -> Attempt {
    match way {
        Some(way) => dig_wall(game, game.here().step(way))?,
        None => dig_floor(game),
    }
    vitals::change_food(game, -FOOD_TO_DIG);
    attitude::make_noise(game, game.here(), EARSHOT_OF_DIGGING);
    Ok(Took::Turn)
}

fn dig_wall(game: &mut Game, pos: Pos) -> Result<(), Refusal> {
    if !game.level.can_be_dug(pos) {
        return Err(match game.level.at(pos) {
            terrain if terrain.is_wall() => Refusal::Bedrock,
            terrain if terrain.is_walkable() || terrain.is_gap() => Refusal::NothingToDig,
            terrain => Refusal::TooHard(terrain),
        });
    }
    let so_far = game.hero.digging.take().filter(|(wall, _)| *wall == pos);
    let effort = 1 + so_far.map_or(0, |(_, turns)| turns);
    if effort < game.stats().turns_to_dig() {
        game.hero.digging = Some((pos, effort));
        game.tell(HeroEvent::Digging);
    } else {
        game.tell(HeroEvent::DugThrough);
        hidden::break_through(game, pos);
    }
    Ok(())
}

fn dig_floor(game: &mut Game) {
    let here = game.here();
    game.hero.digging = None;
    if game.level.at(here) == Terrain::LooseEarth {
        game.level.set_terrain(here, Terrain::Floor);
    }
    if !hidden::unearth(game, here) {
        game.tell(HeroEvent::DugInVain);
    }
}
