//! What happens to objects, as sentences.

use super::{
    names::{a_thing, an_item, the_kind, title, your},
    tone::Tone::{self, Danger, Good, Plain, Warning},
};
use crate::dungeon::rules::{Hand, ItemEvent, SeenItem, Slot, View};

pub fn narrate(view: View, item: &SeenItem, event: ItemEvent) -> (String, Tone) {
    let (one, the, yours) = (an_item(item), the_kind(item.kind), your(item.kind.name()));
    match event {
        ItemEvent::Underfoot => (format!("You see {one} here."), Plain),
        ItemEvent::Taken(letter) => (format!("You take {one} ({letter})."), Plain),
        ItemEvent::Dropped => (format!("You drop {one}."), Plain),
        ItemEvent::PutOn(Slot::Weapon) => (format!("You take up {one}."), Plain),
        ItemEvent::PutOn(Slot::Quiver) => (format!("You make ready {one}."), Plain),
        ItemEvent::PutOn(Slot::Armor) => (format!("You put on {one}."), Plain),
        ItemEvent::PutOn(Slot::Ring(Hand::Right)) => {
            (format!("You put {one} on your right hand."), Plain)
        }
        ItemEvent::PutOn(Slot::Ring(Hand::Left)) => {
            (format!("You put {one} on your left hand."), Plain)
        }
        ItemEvent::TakenOff => (format!("You put away {one}."), Plain),
        ItemEvent::CurseFelt => (format!("{the} is cursed! It will not come off."), Danger),
        ItemEvent::Eaten => (format!("You eat {the}."), Plain),
        ItemEvent::Quaffed => (format!("You quaff {the}."), Plain),
        ItemEvent::Read => (format!("You read {the}."), Plain),
        ItemEvent::Zapped => (format!("You zap {the}."), Plain),
        ItemEvent::Spent => (format!("{the} is spent."), Plain),
        ItemEvent::Called => (format!("It is now {one}."), Plain),
        ItemEvent::Found => (format!("You find {one}!"), Good),
        ItemEvent::DugUp => (format!("You dig up {one}!"), Good),
        ItemEvent::Identified => (format!("You carry {one}."), Good),
        ItemEvent::Stolen => (
            format!(
                "{} {} stolen!",
                your(&title(item)),
                if item.count() == 1 { "is" } else { "are" }
            ),
            Danger,
        ),
        ItemEvent::Enchanted => (format!("{yours} gleams: {}.", title(item)), Good),
        ItemEvent::Worsened => (format!("{yours} is eaten away: {}.", title(item)), Danger),
        ItemEvent::Unharmed => (format!("{yours} comes to no harm."), Plain),
        ItemEvent::Destroyed => (format!("{yours} falls to dust!"), Danger),
        ItemEvent::Uncursed => (format!("The curse leaves {yours}."), Good),
        ItemEvent::Flickered => (format!("{yours} gives a tug."), Warning),
        ItemEvent::Thrown => (format!("You throw {the}."), Plain),
        ItemEvent::Recognised => (format!("That was {}.", a_thing(item.kind.name())), Good),
        ItemEvent::Gathered => (
            format!(
                "You gather {}.",
                if item.count() == 1 {
                    a_thing(item.kind.name())
                } else {
                    format!("{} {}", item.count(), item.kind.plural())
                }
            ),
            Plain,
        ),
        ItemEvent::Reclaimed => (format!("{yours} is as it was made: {}.", title(item)), Plain),
        ItemEvent::TakenAway => (format!("You part with {one}."), Plain),
        ItemEvent::Unlocked { stays: true } => {
            (format!("{the} turns in the lock, and stays there."), Good)
        }
        ItemEvent::Unlocked { stays: false } => (format!("{the} turns in the lock."), Good),
        ItemEvent::Recharged => (format!("{yours} hums."), Good),
        ItemEvent::Received => (format!("You are given {one}."), Good),
        ItemEvent::HandedOver => (format!("You hand over {one}."), Plain),
        ItemEvent::Bought(price) => (format!("You buy {one} for {price} gold."), Plain),
        ItemEvent::Sold(price) => (format!("You sell {one} for {price} gold."), Plain),
        ItemEvent::FellShort => (
            format!(
                "The shot falls short: your arm sends it {} squares.",
                view.stats().shot_range()
            ),
            Plain,
        ),
    }
}
