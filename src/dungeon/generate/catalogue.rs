//! What ten seeds of the first edition dig, against `tests/fixtures/released`. A released seed digs
//! one dungeon for ever, so that file never changes.

use std::{fs, path::Path};

use xxhash_rust::xxh3::xxh3_64;

use super::new_game;
use crate::{
    base::{dice::Seed, grid::Pos},
    dungeon::{
        module::{Cache, Id, Module, ObjectId, compile::compile, source::Source},
        rules::{Game, Item, Level, Monster},
    },
};

const SEEDS: [u64; 10] = [0, 1, 2, 3, 7, 1234, 5001, 731_002, 999_999_999, u64::MAX];

fn at(Pos { x, y }: Pos) -> String {
    format!("{x},{y}")
}

fn item(module: &Module, item: &Item) -> String {
    let parts = [
        (item.count > 1).then(|| item.count.to_string()),
        Some(module[item.kind].id.clone()),
        (item.plus != module[item.kind].plus).then(|| format!("+{}", item.plus)),
        (item.charges > 0).then(|| format!("({})", item.charges)),
        item.cursed.then(|| "cursed".to_owned()),
        item.poisoned.then(|| "poisoned".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

fn monster(module: &Module, monster: &Monster) -> String {
    let state = format!("{:?}", monster.awareness).to_lowercase();
    let mut text = format!("{} {} {state}", module[monster.kind].id, at(monster.pos()));
    let goods = monster.stock.iter().chain(&monster.carried).map(|good| item(module, good));
    let goods =
        Vec::from_iter(goods.chain((monster.purse > 0).then(|| format!("{} gold", monster.purse))));
    if !goods.is_empty() {
        text += &format!(" with [{}]", goods.join(", "));
    }
    text
}

fn row(heading: &str, entries: impl Iterator<Item = String>) -> String {
    let entries = Vec::from_iter(entries.map(|entry| entry.replace(' ', "~"))).join("; ");
    if entries.is_empty() {
        return entries;
    }
    let first = format!("  {heading:<10}");
    let options = textwrap::Options::new(120)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(&first)
        .subsequent_indent("            ");
    textwrap::fill(&entries, options).replace('~', " ") + "\n"
}

fn level(module: &Module, level: &Level) -> String {
    let map = String::from_iter(level.positions().map(|pos| level.at(pos).letter()));
    let objects = level.objects.iter().map(|object| {
        let cache = match object.cache {
            Cache::Open => "",
            Cache::Hidden => " hidden",
            Cache::Buried => " buried",
        };
        let choice = if object.pick_one.is_some() { " pick-one" } else { "" };
        format!("{} {}{cache}{choice}", item(module, &object.item), at(object.pos))
    });
    let traps =
        level.traps.iter().map(|trap| format!("{} {}", module[trap.kind].name, at(trap.pos)));
    let fountains = level.fountains.iter().map(|fountain| {
        format!("kind {} ({}) {}", fountain.kind.0, fountain.drinks, at(fountain.pos))
    });
    [
        format!(
            "Level {}: map {:016x}, entered at {}\n",
            module[level.id].depth.0,
            xxh3_64(map.as_bytes()),
            at(level.entrance)
        ),
        row("monsters", level.monsters.iter().map(|one| monster(module, one))),
        row("objects", objects),
        row("traps", traps),
        row("fountains", fountains),
        row("signs", level.signs.iter().map(|sign| at(sign.pos))),
    ]
    .concat()
}

fn dungeon(game: &Game) -> String {
    let module = &**game.module();
    let disguises = ObjectId::all(module).filter_map(|id| {
        Some(format!("{} as {}", module[id].id, game.knowledge().disguise(id, module)?.name))
    });
    let levels = String::from_iter(game.all_levels().map(|one| level(module, one)));
    format!("# Seed {}\n{}{levels}\n", game.seed(), row("disguises", disguises))
}

#[test]
fn released_seeds_dig_what_they_always_did() {
    let source = Source::built_in_edition("mrbs1", crate::dungeon::module::Edition::First).unwrap();
    let module = std::sync::Arc::new(compile(source).unwrap().module);
    let dug = String::from_iter(
        SEEDS.map(|seed| dungeon(&new_game(module.clone(), Seed(seed), |_| {}).unwrap())),
    );
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released/catalogue.txt");
    let released = fs::read_to_string(path).unwrap();
    for (number, (now, then)) in (1..).zip(dug.lines().zip(released.lines())) {
        assert_eq!(now, then, "line {number} of the catalogue");
    }
    assert_eq!(dug.lines().count(), released.lines().count());
}
