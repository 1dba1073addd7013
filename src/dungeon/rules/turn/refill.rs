//! Latecomers. They bring no food and no goods, so that waiting for them is a losing game.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Behavior, Cache, MonsterId},
        rules::{
            game::Game,
            state::{
                feature::Dialogue,
                level::FloorItem,
                monster::{Awareness, Gait, Monster},
                spawn,
            },
            world::{movement, story::factions},
        },
    },
};

const TURNS_BETWEEN_MONSTERS: u32 = 200;
const TURNS_BETWEEN_OBJECTS: u32 = 700;
const TURNS_BETWEEN_PARTIES: u32 = 600;
/// No more appear on a level that has this many, which also bounds the size of a save.
const ENOUGH_MONSTERS: usize = 20;
const ENOUGH_OBJECTS: usize = 30;

pub fn refill_level(game: &mut Game) {
    if !game.level.spawns {
        return;
    }
    let (module, level, turn) = (game.module.clone(), game.level.id, game.turn);
    let has_encounters = module.region_of(level).encounters.most() > 0;
    if has_encounters
        && turn.is_multiple_of(TURNS_BETWEEN_PARTIES)
        && game.level.monsters.len() < ENOUGH_MONSTERS
    {
        send_party(game);
    }
    if !has_encounters
        && turn.is_multiple_of(TURNS_BETWEEN_MONSTERS)
        && game.level.monsters.len() < ENOUGH_MONSTERS
        && let Some(kind) = spawn::hostile_kind(&module, level, &mut game.rng)
        && let Some(pos) = unseen_square(game, |game, pos| {
            movement::is_free(game, pos, Gait::of(&module[kind]))
                && !game.level.at(pos).blocks_sight()
        })
    {
        let mut monster = Monster { has_bounty: true, ..Monster::bare(&module, kind, pos) };
        if monster.awareness == Awareness::Waiting {
            monster.awareness = Awareness::Wandering(Direction::East);
        }
        monster.attitude = factions::attitude_of(game, kind);
        game.level.add_monster(monster);
    }
    if turn.is_multiple_of(TURNS_BETWEEN_OBJECTS)
        && game.level.objects.len() < ENOUGH_OBJECTS
        && let Some(item) = spawn::latecomer(&module, level, &mut game.rng)
        && let Some(pos) = unseen_square(game, |game, pos| game.level.has_room_for_object(pos))
    {
        game.level.objects.push(FloorItem::new(pos, item, Cache::Open));
    }
}

/// A whole encounter, of those who can walk, that comes looking for the hero.
fn send_party(game: &mut Game) -> Option<()> {
    const HEAD_START: u16 = 12;
    let module = game.module.clone();
    let can_come = |id: &MonsterId| {
        module[*id].behavior != Behavior::Still
            && Gait::of(&module[*id]) != Gait::Swims
            && module[*id].poses_as.is_none()
    };
    let id = spawn::encounter(&module, game.level.id, &mut game.rng, |id| {
        module[id].members.iter().flatten().all(can_come)
    })?;
    let steps = game.level.terrain().flood([game.here()], |pos| game.level.at(pos).is_walkable());
    let muster = unseen_square(game, |game, pos| {
        steps.steps(pos) >= Some(HEAD_START) && game.level.has_room_for_object(pos)
    })?;
    for kinds in &module[id].members {
        let kind = &game.rng.pick(kinds)?;
        let pos = movement::nearest_free(game, muster, Gait::Walks)?;
        let mut monster = Monster {
            has_bounty: true,
            attitude: factions::attitude_of(game, *kind),
            dialogue: Dialogue::opening_with(module[*kind].talk),
            ..Monster::bare(&module, *kind, pos)
        };
        monster.start_hunting();
        game.level.add_monster(monster);
    }
    Some(())
}

fn unseen_square(game: &mut Game, suits: impl Fn(&Game, Pos) -> bool) -> Option<Pos> {
    let squares = game.level.positions().filter(|pos| suits(game, *pos));
    let (seen, unseen): (Vec<Pos>, Vec<Pos>) = squares.partition(|pos| game.has_line_to(*pos));
    // On a level that is all in view, the far end has to do.
    game.rng.pick(&unseen).or(seen.into_iter().max_by_key(|pos| game.here().distance(*pos)))
}
