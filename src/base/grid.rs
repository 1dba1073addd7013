//! Squares, and rectangles of them.

use std::{
    collections::VecDeque,
    ops::{Add, Index, IndexMut, Sub},
};

use serde::{Deserialize, Serialize};

use super::direction::Direction;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

impl Pos {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub fn step(self, way: Direction) -> Self {
        let (x, y) = way.offset();
        Self::new(self.x + x, self.y + y)
    }

    pub fn neighbours(self) -> [Self; 8] {
        Direction::ALL.map(|way| self.step(way))
    }

    /// The four neighbours that share an edge.
    pub fn sides(self) -> [Self; 4] {
        Direction::STRAIGHT.map(|way| self.step(way))
    }

    /// In steps, where a diagonal is one.
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub fn toward(self, other: Self) -> Option<Direction> {
        Direction::of_offset(other.x - self.x, other.y - self.y)
    }

    /// The way to `other`, if it lies in the same row or column.
    pub fn in_line_with(self, other: Self) -> Option<Direction> {
        self.toward(other).filter(|way| !way.is_diagonal())
    }

    /// The endless line of squares beyond this one.
    pub fn ray(self, way: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(way)), move |pos| Some(pos.step(way)))
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: u8,
    height: u8,
    squares: Vec<T>,
}

/// Steps from the nearest start of a flood, or `None` where it never came.
pub type Distances = Grid<Option<u16>>;

impl<T> Grid<T> {
    pub fn filled(width: u8, height: u8, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, squares: vec![value; usize::from(width) * usize::from(height)] }
    }

    /// A grid of this one's size.
    pub fn like<U: Clone>(&self, value: U) -> Grid<U> {
        Grid::filled(self.width, self.height, value)
    }

    pub fn width(&self) -> i16 {
        self.width.into()
    }

    pub fn height(&self) -> i16 {
        self.height.into()
    }

    /// False only for a grid that was read from a damaged file.
    pub fn is_whole(&self) -> bool {
        self.squares.len() == usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.width()).contains(&pos.x) && (0..self.height()).contains(&pos.y)
    }

    /// Inside, and not on the outermost ring.
    pub fn is_interior(&self, pos: Pos) -> bool {
        (1..self.width() - 1).contains(&pos.x) && (1..self.height() - 1).contains(&pos.y)
    }

    fn offset(&self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.y as usize * usize::from(self.width) + pos.x as usize)
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.squares.get(self.offset(pos)?)
    }

    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.offset(pos).and_then(|offset| self.squares.get_mut(offset))
    }

    /// In reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// In reading order.
    pub fn squares_where(&self, suits: impl Fn(&T) -> bool) -> impl Iterator<Item = Pos> {
        let width = usize::from(self.width);
        let suitable = self.squares.iter().enumerate().filter(move |(_, value)| suits(value));
        suitable.map(move |(offset, _)| Pos::new((offset % width) as i16, (offset / width) as i16))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.squares.iter_mut()
    }

    /// Spreads in eight directions from `starts`, over the squares that `open` allows.
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
    ) -> Distances {
        self.flood_until(starts, open, Pos::new(-1, -1))
    }

    /// A flood that stops once everything nearer than `end` has been reached.
    pub fn flood_until(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
        end: Pos,
    ) -> Distances {
        let mut distances = self.like(None);
        // With a rim that counts as tried, no neighbour needs a look at the bounds.
        let stride = usize::from(self.width) + 2;
        let with_rim = |pos: Pos| (pos.y + 1) as usize * stride + (pos.x + 1) as usize;
        let mut is_untried = vec![false; stride * (usize::from(self.height) + 2)];
        for y in 0..self.height() {
            is_untried[with_rim(Pos::new(0, y))..][..self.width.into()].fill(true);
        }
        let mut frontier: VecDeque<(Pos, u16)> = VecDeque::new();
        for start in starts.into_iter().filter(|start| self.contains(*start)) {
            is_untried[with_rim(start)] = false;
            distances[start] = Some(0);
            frontier.push_back((start, 0));
        }
        while let Some((pos, steps)) = frontier.pop_front().filter(|(pos, _)| *pos != end) {
            for next in pos.neighbours() {
                if std::mem::take(&mut is_untried[with_rim(next)]) && open(next) {
                    distances[next] = Some(steps + 1);
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        distances
    }
}

impl Distances {
    pub fn steps(&self, pos: Pos) -> Option<u16> {
        *self.get(pos)?
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("a position on the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("a position on the grid")
    }
}
