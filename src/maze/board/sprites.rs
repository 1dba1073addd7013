//! The walker, the exit and the footprints, in three sizes, for loaded glyphs.
//!
//! On the VGA each piece that reaches the right edge of its cell takes one of 32 codes, which the
//! walls and the dialogs need too. Larger sprites would use them up.

use super::view::Mark;
use crate::pc::video::font::Bitmap;

const CELL_WIDTH: usize = 8;

const WALKER: [&str; 3] = [
    ".#####.
     #######
     ##.#.##
     ##.#.##
     #######
     #.###.#
     ##...##
     .#####.",
    "...######...
     .##########.
     ###..##..###
     ###..##..###
     ############
     ##.######.##
     .##......##.
     ...######...",
    ".......########.......
     ....##############....
     ..##################..
     .#####...####...#####.
     .#####...####...#####.
     ######...####...######
     ######################
     ######################
     ####..##########..####
     ####...########...####
     .####............####.
     .######........######.
     ..##################..
     ....##############....
     .......########.......",
];

const EXIT: [&str; 3] = [
    "...#...
     ..###..
     .#####.
     #######
     ##...##
     ##...##
     ##...##
     ##...##",
    ".....##.....
     ...######...
     .##########.
     ############
     .###....###.
     .###....###.
     .###....###.
     .###....###.",
    "..........##..........
     ........######........
     ......##########......
     ....##############....
     ..##################..
     ######################
     ..##################..
     ..######......######..
     ..#####........#####..
     ..#####........#####..
     ..#####.....##.#####..
     ..#####........#####..
     ..#####........#####..
     ..#####........#####..
     ..#####........#####..",
];

const TRAIL: [&str; 3] = [
    ".###.
     #####
     #####
     .###.",
    ".......##.
     ......####
     .##...####
     ####...##.
     ####......
     .##....##.
     ..........
     .##.......",
    "..........###.
     .........#####
     .###.....#####
     #####....#####
     #####.....###.
     #####.........
     .###......###.
     ..........###.
     .###..........
     .###..........",
];

/// One cell's share of a sprite that is centred on so many columns and rows of cells.
pub fn slice(
    mark: Mark,
    (columns, rows): (i16, i16),
    (column, row): (i16, i16),
    cell_height: usize,
) -> Bitmap {
    let mut bitmap = Bitmap::default();
    let [small, middling, large] = match mark {
        Mark::Walker => WALKER,
        Mark::Exit => EXIT,
        Mark::Trail => TRAIL,
        Mark::Route(_) => return bitmap,
    };
    let art = match (columns, rows) {
        (3.., 2..) => large,
        (2.., _) => middling,
        _ => small,
    };
    let top = (rows as usize * cell_height - art.lines().count()) / 2;
    for (y, line) in (top..).zip(art.lines().map(str::trim)) {
        let left = (columns as usize * CELL_WIDTH - line.len()) / 2;
        for (x, _) in (left..).zip(line.chars()).filter(|(_, dot)| *dot == '#') {
            if (x / CELL_WIDTH, y / cell_height) == (column as usize, row as usize) {
                bitmap[y % cell_height] |= 0x80 >> (x % CELL_WIDTH);
            }
        }
    }
    bitmap
}
