//! The table of what runs on the PC. To add a program, give it a file with a `start` and a row here.

mod dos;
mod dungeon;
mod launch;
mod maze;
mod numbers;
mod testcard;

use launch::Program;
pub use launch::{Arguments, Launcher};

use super::drives::Exe;
use crate::pc::host::ProgramName;

/// In the order of the welcome screen.
pub const ALL: &[Program] = &[DUNGEON, MAZE, NUMBERS, TESTCARD];

pub const DUNGEON: Program = Program {
    name: ProgramName("morabis"),
    menu_key: None,
    start: dungeon::start,
    exe: Some(Exe::Morabis),
};

pub const DOS: Program =
    Program { name: ProgramName("dos"), menu_key: None, start: dos::start, exe: None };

pub const MAZE: Program = Program {
    name: ProgramName("maze"),
    menu_key: Some('i'),
    start: maze::start,
    exe: Some(Exe::Invmaze),
};

pub const NUMBERS: Program = Program {
    name: ProgramName("numbers"),
    menu_key: Some('w'),
    start: numbers::start,
    exe: Some(Exe::Winnum),
};

pub const TESTCARD: Program = Program {
    name: ProgramName("testcard"),
    menu_key: None,
    start: testcard::start,
    exe: Some(Exe::Testcard),
};
