//! The maze on screen, as large as its area allows.
//!
//! It is drawn in half blocks, with walls one dot thick. In mono a cell has one colour, so a maze
//! too large for a whole cell in each square is drawn in characters, with underlines for walls.

use ratatui::layout::Rect;

use super::rules::{Maze, START, Status, Walls};
use crate::{
    base::{
        colour::Colour,
        direction::Direction::{self, *},
        grid::{Grid, Pos},
    },
    pc::video::Attribute,
    ui::{Canvas, Role, picture},
};

const AREA: Rect = Rect::new(0, 0, 61, 25);
/// From one wall to the next, in dots, at which a square holds a whole cell.
const ROOMY: i16 = 4;
const LARGEST_PITCH: i16 = 8;

/// What is shown for a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Glimpse {
    Bump(Direction),
    Hint,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Walker,
    Exit,
    Route,
    Trail,
}

impl Mark {
    fn look(self) -> (char, Colour) {
        match self {
            Self::Walker => ('☻', Colour::Yellow),
            Self::Exit => ('⌂', Colour::LightGreen),
            Self::Route => ('•', Colour::LightBlue),
            Self::Trail => ('∙', Colour::Brown),
        }
    }
}

struct View<'a> {
    walls: &'a Walls,
    marks: Grid<Option<Mark>>,
    /// The square that was left, and the wall that was hit.
    bump: Option<(Pos, Direction)>,
}

pub fn draw(canvas: &mut Canvas, maze: &Maze, glimpse: Option<Glimpse>) {
    let walk = &maze.walk;
    let mut marks = walk.size.grid(None);
    let trail =
        walk.trail.positions().filter(|pos| walk.trail[*pos] && walk.status != Status::GaveUp);
    let route = if walk.status == Status::GaveUp {
        maze.walls.route(START, maze.exit())
    } else {
        Vec::new()
    };
    let marked =
        trail.map(|pos| (pos, Mark::Trail)).chain(route.into_iter().map(|pos| (pos, Mark::Route)));
    marked
        .chain([(maze.exit(), Mark::Exit), (walk.walker, Mark::Walker)])
        .for_each(|(pos, mark)| marks[pos] = Some(mark));
    let view = View {
        walls: if glimpse == Some(Glimpse::Hint) || !maze.is_playing() {
            &maze.walls
        } else {
            &walk.seen
        },
        marks,
        bump: if let Some(Glimpse::Bump(way)) = glimpse { Some((walk.walker, way)) } else { None },
    };
    let across = (AREA.width as i16 - 1) / view.marks.width();
    let pitch =
        across.min((2 * AREA.height as i16 - 1) / view.marks.height()).clamp(2, LARGEST_PITCH);
    if canvas.is_mono() && pitch < ROOMY {
        view.draw_characters(canvas, across.min(3))
    } else {
        view.draw_dots(canvas, pitch)
    }
}

impl View<'_> {
    /// Whether there is a wall between a square and the one before it, and whether it was just hit.
    fn wall(&self, pos: Pos, way: Direction) -> Option<bool> {
        let is_hit = self.bump.is_some_and(|(from, toward)| {
            from.max(from.step(toward)) == pos && (toward.offset().0 == 0) == (way == North)
        });
        let borders_the_maze = self.marks.contains(pos) || self.marks.contains(pos.step(way));
        (borders_the_maze && self.walls.blocks(pos, way)).then_some(is_hit)
    }

    /// A dot counts from the maze's top left corner.
    fn dot(&self, x: i16, y: i16, pitch: i16) -> Colour {
        let square = Pos::new(x / pitch, y / pitch);
        let of_wall = |is_hit| if is_hit { Colour::LightRed } else { Colour::Gray };
        let floor = |pos: Pos| match self.marks.get(pos).copied().flatten() {
            Some(Mark::Route) => Colour::Blue,
            Some(mark) if pitch < ROOMY => mark.look().1,
            _ => Colour::Black,
        };
        let gap = |way: Direction| {
            let is_routed = |pos: Pos| {
                self.marks
                    .get(pos)
                    .is_some_and(|mark| matches!(mark, Some(Mark::Route | Mark::Exit)))
            };
            let is_on_route = is_routed(square) && is_routed(square.step(way));
            if is_on_route { Colour::Blue } else { Colour::Black }
        };
        match (x % pitch, y % pitch) {
            (0, 0) => {
                let walls = [
                    (square, North),
                    (square, West),
                    (square.step(West), North),
                    (square.step(North), West),
                ];
                if walls.into_iter().any(|(pos, way)| self.wall(pos, way).is_some()) {
                    Colour::Gray
                } else {
                    Colour::DarkGray
                }
            }
            (0, _) => self.wall(square, West).map_or_else(|| gap(West), of_wall),
            (_, 0) => self.wall(square, North).map_or_else(|| gap(North), of_wall),
            _ => floor(square),
        }
    }

    fn draw_dots(&self, canvas: &mut Canvas, pitch: i16) {
        let (width, height) = (self.marks.width() * pitch + 1, self.marks.height() * pitch + 1);
        // The tallest maze is one dot too tall, and the screen's edge serves as its top wall.
        let (left, top) =
            ((AREA.width as i16 - width) / 2, (2 * AREA.height as i16 - height).div_euclid(2));
        for at in AREA.positions() {
            let dot = |half: i16| {
                let (x, y) = (at.x as i16 - left, 2 * at.y as i16 + half - top);
                let colour = if (0..width).contains(&x) && (0..height).contains(&y) {
                    self.dot(x, y, pitch)
                } else {
                    Colour::Black
                };
                // In mono the route has its characters, and a shade would blur the walls.
                if canvas.is_mono() && colour == Colour::Blue { Colour::Black } else { colour }
            };
            let (upper, lower) = (dot(0), dot(1));
            picture::put_dots(canvas, at.x, at.y, upper, lower);
        }
        for pos in self.marks.positions().filter(|_| pitch >= ROOMY) {
            let (x, y) = (left + pos.x * pitch + pitch / 2, (top + pos.y * pitch + pitch / 2) / 2);
            if let Some((glyph, colour)) = self.marks[pos]
                .map(Mark::look)
                .filter(|_| canvas.is_mono() || self.marks[pos] != Some(Mark::Route))
            {
                canvas.put(x as u16, y as u16, glyph, Role::Tint(colour));
            }
        }
    }

    fn draw_characters(&self, canvas: &mut Canvas, pitch: i16) {
        let (width, height) = (self.marks.width() * pitch + 1, self.marks.height());
        let (left, top) = ((AREA.width as i16 - width) / 2, (AREA.height as i16 - height + 1) / 2);
        for (x, y) in
            (0..width).flat_map(|x| (-1..height).map(move |y| (x, y))).filter(|(_, y)| top + y >= 0)
        {
            let square = Pos::new(x / pitch, y);
            let (beside, beneath) = (
                self.wall(square, West).filter(|_| x % pitch == 0),
                self.wall(square.step(South), North),
            );
            let mark = self.marks.get(square).copied().flatten().filter(|_| x % pitch == 1);
            let glyph = match (beside, mark) {
                (Some(true), _) => '█',
                (Some(false), _) => '│',
                (_, Some(mark)) => mark.look().0,

                _ => ' ',
            };
            let is_bright = matches!(mark, Some(Mark::Walker | Mark::Exit | Mark::Route))
                || beside.or(beneath) == Some(true);
            let attribute = match beneath.or(self
                .wall(square.step(SouthWest), North)
                .filter(|_| x % pitch == 0)
                .map(|_| false))
            {
                Some(true) => 0x70,
                Some(false) => 0x01 | u8::from(is_bright) << 3,
                None => 0x07 | u8::from(is_bright) << 3,
            };
            canvas.put_raw((left + x) as u16, (top + y) as u16, glyph, Attribute(attribute));
        }
    }
}
