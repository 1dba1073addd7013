//! What things are called, as far as the hero knows.

use crate::{
    base::text::capitalised,
    dungeon::{
        module::{Class, Condition, EventId, MonsterId},
        rules::{Flaw, SeenItem, SeenKind, View},
    },
};

/// A name with a capital is a proper one, and takes no article. Nor does one that has its own.
fn with_article(article: &str, name: &str) -> String {
    match name.chars().next() {
        Some(first) if first.is_uppercase() || name.starts_with("the ") => name.to_owned(),
        Some('a' | 'e' | 'i' | 'o' | 'u') if article == "a" => format!("an {name}"),
        _ => format!("{article} {name}"),
    }
}

/// As in `your hound`, but plain `Brother Anselm`.
pub fn your(name: &str) -> String {
    with_article("your", name)
}

pub fn the_monster(view: View, kind: MonsterId) -> String {
    with_article("the", &view[kind].name)
}

pub fn a_monster(view: View, kind: MonsterId) -> String {
    with_article("a", &view[kind].name)
}

pub fn a_thing(name: &str) -> String {
    with_article("a", name)
}

pub fn adjective(condition: Condition) -> &'static str {
    match condition {
        Condition::Haste => "hasted",
        Condition::Slow => "slowed",
        Condition::Poison => "poisoned",
        Condition::Confusion => "confused",
        Condition::Blindness => "blind",
        Condition::Sleep => "asleep",
        Condition::Fear => "afraid",
        Condition::Hold => "held fast",
        Condition::Invisibility => "invisible",
        Condition::Telepathy => "telepathic",
        Condition::Mending => "mending",
    }
}

/// The player's word for it.
pub fn class_name(class: Class) -> String {
    if class == Class::Potion { "Brew".to_owned() } else { capitalised(&class.to_string()) }
}

pub fn countdown(view: View, event: EventId) -> String {
    capitalised(view.event_name(event).unwrap_or("Time left"))
}

pub fn the_thing(name: &str) -> String {
    with_article("the", name)
}

fn labelled(item: &SeenItem, name: &str) -> String {
    match item.label() {
        Some(label) => format!("{name} \"{label}\""),
        None => name.to_owned(),
    }
}

/// Without count or figures.
pub fn name(item: &SeenItem) -> String {
    labelled(item, item.kind.name())
}

/// As in a list: `20 arrows [+2 +0]`.
pub fn title(item: &SeenItem) -> String {
    labelled(item, &unlabelled_title(item))
}

pub fn unlabelled_title(item: &SeenItem) -> String {
    let name = match (item.count(), item.kind.known()) {
        (1, _) => item.kind.name().to_owned(),
        (count, Some(kind)) => format!("{count} {}", kind.plural),
        (count, None) => format!("{} (x{count})", item.kind.name()),
    };
    let property = item
        .known()
        .and_then(|known| known.property)
        .map(|it| format!(" {}", it.name))
        .unwrap_or_default();
    let figures = item.known().map_or(String::new(), |known| match known.kind.class {
        class if class.does_damage() => format!(" [+{} +{}]", known.kind.make, known.plus),
        Class::Armor => format!(" [+{}]", known.plus),
        Class::Wand => format!(" ({})", known.charges),
        _ => String::new(),
    });
    let flaw = match item.flaw() {
        Some(Flaw::Cursed) => " (cursed)",
        Some(Flaw::Poisoned) => " (poisoned)",
        None => "",
    };
    format!("{name}{property}{figures}{flaw}")
}

/// As in a sentence: `a sword [+8 +1]`.
pub fn an_item(item: &SeenItem) -> String {
    // One wears plate mail, but a coat.
    let is_stuff =
        ["mail", "armor", "armour", "plate"].iter().any(|word| item.kind.name().ends_with(word));
    if item.count() > 1 || is_stuff { title(item) } else { a_thing(&title(item)) }
}

pub fn the_kind(kind: SeenKind) -> String {
    with_article("the", kind.name())
}
