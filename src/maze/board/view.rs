//! What the board shows of a maze, square by square.

use crate::{
    base::{
        colour::Colour,
        direction::Direction::{self, *},
        grid::{Grid, Pos},
    },
    maze::rules::{Maze, START, Status, Walls},
};

/// What is shown for a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Glimpse {
    Bump(Direction),
    Hint,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Walker,
    Exit,
    /// With the way on.
    Route(Direction),
    Trail,
}

/// What a cell is drawn for, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Post,
    Wall,
    HitWall,
    Mark(Mark),
}

/// The walls that meet at a corner of the squares.
pub struct Post {
    pub north: bool,
    pub south: bool,
    pub west: bool,
    pub east: bool,
}

impl Post {
    pub fn ink(&self) -> Ink {
        if self.north || self.south || self.west || self.east { Ink::Wall } else { Ink::Post }
    }
}

pub struct View<'a> {
    maze: &'a Maze,
    shown: &'a Walls,
    /// The trail, or the route once the maze is given up.
    path: Grid<Option<Mark>>,
    bump: Option<Direction>,
}

impl<'a> View<'a> {
    pub fn of(maze: &'a Maze, glimpse: Option<Glimpse>) -> Self {
        let walk = &maze.walk;
        let mut path = walk.size.grid(None);
        if walk.status == Status::GaveUp {
            for pair in maze.walls.route(START, maze.exit()).windows(2) {
                path[pair[0]] = pair[0].toward(pair[1]).map(Mark::Route);
                path[pair[1]] = path[pair[0]];
            }
        } else {
            for square in walk.trail.squares_where(|is_visited| *is_visited) {
                path[square] = Some(Mark::Trail);
            }
        }
        let shows_all = glimpse == Some(Glimpse::Hint) || !maze.is_playing();
        Self {
            maze,
            shown: if shows_all { &maze.walls } else { &walk.seen },
            path,
            bump: if let Some(Glimpse::Bump(way)) = glimpse { Some(way) } else { None },
        }
    }

    pub fn width(&self) -> i16 {
        self.path.width()
    }

    pub fn height(&self) -> i16 {
        self.path.height()
    }

    pub fn mark(&self, square: Pos) -> Option<Mark> {
        match square {
            _ if square == self.maze.walk.walker => Some(Mark::Walker),
            _ if square == self.maze.exit() => Some(Mark::Exit),
            _ => *self.path.get(square)?,
        }
    }

    /// The square may be just outside the maze.
    pub fn wall(&self, square: Pos, way: Direction) -> Option<Ink> {
        let (beyond, walker) = (square.step(way), self.maze.walk.walker);
        let is_hit = self.bump.is_some_and(|toward| {
            [(square, beyond), (beyond, square)].contains(&(walker, walker.step(toward)))
        });
        let borders_the_maze = self.path.contains(square) || self.path.contains(beyond);
        (borders_the_maze && self.shown.blocks(square, way)).then_some(if is_hit {
            Ink::HitWall
        } else {
            Ink::Wall
        })
    }

    /// At the square's top left corner.
    pub fn post(&self, square: Pos) -> Post {
        Post {
            north: self.wall(square.step(North), West).is_some(),
            south: self.wall(square, West).is_some(),
            west: self.wall(square.step(West), North).is_some(),
            east: self.wall(square, North).is_some(),
        }
    }

    /// The colour of the path on a square.
    pub fn floor(&self, square: Pos) -> Colour {
        match self.path.get(square) {
            Some(Some(Mark::Route(_))) => Colour::Blue,
            Some(Some(_)) => Colour::Brown,
            _ => Colour::Black,
        }
    }

    /// The same between two squares. This tells no secret: a maze has no loops, so two squares of
    /// the trail with no wall between them were walked from one to the other.
    pub fn doorway(&self, square: Pos, way: Direction) -> Colour {
        let is_joined = self.floor(square) == self.floor(square.step(way))
            && !self.maze.walls.blocks(square, way);
        if is_joined { self.floor(square) } else { Colour::Black }
    }
}
