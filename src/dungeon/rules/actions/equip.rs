//! Putting gear in use, and putting it away.

use crate::dungeon::{
    module::{Class, Power},
    rules::{
        command::{Attempt, Refusal, Took},
        event::ItemEvent,
        game::Game,
        state::pack::{Hand, Letter, Slot},
        world::inventory,
    },
};

pub fn toggle(game: &mut Game, letter: Letter) -> Attempt {
    match Slot::for_class(game.module[inventory::carried(game, letter)?.item.kind].class) {
        Some(Slot::Ring(_)) => Err(Refusal::NeedsAHand),
        Some(slot) => toggle_in(game, letter, slot),
        None => Err(Refusal::NotForThat),
    }
}

pub fn toggle_ring(game: &mut Game, letter: Letter, hand: Hand) -> Attempt {
    inventory::carried_of(game, letter, Class::Ring)?;
    toggle_in(game, letter, Slot::Ring(hand))
}

/// Whatever was in the slot comes off in the same turn.
fn toggle_in(game: &mut Game, letter: Letter, slot: Slot) -> Attempt {
    let item = inventory::loose(game, letter)?.clone();
    let occupant = game.hero.pack.in_slot(slot).map(|carried| carried.letter);
    if let Some(occupant) = occupant {
        inventory::loose(game, occupant)?;
    }
    let is_quick =
        matches!(slot, Slot::Weapon | Slot::Quiver) && game.stats().has(Power::QuickDraw);
    game.hero.pack.empty_slot(slot);
    if occupant == Some(letter) {
        game.tell_of_item(item, ItemEvent::TakenOff);
    } else {
        inventory::put_on(game, letter, slot);
    }
    Ok(if is_quick { Took::NoTime } else { Took::Turn })
}
