//! What the hero sees and remembers. Sight is symmetric: whoever the hero could see can see the hero.

mod shadowcast;

use std::collections::BTreeSet;

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Cache, Condition, FeatureId, Power, Trait},
        rules::{
            event::{HeroEvent, MonsterEvent},
            game::Game,
            state::{
                level::light::{Light, Viewpoint},
                monster::{Awareness, Monster},
            },
        },
    },
};

pub fn cast_light(game: &mut Game) {
    let (level, pos) = (&game.level, game.here());
    let radius = game.module.region_of(level.id).light + game.stats().power(Power::Light);
    let radius = radius.clamp(1, 64) as i16;
    let is_blind = game.hero.body.is(Condition::Blindness);
    let cast_from = Some(Viewpoint {
        level: level.id,
        changes_of_level: level.changes(),
        pos,
        radius,
        is_blind,
    });
    if cast_from != game.light.cast_from {
        let lines_of_sight = shadowcast::lines_of_sight(level, &game.module, pos, radius);
        game.light = Light { cast_from, lines_of_sight, is_mapped: false };
    }
}

pub fn look_around(game: &mut Game) {
    cast_light(game);
    if !std::mem::replace(&mut game.light.is_mapped, true) {
        notice_features(game);
        map_ground(game);
    }
    for index in 0..game.level.objects.len() {
        let object = &game.level.objects[index];
        game.level.objects[index].known |= object.cache == Cache::Open && game.can_see(object.pos);
    }
}

fn map_ground(game: &mut Game) {
    for pos in Vec::from_iter(game.light.lines_of_sight.squares_where(|is_lit| *is_lit)) {
        if game.can_see(pos) {
            game.level.remember(pos);
            game.level.spills.remember(pos);
            sketch_walls_around(game, pos);
        }
    }
}

/// Tells of the first of each useful kind that is seen on a level.
fn notice_features(game: &mut Game) {
    let level = &game.level;
    let seen = level
        .features
        .iter()
        .filter(|(pos, _)| game.can_see(**pos) && level.remembered(**pos).is_none());
    let is_news = |kind: &FeatureId| {
        game.module[*kind].can_be_used()
            && game.module[*kind].icon.is_some()
            && !level.remembered_features.values().any(|known| known == kind)
    };
    for kind in BTreeSet::from_iter(seen.map(|(_, feature)| feature.kind).filter(is_news)) {
        game.tell(HeroEvent::SawFeature(kind));
    }
}

/// At a grazing angle the eye misses squares of a wall, which would leave gaps in a room's outline.
fn sketch_walls_around(game: &mut Game, seen: Pos) {
    let level = &mut game.level;
    if !level.at(seen).blocks_sight() && !game.hero.body.is(Condition::Blindness) {
        for pos in seen.sides() {
            if level.memory.get(pos) == Some(&None) && level.at(pos).is_wall() {
                level.remember(pos);
            }
        }
    }
}

/// Tells of each monster that has come into view, for the first time or on the hunt.
pub fn notice_monsters(game: &mut Game) {
    let is_telepathic = game.is_telepathic();
    for index in game.level.monster_indices() {
        let monster = &game[index];
        let is_seen = game.sees_given(monster, || is_telepathic);
        let in_view = is_seen && game.has_line_to(monster.pos());
        let is_news = in_view && !monster.in_view && (monster.is_hunting() || !monster.was_met);
        let last_seen = last_seen(game, monster, is_seen);
        let monster = &mut game[index];
        monster.last_seen = last_seen;
        monster.in_view = in_view;
        monster.was_met |= in_view;
        if is_news {
            game.tell_of_monster(index, MonsterEvent::ComesIntoView);
        }
    }
}

/// A square that is seen to be empty is forgotten, unless its monster may be lying low there.
fn last_seen(game: &Game, monster: &Monster, is_seen: bool) -> Option<Pos> {
    let kind = &game.module[monster.kind];
    let is_on_show = monster.awareness == Awareness::Posing && game.can_see(monster.pos());
    if is_on_show || is_seen {
        return Some(monster.pos());
    }
    let lies_low = kind.has(Trait::Swims) || kind.has(Trait::Invisible);
    monster.last_seen.filter(|pos| lies_low || !game.can_see(*pos))
}

pub fn sees_hero(game: &Game, monster: &Monster) -> bool {
    let is_groping =
        monster.body.is(Condition::Blindness) || game.hero.body.is(Condition::Invisibility);
    game.has_line_to(monster.pos()) && (!is_groping || game.here().distance(monster.pos()) <= 1)
}

/// Nearest first.
pub fn seen_monsters(game: &Game) -> Vec<&Monster> {
    let is_telepathic = game.is_telepathic();
    let is_seen = |monster: &&Monster| game.sees_given(monster, || is_telepathic);
    let mut seen = Vec::from_iter(game.level.monsters.iter().filter(is_seen));
    seen.sort_by_key(|monster| game.here().distance(monster.pos()));
    seen
}

pub fn sees_an_enemy(game: &Game) -> bool {
    game.level
        .monsters
        .iter()
        .any(|it| it.is_hunting() && game.has_line_to(it.pos()) && game.sees(it))
}

pub fn seen_monster_at(game: &Game, pos: Pos) -> Option<&Monster> {
    game.level.monster_at(pos).filter(|monster| game.sees(monster))
}
