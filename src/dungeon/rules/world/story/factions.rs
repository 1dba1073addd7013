//! Where the hero stands with each faction.

use crate::dungeon::{
    module::{Attitude, FactionId, MonsterId},
    rules::{game::Game, state::monster::Monster},
};

/// Until it changes sides, a faction is hostile if all its kinds are.
pub fn is_hostile(game: &Game, faction: FactionId) -> bool {
    let mut members = game.module.monsters.iter().filter(|kind| kind.faction == Some(faction));
    match game.story.standings.get(&faction) {
        Some(standing) => *standing == Attitude::Hostile,
        None => members.all(|kind| kind.attitude == Attitude::Hostile),
    }
}

/// Of one that is about to appear.
pub fn attitude_of(game: &Game, kind: MonsterId) -> Attitude {
    let standing = game.module[kind].faction.and_then(|faction| game.story.standings.get(&faction));
    standing.copied().unwrap_or(game.module[kind].attitude)
}

/// Changes the side of its members on other levels, and of those to come. Those on the hero's
/// level are left to the caller, since they may be seen to change.
pub fn set_standing(game: &mut Game, faction: FactionId, attitude: Attitude) {
    game.story.standings.insert(faction, attitude);
    let (module, here) = (game.module.clone(), game.level.id);
    let is_member = |monster: &Monster| module[monster.kind].faction == Some(faction);
    for id in module.level_ids() {
        if !game.any_level(id).monsters.iter().any(is_member) {
            continue;
        }
        for member in game.any_level_mut(id).monsters.iter_mut().filter(|it| is_member(it)) {
            member.has_grudge &= attitude == Attitude::Hostile;
            if id != here {
                member.attitude = attitude;
                member.intent = None;
            }
        }
    }
}
