//! The maze on screen, as large as its area allows.
//!
//! Each cell is worked out as a `Tile`, which has both dots, for an adapter that can load glyphs,
//! and the nearest character of the usual font, for all else.

mod pitch;
mod roomy;
mod sprites;
mod tight;
mod tile;
mod view;

use self::{
    pitch::{AREA, Pitch},
    view::View,
};
pub use self::{tile::set_palette, view::Glimpse};
use super::rules::Maze;
use crate::ui::Canvas;

pub fn draw(canvas: &mut Canvas, maze: &Maze, glimpse: Option<Glimpse>) {
    let view = View::of(maze, glimpse);
    let pitch = Pitch::of(view.width(), view.height());
    let (columns, rows) = (view.width() * pitch.columns + 1, view.height() * pitch.rows + 1);
    // The tallest maze has no row for its top wall, and `top` is then above the screen.
    let left = (AREA.width as i16 - columns) / 2;
    let top = (AREA.height as i16 - rows).div_euclid(2);
    let pen = tile::Pen::of(canvas);
    for y in (0..rows).filter(|y| top + y >= 0) {
        for x in 0..columns {
            let tile = match pitch.rows {
                1 => tight::tile(&view, pen, pitch.columns, (x, y), top + y == 0 && y > 0),
                _ => roomy::tile(&view, pen, pitch, (x, y)),
            };
            tile.put(canvas, (left + x) as u16, (top + y) as u16);
        }
    }
}
