//! Getting, dropping and naming objects.

use crate::{
    base::{cp437::Glyph, text::LONGEST_NAME},
    dungeon::{
        module::Cache,
        rules::{
            command::{Attempt, Refusal, Took},
            event::{HeroEvent, ItemEvent},
            game::Game,
            state::{item::Item, level::FloorItem, pack::Letter},
            world::{hidden, inventory},
        },
    },
};

pub fn get(game: &mut Game) -> Attempt {
    let index = game.level.object_index(game.here(), Cache::Open).ok_or(Refusal::NothingHere)?;
    let letter = game.stats().room_for(&game.level.objects[index].item)?;
    let FloorItem { item, pick_one, .. } = game.level.objects.remove(index);
    match letter {
        Some(letter) => game.tell_of_item(item.clone(), ItemEvent::Taken(letter)),
        None => game.tell(HeroEvent::Gold(item.count)),
    }
    if pick_one.is_some()
        && game.level.objects.extract_if(.., |other| other.pick_one == pick_one).count() > 0
    {
        game.tell(HeroEvent::OthersVanished);
    }
    inventory::stow(game, item, letter);
    Ok(Took::Turn)
}

pub fn drop(game: &mut Game, letter: Letter) -> Attempt {
    let (here, item) = (game.here(), inventory::loose(game, letter)?.clone());
    if !game.level.at(here).holds_objects() {
        return Err(Refusal::NoRoomOn(game.level.at(here)));
    }
    if game.level.object_at(here).is_some()
        || game.level.features.get(&here).is_some_and(|it| game.module[it.kind].icon.is_some())
    {
        return Err(Refusal::SquareTaken);
    }
    // A refusal would give away, for free, that something is hidden here.
    if let Some(index) = game.level.object_index(here, Cache::Hidden) {
        hidden::uncover(game, index);
        return Ok(Took::Turn);
    }
    game.hero.pack.remove(letter);
    put_down(game, item);
    Ok(Took::Turn)
}

pub fn exchange(game: &mut Game, letter: Letter) -> Attempt {
    let item = inventory::loose(game, letter)?.clone();
    let pack = game.hero.pack.clone();
    game.hero.pack.remove(letter);
    let took = get(game).inspect_err(|_| game.hero.pack = pack)?;
    put_down(game, item);
    Ok(took)
}

fn put_down(game: &mut Game, item: Item) {
    game.tell_of_item(item.clone(), ItemEvent::Dropped);
    let left = FloorItem::new(game.here(), item, Cache::Open);
    game.level.objects.push(FloorItem { visited: true, was_dropped: true, ..left });
}

/// A name for an unknown object in the pack is a guess at its kind, so all of that kind get it.
pub fn call(game: &mut Game, letter: Option<Letter>, label: &str) -> Attempt {
    let label: String =
        label.trim().chars().filter(|c| Glyph::of(*c).is_some()).take(LONGEST_NAME).collect();
    let label = Some(label).filter(|label| !label.is_empty());
    let underfoot = game.level.object_index(game.here(), Cache::Open);
    let item = match letter {
        Some(letter) => &mut game.hero.pack.get_mut(letter).ok_or(Refusal::NoSuchObject)?.item,
        None => &mut game.level.objects[underfoot.ok_or(Refusal::NothingHere)?].item,
    };
    if letter.is_some() && !game.knowledge.knows(item.kind) {
        item.label = None;
        game.knowledge.call(item.kind, label);
    } else {
        item.label = label;
    }
    let item = item.clone();
    game.tell_of_item(item, ItemEvent::Called);
    Ok(Took::NoTime)
}
