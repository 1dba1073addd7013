//! Invisible Maze and WinNumbers.

mod maze;
mod maze_board;
mod maze_controls;
mod maze_scores;
mod numbers;
mod numbers_options;
