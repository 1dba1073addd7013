//! A maze of up to 12 rows, where each wall has cells of its own.

use super::{
    figures,
    pitch::Pitch,
    sprites,
    tile::{Pen, Tile},
    view::{Ink, Mark, Post, View},
};
use crate::base::{colour::Colour, direction::Direction::*, grid::Pos};

const UPRIGHT: Post = Post { north: true, south: true, west: false, east: false };
const LEVEL: Post = Post { north: false, south: false, west: true, east: true };

/// The cell counts from the maze's top left post.
pub fn tile(view: &View, pen: Pen, pitch: Pitch, (x, y): (i16, i16)) -> Tile {
    let square = Pos::new(x / pitch.columns, y / pitch.rows);
    // Here the trail is footprints, and only the route colours the floor.
    let route = |floor| if floor == Colour::Blue { floor } else { Colour::Black };
    let side = |way, line: &Post| match view.wall(square, way) {
        Some(ink) => walls(line, ink, pen),
        None => Tile::new(' ', Ink::Post, route(view.doorway(square, way))),
    };
    match (x % pitch.columns, y % pitch.rows) {
        (0, 0) => {
            let post = view.post(square);
            walls(&post, post.ink(), pen)
        }
        (0, _) => side(West, &UPRIGHT),
        (_, 0) => side(North, &LEVEL),
        (column, row) => {
            let floor = route(view.floor(square));
            let Some(mark) = view.mark(square) else { return Tile::new(' ', Ink::Post, floor) };
            let is_middle = (column, row) == (pitch.columns / 2, pitch.rows / 2);
            let (inside, cell) = ((pitch.columns - 1, pitch.rows - 1), (column - 1, row - 1));
            let figure = figures::slice(mark, inside, cell).filter(|_| !pen.can_load_glyphs);
            let character = figure.unwrap_or(match mark {
                _ if !is_middle => ' ',
                // With no colour, a dot would be too like a post.
                Mark::Trail if pen.is_mono => '■',
                _ => mark.character(),
            });
            Tile {
                dots: sprites::slice(mark, inside, cell, pen.lines),
                ..Tile::new(character, Ink::Mark(mark), floor)
            }
        }
    }
}

/// Walls from the middle of a cell to its edges.
fn walls(post: &Post, ink: Ink, pen: Pen) -> Tile {
    const CHARACTERS: [char; 16] =
        ['·', '║', '║', '║', '═', '╝', '╗', '╣', '═', '╚', '╔', '╠', '═', '╩', '╦', '╬'];
    let (upper, lower) = (pen.lines / 2 - 1, pen.lines / 2 + 2);
    let arms = [
        (post.north, 0..lower, 0b0011_1100),
        (post.south, upper..pen.lines, 0b0011_1100),
        (post.west, upper..lower, 0b1111_1100),
        (post.east, upper..lower, 0b0011_1111),
    ];
    let index = arms.iter().rev().fold(0, |index, arm| 2 * index + usize::from(arm.0));
    let mut tile = Tile::new(CHARACTERS[index], ink, Colour::Black);
    tile.light(upper..lower, 0b0011_1100);
    for (_, lines, dots) in arms.into_iter().filter(|arm| arm.0) {
        tile.light(lines, dots);
    }
    tile
}
