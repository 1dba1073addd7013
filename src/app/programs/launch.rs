//! What a row of the table of programs holds, and what a program is given as it starts.

use std::path::Path;

use crate::{
    app::{
        cli::Options,
        drives::Exe,
        machine::{DataAccess, Machine, PowerOn},
        modules::Origin,
    },
    base::dice::Seed,
    drives::{Drives, Found, Node},
    dungeon::module::Edition,
    maze::Size,
    pc::{Pc, host::ProgramName},
};

pub struct Program {
    pub name: ProgramName,
    /// Its key on the dungeon's welcome screen, if it is offered there.
    pub menu_key: Option<char>,
    /// The file on drive C: that starts it, and gives it its title.
    pub exe: Option<Exe>,
    pub start: fn(Launch) -> anyhow::Result<()>,
}

/// What the command line asks of the program that it names. Another program gets none of it.
#[derive(Clone, Copy, Default)]
pub struct Arguments<'a> {
    pub seed: Option<Seed>,
    pub edition: Option<Edition>,
    pub skips_title: bool,
    pub maze_size: Option<Size>,
    pub background: Option<&'a Path>,
    /// If it was started from the prompt, to which it then goes back.
    pub prompt: Option<&'a Prompt<'a>>,
}

pub struct Prompt<'a> {
    pub drives: &'a Drives,
    pub folder: Found,
    /// The module of that folder.
    pub module: Origin,
}

pub struct Launch<'a, 'host> {
    pub machine: Machine<'a, 'host>,
    pub arguments: Arguments<'a>,
    pub launcher: Launcher<'a>,
}

/// Starts programs. Each is handed this, so that none has to name another.
#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub options: &'a Options,
    pub programs: &'static [Program],
    /// Where Exit to DOS leads.
    pub shell: &'static Program,
    pub drive_d: Option<&'a Node>,
    pub power_on: PowerOn,
}

impl Launcher<'_> {
    /// Runs the program on `pc`, or on a PC that is switched on for it.
    pub fn start(
        self,
        program: &Program,
        arguments: Arguments,
        pc: Option<&mut Pc>,
    ) -> anyhow::Result<()> {
        let machine = Machine {
            options: self.options,
            program: program.name,
            access: DataAccess::ReadAndWrite,
            power_on: self.power_on,
            pc,
        };
        (program.start)(Launch { machine, arguments, launcher: self })
    }
}
