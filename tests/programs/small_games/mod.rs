//! Invisible Maze and WinNumbers.

mod maze;
mod maze_board;
mod maze_controls;
mod maze_scores;
pub mod numbers;
mod numbers_options;
