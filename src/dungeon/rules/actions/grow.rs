//! Choosing what a new rank brings.

use crate::dungeon::rules::{
    command::{Attempt, Refusal, Took},
    game::Game,
    state::hero::Stat,
    world::vitals,
};

pub fn grow(game: &mut Game, stat: Stat) -> Attempt {
    if game.hero.growth == 0 {
        return Err(Refusal::NothingToChoose);
    }
    game.hero.growth -= 1;
    vitals::change_stat(game, stat, 1);
    Ok(Took::NoTime)
}
