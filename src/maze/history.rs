//! What each maze has cost its player, over every walk in it.
//!
//! A walk can be taken back, by Restore or by asking for its seed again, but what it showed cannot.
//! So the score is reckoned from here, and not from the walk.

use serde::{Deserialize, Serialize};

use super::{
    rules::{Cost, Maze, START, Size, Status, Walk},
    scores::Score,
};
use crate::{
    base::{calendar::Date, dice::Seed, grid::Pos, since::Since},
    store::envelope::Stored,
};

const KEPT_MAZES: usize = 1000;

#[derive(Clone, Serialize, Deserialize)]
struct WalkedMaze {
    size: Size,
    seed: Seed,
    walker: Pos,
    /// `None` once it has been won, given up or restarted, and can score no more.
    cost: Option<Cost>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct MazeHistory {
    /// The one last walked is last.
    mazes: Vec<WalkedMaze>,
    /// Earned, and perhaps not in the table yet.
    pub owed: Vec<Score>,
    /// A new score bears it until another is given.
    #[serde(with = "Since::<2>")]
    pub last_name: String,
}

impl Stored for MazeHistory {
    const KIND: [u8; 4] = *b"MHIS";
    const VERSION: u32 = 2;
}

#[test]
fn the_stored_shape_changes_only_with_its_version() {
    crate::store::shape::assert_unchanged::<MazeHistory>();
}

impl MazeHistory {
    fn find(&self, size: Size, seed: Seed) -> Option<&WalkedMaze> {
        self.mazes.iter().find(|known| (known.size, known.seed) == (size, seed))
    }

    /// All that has been spent to stand where this walk does, or `None` if it cannot score.
    pub fn cost_of(&self, maze: &Maze) -> Option<Cost> {
        let walk = &maze.walk;
        let (walker, cost) = match self.find(walk.size, walk.seed) {
            Some(known) => (known.walker, known.cost?),
            None => (START, Cost::default()),
        };
        // Only an edited INVMAZE.INI has a walker with no trail behind it.
        let has_walked = maze.walls.route(START, walk.walker).iter().all(|pos| walk.trail[*pos]);
        // Jumping back costs what walking back would have.
        let jump = maze.walls.route(walker, walk.walker).len().saturating_sub(1) as u32;
        let cost = cost.plus(Cost { steps: jump, ..Cost::default() }).at_least(walk.cost());
        (maze.is_playing() && !walk.was_restarted && has_walked).then_some(cost)
    }

    /// Notes one move in a maze. Returns the score, if it earned one.
    pub fn add_move(&mut self, before: &Maze, after: &Maze, today: Date) -> Option<Score> {
        let Walk { size, seed, walker, status, was_restarted, mut tally, .. } = after.walk;
        let spent = after.walk.cost().since(before.walk.cost());
        let cost = self.cost_of(before).map(|cost| cost.plus(spent));
        let goes_on = status == Status::Playing && !was_restarted;
        self.put(WalkedMaze { size, seed, walker, cost: cost.filter(|_| goes_on) });
        let cost = cost.filter(|_| status == Status::Won)?;
        tally.steps = cost.steps;
        let (points, name) = (after.points(cost), self.last_name.clone());
        let score = Score { points, size, seed, tally, hints: cost.hints, date: Some(today), name };
        self.owed.push(score.clone());
        Some(score)
    }

    pub fn mark_won(&mut self, size: Size, seed: Seed) {
        self.put(WalkedMaze { size, seed, walker: START, cost: None });
    }

    fn put(&mut self, maze: WalkedMaze) {
        self.mazes.retain(|known| (known.size, known.seed) != (maze.size, maze.seed));
        self.mazes.push(maze);
        self.mazes.drain(..self.mazes.len().saturating_sub(KEPT_MAZES));
    }
}
