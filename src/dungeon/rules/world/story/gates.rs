//! Whether `needs` and `unless` hold.

use super::factions;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, Barrier, Figure, Gate, LevelId, Tag, Test, Thing},
        rules::{
            command::Refusal,
            game::Game,
            state::{body::MonsterIndex, level::Level, monster::Monster},
        },
    },
};

pub fn is_open(game: &Game, gate: &Gate) -> bool {
    gate.needs.iter().all(|test| holds(game, test))
        && !gate.unless.iter().any(|test| holds(game, test))
}

pub fn pass(game: &Game, barrier: &Barrier) -> Result<(), Refusal> {
    if is_open(game, &barrier.gate) {
        Ok(())
    } else {
        Err(Refusal::Barred(barrier.refusal.clone()))
    }
}

pub fn holds(game: &Game, test: &Test) -> bool {
    let (hero, module) = (&game.hero, &*game.module);
    match *test {
        Test::Knows(secret) => game.knowledge.secrets.contains(&secret),
        Test::Has(kind, count) if module[kind].is_money => hero.gold >= count,
        Test::Has(kind, count) => hero.pack.count(kind) >= count,
        Test::Uses(kind) => hero.pack.in_use().any(|item| item.kind == kind),
        Test::Counter(id, ref range) => range.contains(&game.story.counter(id, module)),
        Test::With(_) | Test::Hurt(..) | Test::Sees(_) | Test::Fighting(_) => {
            subject(game, test).is_some()
        }
        Test::Alive(kind) => game.has_any_left(kind),
        Test::Talks(kind) => {
            game.all_of_kind(kind).any(|it| it.dialogue.opening.is_some() && !it.has_grudge)
        }
        Test::Hostile(faction) => factions::is_hostile(game, faction),
        Test::Hero(kind) => hero.kind == kind,
        Test::AtLeast(Figure::Strength, least) => game.stats().strength() >= least,
        Test::AtLeast(Figure::Dexterity, least) => game.stats().dexterity() >= least,
        Test::AtLeast(Figure::Rank, least) => hero.rank >= least,
        Test::AtLeast(Figure::Gold, least) => hero.gold >= least,
        Test::AtLeast(Figure::Depth, least) => i32::from(game.depth().0) >= least,
        Test::DownTo(share) => hero.body.hp * 100 <= hero.body.max_hp * share.0,
        Test::StandsIn(kind) => game.level.spills.has(game.here(), kind),
        Test::Under(condition) => hero.body.is(condition),
        Test::OnLevel(level) => game.level.id == level,
        Test::StandsOn(tag) => game.level.tagged(tag, module).any(|pos| pos == game.here()),
        Test::Holds(tag, thing) => {
            let squares = squares(game, tag);
            !squares.is_empty()
                && squares.iter().all(|(id, pos)| is_at(game.any_level(*id), *pos, thing))
        }
        Test::Any(ref tests) => tests.iter().any(|test| holds(game, test)),
    }
}

/// The monster on the hero's level that makes a test hold.
pub fn subject(game: &Game, test: &Test) -> Option<MonsterIndex> {
    let (Test::With(kind) | Test::Hurt(kind, _) | Test::Fighting(kind) | Test::Sees(kind)) = *test
    else {
        return None;
    };
    let suits = |monster: &Monster| match *test {
        Test::With(_) => monster.attitude == Attitude::Ally,
        Test::Hurt(_, share) => monster.body.hp * 100 <= monster.body.max_hp * share.0,
        Test::Fighting(_) => monster.is_hunting(),
        _ => game.has_line_to(monster.pos()) && game.sees(monster),
    };
    game.level
        .monster_indices()
        .find(|it| game[*it].kind == kind && game[*it].is_alive() && suits(&game[*it]))
}

/// Those of the hero's level, or those of all the others if it has none.
pub fn squares(game: &Game, tag: Tag) -> Vec<(LevelId, Pos)> {
    let on =
        |level: &Level| Vec::from_iter(level.tagged(tag, &game.module).map(|pos| (level.id, pos)));
    let near = on(&game.level);
    if near.is_empty() { game.levels().flat_map(on).collect() } else { near }
}

fn is_at(level: &Level, pos: Pos, thing: Thing) -> bool {
    match thing {
        Thing::Terrain(terrain) => level.at(pos) == terrain,
        Thing::Feature(kind) => level.features.get(&pos).is_some_and(|it| it.kind == kind),
        Thing::Object(kind) => level.object_at(pos).is_some_and(|it| it.item.kind == kind),
        Thing::Substance(kind) => level.spills.has(pos, kind),
        Thing::Monster(kind) => level.monster_at(pos).is_some_and(|it| it.kind == kind),
    }
}
