//! Reading a `map` and its `legend`.

use std::collections::BTreeMap;

use super::{fields::Fields, node::Node, references::ANY};
use crate::{
    base::{
        grid::{Grid, Pos},
        typing,
    },
    dungeon::module::{
        Cache, Drawing, FountainId, MonsterId, ObjectId, Pick, Placement, Terrain, TrapId,
        compile::{
            problems::{Place, quoted},
            sort::Sort,
        },
    },
};

/// A legend may give any other character a new meaning.
const FIXED: &str = "#.+=<>{@ ";

#[derive(Default)]
struct Meaning {
    terrain: Option<Terrain>,
    placements: Vec<Placement>,
}

pub fn read(fields: &Fields, (widest, tallest): (u8, u8)) -> Drawing {
    let legend = fields.or("legend", BTreeMap::new(), legend);
    fields.need("map", |node| {
        let map = composed(node.string()?, &legend);
        let rows: Vec<&str> = map.lines().map(str::trim_end).collect();
        let first = rows
            .iter()
            .position(|row| !row.is_empty())
            .or_else(|| node.reject("this map is empty"))?;
        let rows = &rows[first..=rows.iter().rposition(|row| !row.is_empty())?];
        let (width, height) = (rows.iter().map(|row| row.chars().count()).max()?, rows.len());
        if width > widest.into() || height > tallest.into() {
            return node.reject(format!(
                "this map is {width}x{height}, and the limit is {widest}x{tallest}"
            ));
        }
        draw(node, rows, Grid::filled(width as u8, height as u8, Terrain::Wall), &legend)
    })
}

/// An accent takes no square of its own, unless the legend gives it one.
fn composed(map: &str, legend: &BTreeMap<char, Meaning>) -> String {
    let is_known = |c: char| c.is_ascii() || c.is_whitespace() || legend.contains_key(&c);
    if map.chars().all(is_known) { map.to_owned() } else { typing::composed(map) }
}

fn draw(
    node: Node,
    rows: &[&str],
    terrain: Grid<Terrain>,
    legend: &BTreeMap<char, Meaning>,
) -> Option<Drawing> {
    let mut drawing = Drawing { terrain, ..Drawing::default() };
    let (mut strangers, mut unique) = (Vec::new(), Vec::new());
    let whole = node.place();
    let mut searched_to = whole.bytes.start;
    for (y, row) in (0..).zip(rows) {
        // Escapes in a basic string can hide a row from the search; the map's start serves then.
        let row_start = node.cx.text(whole.file)[searched_to..whole.bytes.end]
            .find(row)
            .map(|offset| searched_to + offset);
        searched_to = row_start.map_or(searched_to, |start| start + row.len());
        for (x, (offset, letter)) in (0..).zip(row.char_indices()) {
            let bytes = row_start.map_or(whole.bytes.clone(), |start| {
                start + offset..start + offset + letter.len_utf8()
            });
            let complain =
                |message: String| node.cx.problems.add(&Place { file: whole.file, bytes }, message);
            let pos = Pos::new(x, y);
            drawing.terrain[pos] = match (letter, legend.get(&letter), Terrain::of_letter(letter)) {
                ('@' | '<' | '>', ..) if unique.contains(&letter) => {
                    complain(format!("a map has one `{letter}` at most"));
                    Terrain::Floor
                }
                (' ', ..) => Terrain::Wall,
                ('@', ..) => {
                    drawing.start = Some(pos);
                    Terrain::Floor
                }
                (_, Some(meaning), _) => {
                    drawing.placements.extend(
                        meaning.placements.iter().map(|placement| (pos, placement.clone())),
                    );
                    meaning.terrain.unwrap_or(Terrain::Floor)
                }
                (_, _, Some(terrain)) => terrain,
                _ if strangers.contains(&letter) => Terrain::Floor,
                _ => {
                    strangers.push(letter);
                    complain(typing::explain(letter).unwrap_or_else(|| {
                        format!(
                            "{} is neither terrain nor in the legend",
                            quoted(&letter.to_string())
                        )
                    }));
                    Terrain::Floor
                }
            };
            unique.extend("@<>".chars().find(|special| *special == letter));
        }
    }
    Some(drawing)
}

fn legend(node: Node) -> Option<BTreeMap<char, Meaning>> {
    let entry = |(key, place, value): (&str, Place, Node)| match key
        .parse::<char>()
        .or_else(|_| typing::composed(key).parse())
    {
        Ok(letter) if !FIXED.contains(letter) => Some((letter, meaning(value).unwrap_or_default())),
        _ => {
            node.cx.problems.add(
                &place,
                format!("a legend's key is one character, and none of {}", FIXED.trim()),
            );
            None
        }
    };
    Some(node.pairs()?.into_iter().filter_map(entry).collect())
}

fn meaning(node: Node) -> Option<Meaning> {
    let (terrain, placements) = match node.as_str() {
        Some(id) => (None, vec![by_id(node, id)?]),
        None => node.table("a legend's entry", |fields| Some(spelled_out(fields)))?,
    };
    let is_fountain =
        placements.iter().any(|placement| matches!(placement, Placement::Fountain(_)));
    let terrain = if is_fountain { Some(Terrain::Fountain) } else { terrain };
    let fits = |placement: &Placement| match (placement, terrain.unwrap_or(Terrain::Floor)) {
        (_, Terrain::UpStairs | Terrain::DownStairs) => false,
        (Placement::Object { cache: Cache::Buried, .. }, terrain) => {
            terrain.holds_objects() || terrain.properties().can_be_dug
        }
        (Placement::Object { .. } | Placement::Trap(_) | Placement::Sign(_), terrain) => {
            terrain.holds_objects()
        }
        (Placement::Monster { .. }, terrain) => terrain.is_walkable() || terrain.is_gap(),
        (Placement::Fountain(_), _) => true,
    };
    if !placements.iter().all(fits)
        || matches!(terrain, Some(Terrain::UpStairs | Terrain::DownStairs))
    {
        return node.reject("this cannot be placed on that terrain");
    }
    Some(Meaning { terrain, placements })
}

fn by_id(node: Node, id: &str) -> Option<Placement> {
    let names = node.cx.names();
    let found = |sort| names.find(sort, id);
    let object = |index| Placement::Object {
        loot: Pick::Kind(ObjectId(index)).into(),
        cache: Cache::Open,
        pick_one: false,
    };
    let placement = (found(Sort::Object).map(object))
        .or(found(Sort::Monster)
            .map(|index| Placement::Monster { kind: Some(MonsterId(index)), asleep: false }))
        .or(found(Sort::Trap).map(|index| Placement::Trap(Some(TrapId(index)))))
        .or(found(Sort::Fountain).map(|index| Placement::Fountain(FountainId(index))));
    if placement.is_none() && id.eq_ignore_ascii_case(ANY) {
        return node.reject("say any what, as in { monster = \"any\" } or { object = \"any\" }");
    }
    if placement.is_none() {
        let message =
            format!("unknown id {}: no object, monster, trap or fountain has it", quoted(id));
        node.cx.problems.add_unknown(
            &node.place(),
            message,
            id,
            Sort::KINDS.iter().flat_map(|sort| names.ids(*sort)),
        );
    }
    placement
}

fn spelled_out(fields: &Fields) -> (Option<Terrain>, Vec<Placement>) {
    let (asleep, pick_one) = (fields.flag("asleep"), fields.flag("pick_one"));
    let cache = match (fields.flag("buried"), fields.flag("hidden")) {
        (true, _) => Cache::Buried,
        (_, true) => Cache::Hidden,
        _ => Cache::Open,
    };
    let placements = [
        fields
            .get("monster", |node| node.or_any(Node::monster))
            .map(|kind| Placement::Monster { kind, asleep }),
        fields.get("object", Node::loot).map(|loot| Placement::Object { loot, cache, pick_one }),
        fields.get("trap", |node| node.or_any(Node::trap)).map(Placement::Trap),
        fields.get("fountain", Node::fountain).map(Placement::Fountain),
        fields.get("sign", Node::message).map(Placement::Sign),
    ];
    (fields.get("terrain", Node::word), placements.into_iter().flatten().collect())
}
