//! The maze on screen, as large as its area allows.
//!
//! Each cell is worked out as a `Tile`, which has both dots, for an adapter that can load glyphs,
//! and the nearest character of the usual font, for all else. A tall maze on an adapter that
//! cannot is drawn in `blocks` instead.

mod blocks;
mod figures;
mod pitch;
mod roomy;
mod sprites;
mod tight;
mod tile;
mod view;

pub use self::view::Glimpse;
use self::{
    pitch::{AREA, Pitch},
    view::View,
};
use super::rules::Maze;
use crate::{
    base::{colour::Colour, grid::Pos},
    pc::{Pc, video::adapter::Adapter},
    ui::Canvas,
};

/// On a CGA, the border is the top wall of a maze that has no row for one.
pub fn set_registers(pc: &mut Pc, maze: &Maze) {
    let is_tallest = u16::from(maze.walk.size.height) == AREA.height;
    let is_walled = is_tallest && pc.config().adapter == Adapter::Cga;
    pc.registers().border = if is_walled { blocks::WALL } else { Colour::Black };
    tile::set_palette(pc.registers());
}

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
            let (column, row) = ((left + x) as u16, (top + y) as u16);
            let is_topmost = top + y == 0 && y > 0;
            match pitch.rows {
                1 if pen.can_load_glyphs => {
                    tight::tile(&view, pen, pitch.columns, (x, y), is_topmost)
                        .put(canvas, column, row)
                }
                1 => blocks::Cell {
                    square: Pos::new(x / pitch.columns, y - 1),
                    column: x % pitch.columns,
                    is_narrow: pitch.columns == 2,
                    is_topmost,
                }
                .put(canvas, &view, column, row),
                _ => roomy::tile(&view, pen, pitch, (x, y)).put(canvas, column, row),
            }
        }
    }
}
