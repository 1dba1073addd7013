//! What things are called, and how they look, as far as the hero knows.

use crate::dungeon::{
    module::{Class, Icon, MonsterId, ObjectId},
    rules::{Game, Item},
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

pub fn the_monster(game: &Game, kind: MonsterId) -> String {
    with_article("the", &game.module[kind].name)
}

pub fn a_monster(game: &Game, kind: MonsterId) -> String {
    with_article("a", &game.module[kind].name)
}

pub fn a_thing(name: &str) -> String {
    with_article("a", name)
}

pub fn level_name(game: &Game) -> &str {
    let drawn = game.module.drawn_at(game.level.depth).and_then(|level| level.name.as_deref());
    drawn.unwrap_or(&game.module.region(game.level.depth).name)
}

pub fn icon(game: &Game, kind: ObjectId) -> Icon {
    game.module[game.knowledge.looks_like(kind)].icon
}

pub fn kind_name(game: &Game, kind: ObjectId) -> &str {
    game.knowledge
        .disguise(kind, &game.module)
        .map_or(&game.module[kind].name, |disguise| &disguise.name)
}

fn labelled(game: &Game, item: &Item, name: &str) -> String {
    match item.label.as_deref().or(game.knowledge.label(item.kind)) {
        Some(label) => format!("{name} \"{label}\""),
        None => name.to_owned(),
    }
}

/// Without count or figures.
pub fn name(game: &Game, item: &Item) -> String {
    labelled(game, item, kind_name(game, item.kind))
}

/// As in a list: `20 arrows [+2 +0]`.
pub fn title(game: &Game, item: &Item) -> String {
    labelled(game, item, &unlabelled_title(game, item))
}

pub fn unlabelled_title(game: &Game, item: &Item) -> String {
    let (kind, is_known) = (&game.module[item.kind], game.knowledge.knows(item.kind));
    let name = match item.count {
        1 => kind_name(game, item.kind).to_owned(),
        count if is_known => format!("{count} {}", kind.plural),
        count => format!("{count} of {}", kind_name(game, item.kind)),
    };
    let figures = match kind.class {
        _ if !is_known => String::new(),
        class if class.does_damage() => format!(" [+{} +{}]", kind.make, item.plus),
        Class::Armor => format!(" [+{}]", item.plus),
        Class::Wand => format!(" ({})", item.charges),
        _ => String::new(),
    };
    let flaw = match (item.curse_known, item.cursed, item.poisoned) {
        (true, true, _) => " (cursed)",
        (true, _, true) => " (poisoned)",
        _ => "",
    };
    format!("{name}{figures}{flaw}")
}

/// As in a sentence: `a sword [+8 +1]`.
pub fn an_item(game: &Game, item: &Item) -> String {
    let title = title(game, item);
    // One wears plate mail, but a coat.
    let is_stuff = ["mail", "armor", "armour", "plate"]
        .iter()
        .any(|word| kind_name(game, item.kind).ends_with(word));
    if item.count > 1 || is_stuff { title } else { a_thing(&title) }
}

pub fn the_kind(game: &Game, kind: ObjectId) -> String {
    with_article("the", kind_name(game, kind))
}
