//! A maze of 13 rows or more, with one row of cells to each. A level wall runs along the foot of
//! the cells above it: as loaded dots, or in text as `_`.

use super::{
    sprites,
    tile::{Pen, Tile},
    view::{Ink, Mark, View},
};
use crate::base::{colour::Colour, direction::Direction::*, grid::Pos};

/// Of a level wall, in scan lines.
const THICKNESS: usize = 2;
const UPRIGHT: u8 = 0b0001_1100;
const TO_THE_WEST: u8 = 0b1111_1100;
const TO_THE_EAST: u8 = 0b0001_1111;

/// Row 0 holds only the top wall. Where the screen has no room for that, row 1 `has_top_wall`.
pub fn tile(view: &View, pen: Pen, pitch: i16, (x, y): (i16, i16), has_top_wall: bool) -> Tile {
    let square = Pos::new(x / pitch, y - 1);
    match x % pitch {
        0 => between_squares(view, pen, square, has_top_wall),
        column => on_square(view, pen, square, (column - 1, pitch - 1), has_top_wall),
    }
}

/// To the west of the square, with a post at its foot.
fn between_squares(view: &View, pen: Pen, square: Pos, has_top_wall: bool) -> Tile {
    let (post, top_post) = (view.post(square.step(South)), view.post(square));
    // A character cannot end a wall in the middle of its cell, and a spur is clearer than a gap.
    let is_level = post.west || post.east;
    let character = match (post.north, has_top_wall) {
        (true, true) if !top_post.west => '┌',
        (true, true) if !top_post.east => '┐',
        (true, true) => '┬',
        (false, true) => '─',
        (true, false) => '│',
        (false, false) if is_level => '_',
        (false, false) if post.south => ' ',
        (false, false) => '.',
    };
    let ink = view.wall(square, West).unwrap_or(if has_top_wall { Ink::Wall } else { post.ink() });
    let mut tile = Tile::new(character, ink, view.doorway(square, West));
    tile.is_underlined = is_level && character != '_';
    let foot = pen.lines - THICKNESS..pen.lines;
    let strokes = [
        // Beneath the top wall a lone post is as white as that, so it is made smaller.
        (true, pen.lines - 1..pen.lines, 0b0000_1000),
        (!has_top_wall || post.south, foot.clone(), UPRIGHT),
        (post.north, 0..pen.lines, UPRIGHT),
        (post.west, foot.clone(), TO_THE_WEST),
        (post.east, foot, TO_THE_EAST),
        (has_top_wall && top_post.west, 0..THICKNESS, TO_THE_WEST),
        (has_top_wall && top_post.east, 0..THICKNESS, TO_THE_EAST),
    ];
    for (_, lines, dots) in strokes.into_iter().filter(|stroke| stroke.0) {
        tile.light(lines, dots);
    }
    tile
}

/// A cell has one ink, so a wall that shares it with the walker takes the walker's.
fn on_square(
    view: &View,
    pen: Pen,
    square: Pos,
    (column, columns): (i16, i16),
    has_top_wall: bool,
) -> Tile {
    let beneath = view.wall(square, South);
    let above = view.wall(square, North).filter(|_| has_top_wall);
    let figure = view.mark(square).filter(|mark| matches!(mark, Mark::Walker | Mark::Exit));
    // The floor shows the path, and its character gives way to a wall.
    let has_room = figure.is_some() || beneath.or(above).is_none();
    let mark = view.mark(square).filter(|_| column == 0 && has_room);
    let character = match mark {
        Some(mark) => mark.character(),
        None if beneath.is_some() => '_',
        None if above.is_some() => '─',
        None => ' ',
    };
    let hit = [beneath, above].into_iter().flatten().find(|ink| *ink == Ink::HitWall);
    let ink = hit.or(figure.or(mark).map(Ink::Mark)).unwrap_or(Ink::Wall);
    let floor = if figure == Some(Mark::Walker) { Colour::Black } else { view.floor(square) };
    let mut tile = Tile::new(character, ink, floor);
    tile.is_underlined = beneath.is_some() && character != '_';
    if let Some(figure) = figure {
        tile.dots = sprites::slice(figure, (columns, 1), (column, 0), pen.lines);
    }
    if beneath.is_some() {
        tile.light(pen.lines - THICKNESS..pen.lines, u8::MAX);
    }
    if above.is_some() {
        tile.light(0..THICKNESS, u8::MAX);
    }
    tile
}
