//! Effects on what the hero carries.

use crate::dungeon::{
    module::{Class, Loot, ObjectId, Power},
    rules::{
        event::{HeroEvent, ItemEvent},
        game::Game,
        state::{
            body::CEILING,
            item::Item,
            pack::{Carried, Letter, Slot},
            spawn,
        },
        world::inventory,
    },
};

pub fn give(game: &mut Game, loot: &Loot) {
    for item in spawn::items(&game.module, loot, game.level.id, &mut game.rng) {
        let letter = inventory::receive(game, item);
        if let Some(letter) = letter.filter(|_| loot.in_use && !game.is_first_edition()) {
            inventory::put_in_use(game, letter);
        }
    }
}

/// As many of them as there are, cursed or not.
pub fn take(game: &mut Game, kind: ObjectId, count: i32) {
    let mut taken: Option<Item> = None;
    for _ in 0..count {
        let alike = game.hero.pack.iter().filter(|carried| carried.item.kind == kind);
        let letter =
            alike.min_by_key(|carried| carried.slot.is_some()).map(|carried| carried.letter);
        let Some(one) = letter.and_then(|letter| game.hero.pack.remove_one(letter)) else { break };
        taken = Some(Item { count: 1 + taken.map_or(0, |so_far| so_far.count), ..one });
    }
    if let Some(item) = taken {
        game.tell_of_item(item, ItemEvent::TakenAway);
    }
}

/// Making gear better also frees it.
pub fn enchant(game: &mut Game, slot: Slot, points: i32) {
    let is_rustproof = slot == Slot::Armor && game.stats().has(Power::Rustproof);
    let Some(carried) = game.hero.pack.iter_mut().find(|it| it.slot == Some(slot)) else { return };
    let item = &mut carried.item;
    let event = match points {
        ..0 if is_rustproof || item.plus == 0 => ItemEvent::Unharmed,
        ..0 => ItemEvent::Worsened,
        _ => ItemEvent::Enchanted,
    };
    if event != ItemEvent::Unharmed {
        item.plus = (item.plus + points).clamp(0, CEILING);
        item.cursed &= points < 0;
    }
    let item = item.clone();
    game.tell_of_item(item, event);
}

pub fn grant_improvement(game: &mut Game, points: i32) {
    game.hero.improvements = game.hero.improvements.saturating_add(points as u8);
    game.tell(HeroEvent::MayImprove);
}

pub fn reclaim(game: &mut Game) {
    let (module, mut points) = (game.module.clone(), 0);
    for letter in game.hero.pack.letters(|carried| carried.item.improved > 0) {
        let Some(Carried { item, .. }) = game.hero.pack.get_mut(letter) else { continue };
        item.plus -= item.improvement(&module);
        points += i32::from(std::mem::take(&mut item.improved));
        let item = item.clone();
        game.tell_of_item(item, ItemEvent::Reclaimed);
    }
    if points > 0 {
        grant_improvement(game, points.min(u8::MAX.into()));
    }
}

pub fn destroy_armor(game: &mut Game) {
    let worn = game.hero.pack.in_slot(Slot::Armor).map(|armor| armor.letter);
    if let Some(armor) = worn.and_then(|letter| game.hero.pack.remove(letter)) {
        game.tell_of_item(armor, ItemEvent::Destroyed);
    }
}

pub fn curse(game: &mut Game) {
    let letters = game.hero.pack.letters(|carried| {
        carried.slot.is_some_and(|slot| slot != Slot::Quiver) && !carried.item.cursed
    });
    if let Some(carried) = game.rng.pick(&letters).and_then(|letter| game.hero.pack.get_mut(letter))
    {
        let item = carried.item.clone();
        carried.item.cursed = true;
        game.tell_of_item(item, ItemEvent::CurseFelt);
    }
}

pub fn uncurse(game: &mut Game) {
    change_pack(game, ItemEvent::Uncursed, |_, item| std::mem::take(&mut item.cursed));
}

pub fn recharge(game: &mut Game, charges: i32) {
    change_pack(game, ItemEvent::Recharged, |class, item| {
        if class == Class::Wand {
            item.charges = (item.charges + charges as u8).min(99);
        }
        class == Class::Wand
    });
}

/// Tells of each carried object for which `change` returns true.
fn change_pack(game: &mut Game, event: ItemEvent, change: impl Fn(Class, &mut Item) -> bool) {
    for letter in Letter::all() {
        if let Some(Carried { item, .. }) = game.hero.pack.get_mut(letter)
            && change(game.module[item.kind].class, item)
        {
            let item = item.clone();
            game.tell_of_item(item, event);
        }
    }
}
