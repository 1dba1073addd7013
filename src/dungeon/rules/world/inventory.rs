//! Objects on their way into the pack, into use, and onto the floor.

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Cache, Class, Goal, When},
        rules::{
            command::Refusal,
            event::ItemEvent,
            game::Game,
            state::{
                item::Item,
                level::FloorItem,
                pack::{Carried, Hand, Letter, Slot},
            },
            world::story::{endings, timetable},
        },
    },
};

pub fn carried(game: &Game, letter: Letter) -> Result<&Carried, Refusal> {
    game.hero.pack.get(letter).ok_or(Refusal::NoSuchObject)
}

pub fn carried_of(game: &Game, letter: Letter, class: Class) -> Result<&Item, Refusal> {
    let item = &carried(game, letter)?.item;
    if game.module[item.kind].class == class { Ok(item) } else { Err(Refusal::NotForThat) }
}

/// One that no curse holds in place.
pub fn loose(game: &Game, letter: Letter) -> Result<&Item, Refusal> {
    let carried = carried(game, letter)?;
    if carried.is_stuck() { Err(Refusal::Cursed(letter)) } else { Ok(&carried.item) }
}

/// `letter` comes from `Stats::room_for`.
pub fn stow(game: &mut Game, item: Item, letter: Option<Letter>) {
    let kind = item.kind;
    match letter {
        Some(letter) => game.hero.pack.add(letter, item),
        None => game.hero.change_gold(item.count),
    }
    endings::reach(game, Goal::Take(kind));
    timetable::cue(game, When::Take(kind), None);
}

/// What does not fit falls at the hero's feet. Returns its letter, if it has one.
pub fn receive(game: &mut Game, item: Item) -> Option<Letter> {
    game.tell_of_item(item.clone(), ItemEvent::Received);
    match game.stats().room_for(&item) {
        Ok(letter) => {
            stow(game, item, letter);
            letter
        }
        Err(_) => {
            game.tell_of_item(item.clone(), ItemEvent::Dropped);
            let_fall(game, item, game.here());
            None
        }
    }
}

/// Where gear of its class goes, the better place first.
pub fn slots_for(class: Class) -> Vec<Slot> {
    match class {
        Class::Ring => vec![Slot::Ring(Hand::Right), Slot::Ring(Hand::Left)],
        class => Vec::from_iter(Slot::for_class(class)),
    }
}

/// In place of what is there, unless a curse holds that.
pub fn put_in_use(game: &mut Game, letter: Letter) {
    let pack = &game.hero.pack;
    let Some(carried) = pack.get(letter).filter(|carried| carried.slot.is_none()) else { return };
    let slots = slots_for(game.module[carried.item.kind].class).into_iter();
    let loose = slots.filter(|slot| !pack.in_slot(*slot).is_some_and(Carried::is_stuck));
    if let Some(slot) = loose.min_by_key(|slot| pack.in_slot(*slot).is_some()) {
        game.hero.pack.empty_slot(slot);
        put_on(game, letter, slot);
    }
}

pub fn put_on(game: &mut Game, letter: Letter, slot: Slot) {
    let Some(carried) = game.hero.pack.get_mut(letter) else { return };
    let item = carried.item.clone();
    carried.slot = Some(slot);
    carried.item.curse_known = true;
    game.knowledge.learn(item.kind);
    game.tell_of_item(item.clone(), ItemEvent::PutOn(slot));
    if item.cursed {
        game.tell_of_item(item, ItemEvent::CurseFelt);
    }
}

/// Near a square, but where the hero can get to it, if only by digging.
pub fn let_fall(game: &mut Game, item: Item, near: Pos) {
    let (level, here) = (&game.level, game.here());
    let reach =
        level.terrain().flood([here], |pos| level.at(pos).is_passable() || level.can_be_dug(pos));
    if let Err(item) =
        game.level.scatter_within(item, near, &game.module, |pos| reach[pos].is_some())
    {
        // With no square free, a heap is better than a loss.
        game.level.objects.push(FloorItem::new(here, item, Cache::Open));
    }
}
