//! Taking stairs, and where they come out.

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Exit, Goal, LevelId, LevelPlan, Mark, Stairs, Terrain},
        rules::{
            command::{Attempt, Refusal, Took},
            event::HeroEvent,
            game::Game,
            world::{
                stairs,
                story::{endings, gates},
            },
        },
    },
};

pub fn take(game: &mut Game) -> Attempt {
    let (module, terrain) = (game.module.clone(), game.level.at(game.here()));
    let LevelPlan { up, down, .. } = module[game.level.id];
    let drawn = game.level.stairs_at(game.here(), &module);
    if let Some(drawn) = drawn {
        gates::pass(game, &drawn.barrier)?;
    }
    match (terrain, stairs::known_gatekeeper(game), down) {
        (Terrain::SideStairs, ..) => {
            let to = drawn.and_then(|drawn| drawn.to).filter(|to| *to != game.level.id);
            go_in(game, to.ok_or(Refusal::Blocked(Terrain::DownStairs))?, drawn);
        }
        (Terrain::UpStairs, ..) => match (game.level.way_back, up) {
            (Some((level, pos)), _) => stairs::climb(game, level, pos),
            (None, Some(above)) => {
                let arrival = way_to_here(game, above)
                    .unwrap_or_else(|| stairs::foot_of(game, above, Terrain::DownStairs));
                stairs::climb(game, above, arrival);
            }
            (None, None) => endings::leave(game, Goal::Home, Refusal::NoWayUp)?,
        },
        (Terrain::DownStairs, Some(guardian), _) => return Err(Refusal::Sealed(guardian.kind)),
        // A refusal would give the guardian away for free.
        (Terrain::DownStairs, ..) if stairs::is_shut(game) => game.tell(HeroEvent::FoundWayShut),
        (Terrain::DownStairs, _, Exit::To(below)) if below != game.level.id => {
            go_in(game, below, drawn)
        }
        (Terrain::DownStairs, _, Exit::Outside) => {
            endings::leave(game, Goal::Escape, Refusal::Blocked(terrain))?
        }
        (Terrain::DownStairs, ..) => return Err(Refusal::Blocked(terrain)),
        _ => return Err(Refusal::NoStairs),
    }
    Ok(Took::Turn)
}

/// Side stairs on another level that lead to the hero's.
fn way_to_here(game: &Game, level: LevelId) -> Option<Pos> {
    let leads_here = |mark: &Mark| matches!(mark, Mark::Stairs(it) if it.to == Some(game.level.id));
    game.any_level(level).marks(&game.module).find(|(_, mark)| leads_here(mark)).map(|(pos, _)| pos)
}

/// To the square that the stairs name, or to side stairs that lead back, or else to the `<`.
fn go_in(game: &mut Game, level: LevelId, drawn: Option<&Stairs>) {
    let named = drawn.and_then(|it| game.any_level(level).tagged(it.arrive?, &game.module).next());
    let is_sideways = game.level.at(game.here()) == Terrain::SideStairs;
    let arrival = named.or_else(|| way_to_here(game, level).filter(|_| is_sideways));
    if arrival.is_none() && game.module[level].is_branch {
        game.any_level_mut(level).way_back = Some((game.level.id, game.here()));
    }
    stairs::climb(
        game,
        level,
        arrival.unwrap_or_else(|| stairs::foot_of(game, level, Terrain::UpStairs)),
    );
}
