//! Which want or fear the seed has dealt to a kind, and how the hero comes to know it.

use crate::{
    base::dice::Rng,
    dungeon::{
        module::{MonsterId, TalkId},
        rules::{game::Game, state::monster::Monster},
    },
};

/// One that has not noticed the hero can be studied from here. A hunter has to be alongside.
const STUDYING_DISTANCE: u16 = 4;

/// The number of its choice. `None` for a talk with no motives.
pub fn dealt(game: &Game, talk: TalkId) -> Option<usize> {
    let numbers = Vec::from_iter(game.module[talk].motives().map(|(number, _)| number));
    Rng::new(game.seed, &format!("motive {}", talk.0)).pick(&numbers)
}

/// A kind's first talk, if that has motives.
pub fn talk_of(game: &Game, kind: MonsterId) -> Option<TalkId> {
    game.module[kind].talk.filter(|talk| game.module[*talk].motives().next().is_some())
}

pub fn is_known(game: &Game, talk: TalkId) -> bool {
    game.story.insights.get(&talk).is_some_and(|it| it.is_known)
}

pub fn is_ruled_out(game: &Game, talk: TalkId, number: usize) -> bool {
    game.story.insights.get(&talk).is_some_and(|it| {
        it.ruled_out.contains(&(number as u8)) || (it.is_known && dealt(game, talk) != Some(number))
    })
}

/// Returns whether this is the true one, which the hero then knows either way.
pub fn try_out(game: &mut Game, talk: TalkId, number: usize) -> bool {
    let is_true = dealt(game, talk) == Some(number);
    let insight = game.story.insights.entry(talk).or_default();
    insight.is_known |= is_true;
    insight.ruled_out.extend((!is_true).then_some(number as u8));
    is_true
}

/// After each command.
pub fn observe(game: &mut Game) {
    let is_studied = |it: &&Monster| {
        it.in_view
            && game.here().distance(it.pos()) <= if it.is_hunting() { 1 } else { STUDYING_DISTANCE }
    };
    let studied =
        game.level.monsters.iter().filter(is_studied).filter_map(|it| talk_of(game, it.kind));
    for talk in Vec::from_iter(studied) {
        game.story.insights.entry(talk).or_default().has_seen_tell = true;
    }
}

/// Gives away that of an enemy on the nearest level, from this one down, that has any to give.
pub fn betray_one(game: &mut Game) -> Option<MonsterId> {
    let depth = game.depth();
    let ahead = game.levels().filter(|level| game.module[level.id].depth >= depth);
    let monsters = ahead.flat_map(|level| &level.monsters);
    let (kind, talk) = monsters.filter(|it| it.is_alive() && it.is_hostile()).find_map(|it| {
        Some((it.kind, talk_of(game, it.kind).filter(|talk| !is_known(game, *talk))?))
    })?;
    game.story.insights.entry(talk).or_default().is_known = true;
    Some(kind)
}
