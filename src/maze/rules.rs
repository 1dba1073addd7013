//! A maze, and a walk through it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::base::{
    dice::{Percent, Rng, Seed},
    direction::Direction,
    grid::{Grid, Pos},
};

#[cfg(test)]
mod tests;

pub const START: Pos = Pos::new(0, 0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const WIDTHS: RangeInclusive<u8> = 5..=30;
    pub const HEIGHTS: RangeInclusive<u8> = 5..=25;
    pub const USUAL: Self = Self { width: 10, height: 8 };

    pub fn is_allowed(self) -> bool {
        Self::WIDTHS.contains(&self.width) && Self::HEIGHTS.contains(&self.height)
    }

    fn squares(self) -> u32 {
        u32::from(self.width) * u32::from(self.height)
    }

    pub fn grid<T: Clone>(self, value: T) -> Grid<T> {
        Grid::filled(self.width, self.height, value)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}x{}", self.width, self.height))
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let sides = text.split_once(['x', 'X', '×']);
        let size = sides.and_then(|(width, height)| {
            Some(Self { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
        });
        size.filter(|size| size.is_allowed()).ok_or("a maze's size is from 5x5 to 30x25")
    }
}

/// The two walls that a square owns. Its other two are its neighbours'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    pub east: bool,
    pub south: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walls(pub Grid<Sides>);

impl Walls {
    /// The edge of the maze is always a wall.
    pub fn blocks(&self, from: Pos, way: Direction) -> bool {
        let to = from.step(way);
        match way {
            _ if !self.0.contains(from) || !self.0.contains(to) => true,
            Direction::East | Direction::West => self.0[from.min(to)].east,
            _ => self.0[from.min(to)].south,
        }
    }

    fn exit(&self) -> Pos {
        Pos::new(self.0.width() - 1, self.0.height() - 1)
    }

    fn set(&mut self, from: Pos, way: Direction, is_wall: bool) {
        let to = from.step(way);
        if self.0.contains(to) {
            let sides = &mut self.0[from.min(to)];
            *if from.y == to.y { &mut sides.east } else { &mut sides.south } = is_wall;
        }
    }

    fn ways_from(&self, pos: Pos) -> impl Iterator<Item = Direction> {
        Direction::STRAIGHT.into_iter().filter(move |way| !self.blocks(pos, *way))
    }

    /// The shortest one, with both its ends.
    pub fn route(&self, from: Pos, to: Pos) -> Vec<Pos> {
        let onward = |pos: &Pos| Vec::from_iter(self.ways_from(*pos).map(|way| pos.step(way)));
        pathfinding::directed::bfs::bfs(&from, onward, |pos| *pos == to).unwrap_or_default()
    }

    /// A tree that reaches every square. A shared seed and INVMAZE.INI rely on this never changing.
    fn grown(size: Size, seed: Seed) -> Self {
        /// The more often it grows from the newest square, the longer the corridors.
        const KEEPS_ON: Percent = Percent(75);
        let mut rng = Rng::new(seed, "maze");
        loop {
            let (mut walls, mut reached) =
                (Self(size.grid(Sides { east: true, south: true })), size.grid(false));
            let mut growing = vec![START];
            reached[START] = true;
            while let Some(newest) = growing.len().checked_sub(1) {
                let index = if rng.happens(KEEPS_ON) {
                    newest
                } else {
                    rng.within(0..=newest as u16).into()
                };
                let pos = growing[index];
                let ways: Vec<Direction> = Direction::STRAIGHT
                    .into_iter()
                    .filter(|way| reached.get(pos.step(*way)) == Some(&false))
                    .collect();
                match rng.pick(&ways) {
                    Some(way) => {
                        walls.set(pos, way, false);
                        reached[pos.step(way)] = true;
                        growing.push(pos.step(way));
                    }
                    None => drop(growing.remove(index)),
                }
            }
            let route = walls.route(START, walls.exit());
            let forks = route.iter().filter(|pos| walls.ways_from(**pos).count() > 2);
            if forks.count() >= 2 {
                return walls;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub steps: u32,
    pub bumps: u32,
}

/// All that lowers a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    pub steps: u32,
    pub needless_bumps: u32,
    pub hints: u32,
}

impl Cost {
    pub fn plus(self, other: Self) -> Self {
        self.combine(other, u32::saturating_add)
    }

    pub fn since(self, earlier: Self) -> Self {
        self.combine(earlier, u32::saturating_sub)
    }

    pub fn at_least(self, other: Self) -> Self {
        self.combine(other, u32::max)
    }

    fn combine(self, other: Self, each: fn(u32, u32) -> u32) -> Self {
        Self {
            steps: each(self.steps, other.steps),
            needless_bumps: each(self.needless_bumps, other.needless_bumps),
            hints: each(self.hints, other.hints),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Playing,
    Won,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepResult {
    Stepped,
    Bumped,
    Arrived,
}

/// All that a player has done in a maze. The maze itself follows from its size and seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub size: Size,
    pub seed: Seed,
    pub status: Status,
    pub walker: Pos,
    pub seen: Walls,
    pub trail: Grid<bool>,
    pub tally: Tally,
    /// Into walls that could already be seen.
    pub needless_bumps: u32,
    pub hints: u32,
    pub was_restarted: bool,
}

impl Walk {
    pub fn new(size: Size, seed: Seed) -> Self {
        let mut trail = size.grid(false);
        trail[START] = true;
        let seen = Walls(size.grid(Sides::default()));
        Self {
            size,
            seed,
            status: Status::Playing,
            walker: START,
            seen,
            trail,
            tally: Tally::default(),
            needless_bumps: 0,
            hints: 0,
            was_restarted: false,
        }
    }

    pub fn cost(&self) -> Cost {
        Cost { steps: self.tally.steps, needless_bumps: self.needless_bumps, hints: self.hints }
    }
}

#[derive(Clone)]
pub struct Maze {
    pub walk: Walk,
    pub walls: Walls,
    /// What it takes a solver that cannot see the walls either.
    pub par: Tally,
}

impl Maze {
    pub fn new(size: Size, seed: Seed) -> Self {
        let mut maze = Self {
            walk: Walk::new(size, seed),
            walls: Walls::grown(size, seed),
            par: Tally::default(),
        };
        maze.par = maze.clone().solve_blind();
        maze
    }

    /// Says what is impossible about a walk that was read from a file.
    pub fn resume(walk: Walk) -> Result<Self, &'static str> {
        let fits = |width, height| {
            (width, height) == (i16::from(walk.size.width), i16::from(walk.size.height))
        };
        let (seen, trail) = (&walk.seen.0, &walk.trail);
        if !(walk.size.is_allowed()
            && seen.is_whole()
            && trail.is_whole()
            && fits(seen.width(), seen.height())
            && fits(trail.width(), trail.height()))
        {
            return Err("its size is impossible");
        }
        let maze = Self::new(walk.size, walk.seed);
        let is_phantom = |pos| {
            [Direction::East, Direction::South]
                .into_iter()
                .any(|way| walk.seen.blocks(pos, way) && !maze.walls.blocks(pos, way))
        };
        match () {
            () if !trail.contains(walk.walker) => Err("the walker is outside the maze"),
            () if (walk.walker == maze.exit()) != (walk.status == Status::Won) => {
                Err("the walker and the exit do not agree with its status")
            }
            () if seen.positions().any(is_phantom) => {
                Err("its rows show walls that the maze of this seed does not have")
            }
            () => Ok(Self { walk, ..maze }),
        }
    }

    pub fn exit(&self) -> Pos {
        self.walls.exit()
    }

    pub fn is_playing(&self) -> bool {
        self.walk.status == Status::Playing
    }

    pub fn is_under_way(&self) -> bool {
        self.is_playing() && self.walk.tally != Tally::default()
    }

    /// `None` on a diagonal, or when the walk is over.
    pub fn step(&mut self, way: Direction) -> Option<StepResult> {
        if !self.is_playing() || way.is_diagonal() {
            return None;
        }
        let (exit, walk) = (self.exit(), &mut self.walk);
        if self.walls.blocks(walk.walker, way) {
            walk.tally.bumps = walk.tally.bumps.saturating_add(1);
            walk.needless_bumps =
                walk.needless_bumps.saturating_add(walk.seen.blocks(walk.walker, way).into());
            walk.seen.set(walk.walker, way, true);
            return Some(StepResult::Bumped);
        }
        walk.walker = walk.walker.step(way);
        walk.tally.steps = walk.tally.steps.saturating_add(1);
        walk.trail[walk.walker] = true;
        if walk.walker == exit {
            walk.status = Status::Won;
        }
        Some(if walk.walker == exit { StepResult::Arrived } else { StepResult::Stepped })
    }

    pub fn restart(&mut self) {
        self.walk = Walk { was_restarted: true, ..Walk::new(self.walk.size, self.walk.seed) };
    }

    /// It heads for the exit as if no wall were there but those that it has met.
    fn solve_blind(mut self) -> Tally {
        while self.is_playing() {
            let route = self.walk.seen.route(self.walk.walker, self.exit());
            let mut ways = route.windows(2).filter_map(|pair| pair[0].toward(pair[1]));
            ways.find(|way| self.step(*way) != Some(StepResult::Stepped));
        }
        self.walk.tally
    }

    /// Ten points a square, less what was needless and a tenth for each hint, but one a square at least.
    pub fn points(&self, cost: Cost) -> u32 {
        let squares = u64::from(self.walk.size.squares());
        let needless_steps = cost.steps.saturating_sub(self.par.steps);
        let lost = 2 * u64::from(needless_steps)
            + 5 * u64::from(cost.needless_bumps)
            + squares * u64::from(cost.hints);
        (10 * squares).saturating_sub(lost).max(squares) as u32
    }
}
