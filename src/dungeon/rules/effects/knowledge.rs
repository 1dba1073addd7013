//! Effects on what the hero knows.

use crate::dungeon::{
    module::{Cache, Class, Id, ObjectId, Rumour, Terrain},
    rules::{
        event::{HeroEvent, ItemEvent},
        game::Game,
        state::pack::{Carried, Letter},
        world::{dealings::motives, hidden},
    },
};

pub fn identify_pack(game: &mut Game) {
    for letter in Letter::all() {
        let Some(Carried { item, .. }) = game.hero.pack.get_mut(letter) else { continue };
        let had_a_secret = (item.cursed || item.poisoned) && !item.curse_known;
        item.curse_known = true;
        if game.knowledge.learn(item.kind) || had_a_secret {
            let item = item.clone();
            game.tell_of_item(item, ItemEvent::Identified);
        }
    }
}

pub fn map_level(game: &mut Game) {
    let level = &mut game.level;
    for pos in level.positions() {
        if pos.neighbours().iter().chain([&pos]).any(|near| !level.at(*near).is_wall()) {
            level.remember(pos);
        }
    }
    game.tell(HeroEvent::Mapped);
}

pub fn reveal(game: &mut Game) {
    game.tell(HeroEvent::Revealed);
    hidden::find_all(game);
    while mark_hoard(game) {}
}

/// A rumour is always true and always news: failing the sort that was asked for, it is another.
pub fn hear(game: &mut Game, rumour: Rumour) {
    let tell = |rumour| match rumour {
        Rumour::Door => mark_door(game),
        Rumour::Hoard => mark_hoard(game),
        Rumour::Brew => name_a_brew(game),
        Rumour::Motive => motives::betray_one(game)
            .map(|kind| game.tell(HeroEvent::HeardOfMotive(kind)))
            .is_some(),
    };
    if ![rumour, Rumour::Door, Rumour::Hoard, Rumour::Brew].into_iter().any(tell) {
        map_level(game);
    }
}

fn mark_door(game: &mut Game) -> bool {
    let doors = game.level.terrain().squares_where(|it| *it == Terrain::HiddenDoor);
    let Some(door) = doors.min_by_key(|pos| game.here().distance(*pos)) else { return false };
    hidden::expose_door(game, door);
    game.tell(HeroEvent::HeardOfDoor);
    true
}

fn mark_hoard(game: &mut Game) -> bool {
    let mut objects = game.level.objects.iter_mut();
    let Some(hoard) = objects.find(|it| it.cache == Cache::Buried && !it.known) else {
        return false;
    };
    hoard.known = true;
    game.tell(HeroEvent::HeardOfHoard);
    true
}

/// Sooner one that the hero carries.
fn name_a_brew(game: &mut Game) -> bool {
    let carried = game.hero.pack.iter().map(|carried| carried.item.kind);
    let is_a_mystery =
        |kind: &ObjectId| game.module[*kind].class == Class::Potion && !game.knowledge.knows(*kind);
    let Some(kind) = carried.chain(ObjectId::all(&game.module)).find(is_a_mystery) else {
        return false;
    };
    let looks = game.knowledge.looks_like(kind);
    game.knowledge.learn(kind);
    game.tell(HeroEvent::HeardOfBrew { looks, is: kind });
    true
}
