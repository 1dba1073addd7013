//! Squares, and rectangles of them.

use std::ops::{Add, Index, IndexMut, Sub};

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

    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            squares: self.squares.iter().map(change).collect(),
        }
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

    /// Spreads in eight directions from `starts`, over the squares that `open` allows.
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
    ) -> Distances {
        self.flood_until(starts, open, Pos::new(-1, -1))
    }

    /// A flood that stops once everything as near as `end` has been reached.
    pub fn flood_until(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
        end: Pos,
    ) -> Distances {
        let mut flood = Flood::over(self);
        flood.start_from(starts);
        while flood.distances.steps(end).is_none() && !flood.is_spent() {
            flood.spread(&open);
        }
        flood.distances
    }
}

/// A flood that spreads one step at a time, for whoever may not need all of it.
pub struct Flood {
    pub distances: Distances,
    /// How often it has spread.
    pub steps: u16,
    /// With a rim that counts as tried, so that no neighbour needs a look at the bounds.
    is_untried: Vec<bool>,
    /// In the order in which they were reached. Those from `edge` on have yet to spread.
    reached: Vec<Pos>,
    edge: usize,
}

impl Flood {
    pub fn over<T>(grid: &Grid<T>) -> Self {
        let (width, height) = (usize::from(grid.width), usize::from(grid.height));
        let mut is_untried = vec![false; (width + 2) * (height + 2)];
        for row in is_untried.chunks_mut(width + 2).skip(1).take(height) {
            row[1..=width].fill(true);
        }
        let reached = Vec::with_capacity(width * height);
        Self { distances: grid.like(None), steps: 0, is_untried, reached, edge: 0 }
    }

    /// They count as being as far off as the flood has come.
    pub fn start_from(&mut self, starts: impl IntoIterator<Item = Pos>) {
        for start in starts {
            if self.distances.contains(start) {
                self.try_square(start, |_| true);
            }
        }
    }

    /// In eight directions, onto the squares that `open` allows.
    pub fn spread(&mut self, open: impl Fn(Pos) -> bool) {
        self.steps += 1;
        for index in std::mem::replace(&mut self.edge, self.reached.len())..self.edge {
            let Pos { x, y } = self.reached[index];
            for y in [y - 1, y, y + 1] {
                for x in [x - 1, x, x + 1] {
                    self.try_square(Pos { x, y }, &open);
                }
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.edge == self.reached.len()
    }

    #[inline]
    fn try_square(&mut self, pos: Pos, open: impl Fn(Pos) -> bool) {
        let stride = usize::from(self.distances.width) + 2;
        let is_untried = &mut self.is_untried[(pos.y + 1) as usize * stride + (pos.x + 1) as usize];
        if std::mem::take(is_untried) && open(pos) {
            self.distances[pos] = Some(self.steps);
            self.reached.push(pos);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn row(distances: &Distances) -> Vec<Option<u16>> {
        distances.positions().map(|pos| distances[pos]).collect()
    }

    #[test]
    fn a_flood_stops_at_what_is_shut_and_at_its_end() {
        let (corridor, start) = (Grid::filled(5, 1, ()), [Pos::new(1, 0)]);
        let walled = corridor.flood(start, |pos| pos.x != 3);
        assert_eq!(row(&walled), [Some(1), Some(0), Some(1), None, None]);
        let short = corridor.flood_until(start, |_| true, Pos::new(3, 0));
        assert_eq!(row(&short), [Some(1), Some(0), Some(1), Some(2), None]);
    }

    #[test]
    fn a_start_that_joins_a_flood_late_counts_from_there() {
        let mut flood = Flood::over(&Grid::filled(5, 1, ()));
        flood.start_from([Pos::new(0, 0), Pos::new(9, 9)]);
        flood.spread(|_| true);
        flood.start_from([Pos::new(0, 0), Pos::new(4, 0)]);
        flood.spread(|_| true);
        assert_eq!(row(&flood.distances), [0, 1, 2, 2, 1].map(Some));
    }
}
