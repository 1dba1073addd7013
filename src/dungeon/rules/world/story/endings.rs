//! Which ending a deed leads to.

use super::gates;
use crate::dungeon::{
    module::{EndingId, Goal, Id},
    rules::{command::Refusal, game::Game, state::status::Status},
};

/// The first that has this goal and whose gate is open.
pub fn due(game: &Game, goal: Goal) -> Option<EndingId> {
    let module = &game.module;
    EndingId::all(module)
        .find(|id| module[*id].goal == goal && gates::is_open(game, &module[*id].barrier.gate))
}

pub fn reach(game: &mut Game, goal: Goal) {
    if let Some(ending) = due(game, goal) {
        game.end(Status::Won(ending));
    }
}

/// By stairs that lead out. `otherwise` is for a module in which they lead to no ending at all.
pub fn leave(game: &mut Game, goal: Goal, otherwise: Refusal) -> Result<(), Refusal> {
    let first = game.module.ending_for(goal).ok_or(otherwise)?;
    let ending = due(game, goal)
        .ok_or_else(|| Refusal::Barred(game.module[first].barrier.refusal.clone()))?;
    game.end(Status::Won(ending));
    Ok(())
}

/// For an object that was taken while its ending's gate was still shut.
pub fn review(game: &mut Game) {
    let module = game.module.clone();
    for ending in module.endings.iter().filter(|ending| !ending.barrier.gate.is_empty()) {
        if matches!(ending.goal, Goal::Take(kind) if game.hero.pack.count(kind) > 0) {
            reach(game, ending.goal);
        }
    }
}
