//! Effects on a square, of the hero's level or of another.

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Cache, Change, Edition, FeatureId, LevelId, Module, MonsterId},
        rules::{
            event::{HeroEvent, MonsterEvent},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                level::{Level, Trap},
                monster::Gait,
                scratch::Death,
                spawn,
            },
            world::{damage, movement, sight, story::factions},
        },
    },
};

/// No more is laid on a level that has this many objects, which bounds the size of a save.
const MOST_OBJECTS: usize = 300;

/// Stairs stay as they are, so that no level loses its way out.
pub fn change(game: &mut Game, id: LevelId, pos: Pos, change: Change) {
    let (module, is_near) = (game.module.clone(), id == game.level.id);
    let items = match change {
        Change::Object(loot) => spawn::items(&module, &loot, id, &mut game.rng),
        _ => Vec::new(),
    };
    let level = game.any_level_mut(id);
    if !level.terrain().contains(pos) {
        return;
    }
    let before = level.at(pos);
    match change {
        Change::Object(_) if level.objects.len() >= MOST_OBJECTS => {}
        Change::Object(_) => items.into_iter().for_each(|item| level.scatter(item, pos, &module)),
        _ if before.is_stairs() => {}
        Change::Terrain(terrain) => {
            level.features.remove(&pos);
            level.set_terrain(pos, terrain);
        }
        Change::Feature(kind) => {
            level.set_feature(pos, kind, &module);
            if module[kind].talk.is_some() && module.edition > Edition::First {
                level.remember(pos);
            }
        }
        Change::Trap(kind) if level.has_room_for_object(pos) => {
            level.traps.push(Trap { pos, kind, known: false })
        }
        Change::Trap(_) => {}
        Change::Clear => {
            level.remove_feature(pos);
            level.traps.retain(|trap| trap.pos != pos);
            level.objects.retain(|object| object.pos != pos);
        }
    }
    if level.at(pos) != before {
        move_things_off(level, pos, &module);
        if is_near { evict_monster(game, pos) } else { shift_monster(level, pos, &module) }
    }
}

fn move_things_off(level: &mut Level, pos: Pos, module: &Module) {
    if level.at(pos).holds_objects() {
        return;
    }
    level.traps.retain(|trap| trap.pos != pos);
    level.signs.retain(|sign| sign.pos != pos);
    let loose = level.objects.extract_if(.., |it| it.pos == pos && it.cache != Cache::Buried);
    for object in Vec::from_iter(loose) {
        level.scatter(object.item, pos, module);
    }
}

/// An enemy that the story can spare is lost in a gap. Anyone else scrambles clear.
fn evict_monster(game: &mut Game, pos: Pos) {
    let Some(index) = game.level.monster_index(pos) else { return };
    let gait = Gait::of(game.kind(index));
    if game.level.admits(gait, pos) {
        return;
    }
    if game.level.at(pos).is_gap()
        && game[index].is_hostile()
        && !game.module.is_needed(game[index].kind)
    {
        damage::kill(game, index, Death::OverTheEdge, Some(Actor::Hero));
    } else if let Some(clear) = movement::nearest_free(game, pos, gait) {
        movement::displace(game, index.into(), clear);
    }
}

/// On a level where the hero is not.
fn shift_monster(level: &mut Level, pos: Pos, module: &Module) {
    let Some(index) = level.monster_index(pos) else { return };
    let gait = Gait::of(&module[level.monster(index).kind]);
    if let Some(clear) = level.nearest_free(pos, gait).filter(|_| !level.admits(gait, pos)) {
        let monster = level.take_monster(index);
        level.add_monster(monster.settled_at(clear));
    }
}

/// Once all the squares of an effect have changed, so that a flood moves the hero only once.
pub fn finish(game: &mut Game) {
    let here = game.here();
    if !game.level.at(here).is_walkable()
        && let Some(clear) = movement::nearest_free(game, here, Gait::Walks)
    {
        game.tell(HeroEvent::ThrownClear);
        movement::displace(game, Actor::Hero, clear);
    }
    sight::cast_light(game);
}

/// On a level where the hero is not.
pub fn summon_afar(game: &mut Game, id: LevelId, near: Pos, kind: Option<MonsterId>) {
    let module = game.module.clone();
    let Some(kind) = kind.or_else(|| spawn::hostile_kind(&module, id, &mut game.rng)) else {
        return;
    };
    let level = game.any_level(id);
    if let Some(pos) =
        level.nearest_free(near, Gait::of(&module[kind])).filter(|_| !level.is_crowded())
    {
        let mut monster = spawn::monster(&module, kind, pos, id, &mut game.rng);
        monster.attitude = factions::attitude_of(game, kind);
        game.any_level_mut(id).add_monster(monster);
    }
}

/// Leaves the monster dead on the hero's level, since its index may be held.
pub fn send_afar(game: &mut Game, index: MonsterIndex, id: LevelId, near: Pos) {
    let level = game.any_level(id);
    if let Some(pos) =
        level.nearest_free(near, Gait::of(game.kind(index))).filter(|_| !level.is_crowded())
    {
        game.tell_of_monster(index, MonsterEvent::Leaves);
        let monster = game[index].clone().settled_at(pos);
        game[index].body.hp = 0;
        game.any_level_mut(id).add_monster(monster);
    }
}

/// What becomes of a feature that has done its work, unless that work has replaced it.
pub fn wear_out(game: &mut Game, pos: Pos, kind: FeatureId) {
    let Some(feature) = game.level.features.get_mut(&pos).filter(|it| it.kind == kind) else {
        return;
    };
    feature.is_spent = game.module[kind].once;
    if let Some(next) = game.module[kind].becomes {
        change(game, game.level.id, pos, Change::Feature(next));
        finish(game);
    }
}
