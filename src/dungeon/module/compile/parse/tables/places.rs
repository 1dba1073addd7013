//! Reading regions and set pieces.

use super::{drawing, kinds};
use crate::{
    base::{colour::Colour, dice::Dice},
    dungeon::module::{
        Depth, LEVEL_WIDTH, Method, MonsterId, ObjectId, Piece, Region, SubstanceId, Terrain,
        Walls,
        compile::{
            parse::{fields::Fields, node::Node},
            sort::Sort,
        },
    },
};

/// Leaves room to dig around a piece.
const LARGEST_PIECE: (u8, u8) = (30, 14);

/// Every key has a default, so an empty table gives the region of depths that have no other.
pub fn region(title: &str, fields: &Fields) -> Region {
    let count = |key, default: &str, most| {
        fields.or(key, default.parse().unwrap_or_default(), |node| node.dice_up_to(most))
    };
    Region {
        name: fields.or("name", title.to_owned(), Node::name),
        arrival: fields.get("arrival", Node::message),
        tune: fields.get("tune", Node::tune),
        depths: fields.or("depths", Depth(1)..=Depth(u8::MAX), Node::depths),
        method: fields.or("method", Method::Rooms, Node::word),
        walls: fields.or("walls", Walls::Single, Node::word),
        wall_colour: fields.or("wall_colour", Colour::Brown, Node::word),
        floor_colour: fields.or("floor_colour", Colour::Gray, Node::word),
        memory_colour: fields.or("memory_colour", Colour::DarkGray, Node::word),
        palette: fields
            .or("palette", Vec::new(), |node| node.by_word(|value| value.number(0..=63))),
        light: fields.or("light", LEVEL_WIDTH.into(), |node| node.number(1..=LEVEL_WIDTH.into())),
        patches: fields.or("patches", Vec::new(), patches),
        monster_table: fields.or("monster_table", Vec::new(), |node| {
            table(node, Sort::Monster, MonsterId, frequency)
        }),
        object_table: fields
            .or("object_table", Vec::new(), |node| table(node, Sort::Object, ObjectId, frequency)),
        monsters: count("monsters", "1d3+4", 40),
        objects: count("objects", "1d3+3", 40),
        traps: count("traps", "1d3-1", 20),
        fountains: count("fountains", "1d2-1", 10),
        caches: count("caches", "1d2", 10),
        pieces: count("pieces", "1", 3),
        encounters: count("encounters", "0", 10),
        spills: fields.or("spills", Vec::new(), |node| {
            table(node, Sort::Substance, SubstanceId, |count| count.dice_up_to(20))
        }),
        each_level: fields.list("each_level", Node::loot),
        guaranteed: fields.list("guaranteed", Node::loot),
        guardian: fields.get("guardian", Node::monster),
    }
}

fn patches(node: Node) -> Option<Vec<(Terrain, Dice)>> {
    use Terrain::*;
    let patches = node.by_word(|count| count.dice_up_to(20))?;
    let spreads = |(terrain, _): &(Terrain, Dice)| {
        matches!(terrain, Shallows | Water | Chasm | Growth | Rubble | Pillar)
    };
    if patches.iter().all(spreads) {
        Some(patches)
    } else {
        node.reject("patches are of shallows, water, chasm, growth, rubble or pillar")
    }
}

fn frequency(node: Node) -> Option<u32> {
    node.number(0..=1000)
}

fn table<Id, Value>(
    node: Node,
    sort: Sort,
    id: fn(u16) -> Id,
    read: fn(Node) -> Option<Value>,
) -> Option<Vec<(Id, Value)>> {
    let row = |(key, place, value): (&str, _, Node)| {
        value.lookup(sort, key, &place).map(id).zip(read(value))
    };
    Some(node.distinct_pairs(str::to_lowercase)?.into_iter().filter_map(row).collect())
}

pub fn piece(id: &str, fields: &Fields) -> Piece {
    Piece {
        id: id.to_owned(),
        drawing: drawing::read(fields, LARGEST_PIECE),
        spawn: kinds::spawn(fields),
        always: fields.flag("always"),
        repeats: fields.flag("repeats"),
    }
}
