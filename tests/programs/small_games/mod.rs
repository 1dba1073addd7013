//! Invisible Maze and WinNumbers.

mod maze;
mod numbers;
