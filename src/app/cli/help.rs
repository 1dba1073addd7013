//! Every command accepts every option, but its help lists only those that it heeds.

use clap::{Arg, Command};

/// The options, of those that all commands share, that one command heeds.
struct Heeded {
    ids: &'static [&'static str],
    /// Then all that have a heading count too: the PC, the window and scripts.
    runs_the_pc: bool,
}

impl Heeded {
    fn by(command: &str) -> Self {
        let on_the_console = |ids| Self { ids, runs_the_pc: false };
        let on_the_pc = |ids| Self { ids, runs_the_pc: true };
        match command {
            "setup" => on_the_console(&["module", "seed", "edition", "hero", "data_dir"]),
            "dos" => on_the_pc(&["module", "seed", "edition", "hero", "data_dir"]),
            "maze" | "numbers" => on_the_pc(&["seed", "data_dir"]),
            "testcard" => on_the_pc(&["data_dir"]),
            "try" => on_the_pc(&["seed", "edition", "hero", "data_dir"]),
            "map" => on_the_console(&["seed", "edition"]),
            "dump" => on_the_console(&["module", "seed", "edition", "daily"]),
            "bot" => on_the_console(&["module", "seed", "edition", "hero"]),
            "scores" => on_the_console(&["data_dir"]),
            _ => on_the_console(&[]),
        }
    }

    fn includes(&self, option: &Arg) -> bool {
        self.ids.contains(&option.get_id().as_str())
            || self.runs_the_pc && option.get_help_heading().is_some()
    }
}

pub fn hide_unheeded_options(mut command: Command) -> Command {
    // Building is what hands the shared options down.
    command.build();
    command.mut_subcommands(hide_in)
}

fn hide_in(command: Command) -> Command {
    let heeded = Heeded::by(command.get_name());
    let hide = |option: Arg| {
        if option.is_global_set() && !heeded.includes(&option) { option.hide(true) } else { option }
    };
    command.mut_args(hide).mut_subcommands(hide_in)
}
