//! A maze of 13 rows or more, where no glyphs can be loaded. Lines through the middles of cells
//! would overshoot or miss their corners, so every wall keeps to a cell's edge.

use super::view::{Ink, Mark, View};
use crate::{
    base::{colour::Colour, direction::Direction::*, grid::Pos},
    pc::video::Attribute,
    ui::{Canvas, Emphasis},
};

/// Of the CGA's walls, and of the border where that is the top one.
pub const WALL: Colour = Colour::Gray;

/// One cell of a row of squares.
#[derive(Clone, Copy)]
pub struct Cell {
    pub square: Pos,
    /// Column 0 is to the west of the square, with a post at its foot.
    pub column: i16,
    pub is_narrow: bool,
    /// The screen has no row above it for the top wall.
    pub is_topmost: bool,
}

impl Cell {
    fn upright(self, view: &View) -> Option<Ink> {
        view.wall(self.square, West).filter(|_| self.column == 0)
    }

    fn mark(self, view: &View) -> Option<Mark> {
        view.mark(self.square).filter(|_| self.column == 1)
    }

    pub fn put(self, canvas: &mut Canvas, view: &View, x: u16, y: u16) {
        let (character, attribute) =
            if canvas.is_mono() { self.in_mono(view) } else { self.in_colour(canvas, view) };
        canvas.put_raw(x, y, character, attribute);
        // The walker hides the wall beneath it, which a CGA has only its cursor left to draw.
        let is_on_wall = character == '☻' && view.wall(self.square, South).is_some();
        if is_on_wall && self.is_narrow && !canvas.is_mono() {
            canvas.show_cursor(x, y);
        }
    }

    /// Uprights are right half blocks, and level walls the underline.
    fn in_mono(self, view: &View) -> (char, Attribute) {
        let Self { square, column, .. } = self;
        let post = view.post(square.step(South));
        let level = match column {
            0 => post.west.then_some(Ink::Wall),
            _ => view.wall(square, South),
        };
        let upright = self.upright(view);
        let above = view.wall(square, North).filter(|_| self.is_topmost && column > 0);
        let character = match self.mark(view) {
            Some(Mark::Walker) if level.is_none() => return ('☺', Attribute::REVERSE),
            Some(mark) => mark.character(),
            None if upright.is_some() => '▐',
            None if self.is_topmost => '▀',
            // Every other post is enough to count squares by.
            None if column == 0
                && post.ink() == Ink::Post
                && square.x % 2 == 0
                && square.y % 2 == 1 =>
            {
                return ('.', Attribute::NORMAL);
            }
            None => ' ',
        };
        let emphasis = match level {
            _ if [level, upright, above].contains(&Some(Ink::HitWall)) => Emphasis::Reversed,
            Some(_) => Emphasis::BrightUnderlined,
            None => Emphasis::Bright,
        };
        let joins_the_top = character == '▐' && self.is_topmost && square.x > 0;
        (if joins_the_top { '█' } else { character }, emphasis.attribute())
    }

    /// A square is the upper half of its cells, and the wall or the doorway beneath it the lower.
    fn in_colour(self, canvas: &Canvas, view: &View) -> (char, Attribute) {
        let square = self.square;
        let colour_of = |wall| if wall == Ink::HitWall { Colour::LightRed } else { WALL };
        let on_black = |character, colour| (character, Attribute::new(colour, Colour::Black));
        let beneath = view.wall(square, South);
        match (self.mark(view), self.upright(view)) {
            (Some(Mark::Walker), _) => {
                let level_walls = [beneath, view.wall(square, North)];
                let is_hit = level_walls.contains(&Some(Ink::HitWall));
                return on_black('☻', if is_hit { Colour::LightRed } else { Colour::Yellow });
            }
            (Some(Mark::Exit), _) => return on_black('⌂', Colour::LightGreen),
            (_, Some(wall)) => return on_black('█', colour_of(wall)),
            _ => {}
        }
        let (upper, lower) = match self.column {
            0 if view.post(square.step(South)).ink() == Ink::Wall => {
                (view.doorway(square, West), WALL)
            }
            0 => (view.doorway(square, West), Colour::Black),
            _ => (view.floor(square), beneath.map_or(view.doorway(square, South), colour_of)),
        };
        match (upper, lower) {
            (Colour::Black, Colour::Black) if self.column == 0 && square.y >= 0 => {
                on_black('.', canvas.visible(Colour::DarkGray, Colour::Black))
            }
            (Colour::Black, Colour::Black) => (' ', Attribute::NORMAL),
            (_, Colour::Black) => on_black('▀', upper),
            _ if upper == lower => on_black('█', upper),
            _ => ('▄', Attribute::new(lower, upper)),
        }
    }
}
