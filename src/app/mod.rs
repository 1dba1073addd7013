//! The command line, the settings, and the wiring of a game to a PC and a PC to its world.

mod checking;
mod cli;
mod commands;
mod console;
mod data;
mod drives;
mod keeper;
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
use machine::PowerOn;
use programs::{Arguments, Launcher};

pub fn morabis() -> ExitCode {
    run(env::args_os())
}

pub fn morsetup() -> ExitCode {
    let setup = ["morabis", "setup"].map(OsString::from).into_iter().chain(env::args_os().skip(1));
    #[cfg(windows)]
    return console::keep_open(|| run(setup));
    #[cfg(not(windows))]
    run(setup)
}

fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let outcome = match Cli::read(arguments) {
        Ok(cli) => perform(cli),
        Err(usage) if usage.use_stderr() => {
            console::report_failure(usage.render().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => console::print(help.render().to_string().trim_end()),
    };
    outcome.map_or_else(
        |error| {
            console::report_failure(&format!("morabis: {error:#}"));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A mistake in the settings is told later, as the PC is switched on.
fn starts_in_dos(options: &cli::Options) -> bool {
    let settings = DataDir::of(options).and_then(|data| settings::Settings::load(&data.settings()));
    settings.is_ok_and(|settings| settings.config.start == crate::pc::config::Start::Dos)
}

fn perform(cli: Cli) -> anyhow::Result<()> {
    let options = &cli.options;
    let drive_d = match &cli.task {
        Some(Task::Dos { drive: Some(folder) }) => Some(drives::host_drive(folder)?),
        _ => None,
    };
    let power_on = match &cli.task {
        Some(Task::Dos { .. }) => PowerOn::ToDos,
        None if cli.asks_for_no_game() && starts_in_dos(options) => PowerOn::ToDos,
        None if !cli.skips_title() => PowerOn::WithSelfTest,
        _ => PowerOn::Straight,
    };
    let launcher = Launcher {
        options,
        programs: programs::ALL,
        shell: &programs::DOS,
        drive_d: drive_d.as_ref(),
        power_on,
    };
    let start = |program, arguments| launcher.start(program, arguments, None);
    let seeds::DungeonRequest { seed, edition } = options.request();
    let arguments =
        Arguments { seed, edition, skips_title: cli.skips_title(), ..Arguments::default() };
    match &cli.task {
        _ if cli.wants_version() => console::print(Cli::VERSION),
        None if power_on == PowerOn::ToDos => start(&programs::DOS, arguments),
        Some(Task::Dos { .. }) => start(&programs::DOS, arguments),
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
