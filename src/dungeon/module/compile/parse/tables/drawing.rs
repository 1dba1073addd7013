//! Reading a `map` and its `legend`.

use std::collections::{BTreeMap, BTreeSet};

use super::legend::{self, Meaning};
use crate::{
    base::{
        grid::{Grid, Pos},
        typing,
    },
    dungeon::module::{
        Drawing, Mark, Terrain,
        compile::{
            parse::{fields::Fields, node::Node},
            problems::{Place, quoted},
        },
    },
};

/// Bounds the work of a step, which looks through them.
const MOST_MARKS: usize = 10_000;

pub fn read(fields: &Fields, (widest, tallest): (u8, u8)) -> Drawing {
    let legend = fields.or("legend", BTreeMap::new(), legend::read);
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
        warn_of_unused_entries(fields, &map, &legend);
        let places = places_of(node, rows);
        let drawing = draw(
            node,
            rows,
            &places,
            Grid::filled(width as u8, height as u8, Terrain::Wall),
            &legend,
        );
        fields
            .cx
            .map_rows
            .borrow_mut()
            .insert((fields.place.file, fields.place.bytes.start), places);
        drawing
    })
}

fn warn_of_unused_entries(fields: &Fields, map: &str, legend: &BTreeMap<char, Meaning>) {
    for (_, meaning) in legend.iter().filter(|(letter, _)| !map.contains(**letter)) {
        fields.cx.problems.warn(&meaning.key, "this character of the legend is not on the map");
    }
}

/// Escapes in a basic string can hide a row from the search.
fn places_of(map: Node, rows: &[&str]) -> Vec<Option<Place>> {
    let Place { file, mut bytes } = map.place();
    let find = |row: &&str| {
        let start = bytes.start + map.cx.text(file)[bytes.clone()].find(row)?;
        bytes.start = start + row.len();
        Some(Place { file, bytes: start..bytes.start })
    };
    rows.iter().map(find).collect()
}

/// An accent takes no square of its own, unless the legend gives it one.
fn composed(map: &str, legend: &BTreeMap<char, Meaning>) -> String {
    let is_known = |c: char| c.is_ascii() || c.is_whitespace() || legend.contains_key(&c);
    if map.chars().all(is_known) { map.to_owned() } else { typing::composed(map) }
}

fn draw(
    node: Node,
    rows: &[&str],
    places: &[Option<Place>],
    terrain: Grid<Terrain>,
    legend: &BTreeMap<char, Meaning>,
) -> Option<Drawing> {
    let mut drawing = Drawing { terrain, ..Drawing::default() };
    let (mut strangers, mut unique, mut rooms) = (Vec::new(), Vec::new(), Vec::new());
    let whole = node.place();
    for ((y, row), place) in (0..).zip(rows).zip(places) {
        let row_start = place.as_ref().map(|place| place.bytes.start);
        for (x, (offset, letter)) in (0..).zip(row.char_indices()) {
            let bytes = row_start.map_or(whole.bytes.clone(), |start| {
                start + offset..start + offset + letter.len_utf8()
            });
            let complain =
                |message: String| node.cx.problems.add(&Place { file: whole.file, bytes }, message);
            let pos = Pos::new(x, y);
            drawing.terrain[pos] = match (
                letter,
                legend.get(&letter),
                Terrain::of_letter(letter).filter(|it| it.properties().can_be_drawn),
            ) {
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
                    drawing.marks.extend(meaning.marks.iter().map(|mark| (pos, mark.clone())));
                    if meaning.room_text.is_some() || !meaning.room_tags.is_empty() {
                        rooms.push((pos, meaning));
                    }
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
    for (pos, meaning) in rooms {
        if drawing.marks.len() <= MOST_MARKS {
            mark_room(&mut drawing, pos, meaning);
        }
    }
    if drawing.marks.len() > MOST_MARKS {
        return node.reject(format!(
            "the tags and rooms of this map cover more than {MOST_MARKS} squares in all"
        ));
    }
    Some(drawing)
}

/// A room ends at walls, doors and bars, and where floor meets passage.
fn mark_room(drawing: &mut Drawing, inside: Pos, meaning: &Meaning) {
    let terrain = &drawing.terrain;
    let is_passage = |pos: Pos| terrain[pos] == Terrain::Passage;
    let steps = terrain.flood([inside], |pos| {
        !terrain[pos].is_solid()
            && !terrain[pos].properties().joins_walls
            && is_passage(pos) == is_passage(inside)
    });
    let mut marks = Vec::from_iter(meaning.room_tags.iter().map(|tag| Mark::Tag(*tag)));
    if let Some(text) = &meaning.room_text {
        let known = drawing.rooms.iter().position(|known| known == text);
        marks.push(Mark::Room(known.unwrap_or(drawing.rooms.len())));
        drawing.rooms.extend(known.is_none().then(|| text.clone()));
    }
    for mark in marks {
        let is_marked = BTreeSet::from_iter(drawing.marked(|known| *known == mark));
        drawing.marks.extend(
            steps
                .positions()
                .filter(|pos| steps[*pos].is_some() && !is_marked.contains(pos))
                .map(|pos| (pos, mark.clone())),
        );
    }
}
