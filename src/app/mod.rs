//! The command line, the settings, and the wiring of a game to a PC and a PC to its world.

mod cli;
mod commands;
mod console;
mod data;
mod machine;
mod module_folders;
mod modules;
mod programs;
mod seeds;
mod settings;
mod shelf;

use std::{env, ffi::OsString, process::ExitCode};

use cli::{Cli, Task};
use commands::{bot, mc, morsetup, scores};
use data::DataDir;
use programs::{Arguments, Launcher};

pub fn morabis() -> ExitCode {
    run(env::args_os())
}

pub fn morsetup() -> ExitCode {
    run(["morabis", "setup"].map(OsString::from).into_iter().chain(env::args_os().skip(1)))
}

fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let outcome = match Cli::read(arguments) {
        Ok(cli) => perform(cli),
        Err(usage) if usage.use_stderr() => {
            console::complain(usage.render().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => console::print(help.render().to_string().trim_end()),
    };
    outcome.map_or_else(
        |error| {
            console::complain(&format!("morabis: {error:#}"));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn perform(cli: Cli) -> anyhow::Result<()> {
    let options = &cli.options;
    let launcher = Launcher { options, programs: programs::ALL };
    let start = |program, arguments| launcher.start(program, arguments, None);
    let seeds::DungeonRequest { seed, edition } = options.request();
    let arguments =
        Arguments { seed, edition, skips_title: cli.skips_title(), ..Arguments::default() };
    match &cli.task {
        _ if cli.wants_version() => console::print(concat!(
            "Morabis ",
            env!("CARGO_PKG_VERSION"),
            ", built ",
            env!("MORABIS_BUILD_DATE")
        )),
        None => start(&programs::DUNGEON, arguments),
        Some(Task::Setup { yes, ironman }) => morsetup::dig(options, *yes, *ironman),
        Some(Task::Mc(task)) => mc::perform(options, task),
        Some(Task::Bot(task)) => bot::play(options, task),
        Some(Task::Maze { size }) => {
            start(&programs::MAZE, Arguments { maze_size: *size, ..arguments })
        }
        Some(Task::Numbers { background }) => {
            start(&programs::NUMBERS, Arguments { background: background.as_deref(), ..arguments })
        }
        Some(Task::Completions { shell }) => console::print(&Cli::completions(*shell)),
        Some(Task::Dump) => morsetup::dump(options),
        Some(Task::Scores) => scores::print(&DataDir::of(options)?),
        Some(Task::Testcard) => start(&programs::TESTCARD, arguments),
    }
}
