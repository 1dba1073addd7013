//! Reading the command line, and refusing what contradicts itself.

mod help;
mod options;
mod tasks;

use std::{ffi::OsString, path::PathBuf};

use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand,
    builder::{OsStringValueParser, TypedValueParser},
};

use crate::{base::text, dungeon::module::source::BUILT_IN};
pub use options::Options;
pub use tasks::{BotTask, McTask, Task, TryTask};

const EXAMPLES: &str = "Examples:
  morabis                          play, or go on playing
  morabis /t --speed 8mhz --mono   straight to the map, on a slow PC with a green screen
  morabis --daily                  the dungeon that everyone has today
  morabis --module tutorial        learn the game in ten minutes
  morabis dos --drive .            boot to C:\\>, with this folder as D:
  morabis cellar.zip               play a module that someone sent you
  morsetup --seed B7 --ironman     dig a new dungeon in which death is final
  morabis maze --size 30x25        the largest Invisible Maze
  morabis mc new my-module         start a module of your own";

/// An early-90s PC in a window, and the games that run on it.
#[derive(Parser)]
#[command(name = "morabis", after_help = EXAMPLES, subcommand_precedence_over_arg = true, args_override_self = true)]
pub struct Cli {
    /// /t goes straight to the map; /v prints the version and the build date; /? prints help; FILE is a module to play, as with --module
    #[arg(value_name = "/t /v FILE", value_parser = OsStringValueParser::new().try_map(word))]
    words: Vec<Word>,
    #[command(subcommand)]
    pub task: Option<Task>,
    #[command(flatten)]
    pub options: Options,
}

/// What stands on the command line that is neither an option nor a command.
#[derive(Clone, PartialEq)]
enum Word {
    NoTitle,
    Version,
    Module(PathBuf),
}

/// Only what exists is taken for a module, so that a mistyped command is still told as one.
fn word(word: OsString) -> Result<Word, String> {
    let (text, path) = (word.to_string_lossy(), PathBuf::from(&word));
    match &*text {
        "/t" => Ok(Word::NoTitle),
        "/v" => Ok(Word::Version),
        "/T" | "/V" => Err(format!("switches are lower case: use {}", text.to_lowercase())),
        _ if path.exists() || BUILT_IN.iter().any(|name| word.eq_ignore_ascii_case(name)) => {
            Ok(Word::Module(path))
        }
        _ => {
            let command = Cli::command();
            let commands = command.get_subcommands().map(clap::Command::get_name);
            Err(match text::closest(&text, commands.chain(BUILT_IN)) {
                Some(meant) => format!("there is no such command; did you mean `{meant}`?"),
                None => "there is no such command, file or folder, and the only switches are /t, \
                         /v and /?"
                    .to_owned(),
            })
        }
    }
}

impl Cli {
    pub const VERSION: &str =
        concat!("Morabis ", env!("CARGO_PKG_VERSION"), ", built ", env!("MORABIS_BUILD_DATE"));

    pub fn completions(shell: clap_complete::Shell) -> String {
        // The switches are no words to offer, and would hide the subcommands from some shells.
        let (mut command, mut script) = (
            Task::augment_subcommands(Options::augment_args(clap::Command::new("morabis"))),
            Vec::new(),
        );
        clap_complete::generate(shell, &mut command, "morabis", &mut script);
        String::from_utf8_lossy(&script).into_owned()
    }

    pub fn read(arguments: impl Iterator<Item = OsString>) -> clap::error::Result<Self> {
        // The DOS way to ask for help, which must work after any subcommand too.
        let arguments = arguments.map(|word| if word == "/?" { "--help".into() } else { word });
        let command = help::hide_unheeded_options(Self::command());
        let mut cli = Self::from_arg_matches(&command.try_get_matches_from(arguments)?)?;
        // clap cannot tie options together when they stand on different sides of a subcommand.
        if cli.options.wav.is_some() && cli.options.script.is_none() {
            let kind = clap::error::ErrorKind::MissingRequiredArgument;
            return Err(
                Self::command().error(kind, "--wav records a script's sound, so it needs --script")
            );
        }
        cli.take_module()
            .and_then(|()| cli.check_seeds())
            .and_then(|()| cli.check_daily())
            .map_err(|conflict| {
                Self::command().error(clap::error::ErrorKind::ArgumentConflict, conflict)
            })?;
        Ok(cli)
    }

    fn take_module(&mut self) -> Result<(), String> {
        for word in &self.words {
            if let Word::Module(path) = word
                && let Some(other) = self.options.module.replace(path.clone())
            {
                let (other, path) = (other.display(), path.display());
                return Err(format!(
                    "{other} and {path} are both given as the module; name only one"
                ));
            }
        }
        Ok(())
    }

    fn check_seeds(&self) -> Result<(), String> {
        let seed = match &self.task {
            Some(Task::Bot(BotTask { seeds: Some(seeds), .. })) => Some(seeds.first),
            _ => self.options.seed,
        };
        let Some(seed) = seed.filter(|seed| seed.named_edition().is_some()) else { return Ok(()) };
        match (&self.task, self.options.edition) {
            (Some(Task::Maze { .. } | Task::Numbers { .. }), _) => {
                Err(format!("{seed} is a dungeon's seed; this game's has no letter"))
            }
            (_, Some(asked)) if asked != seed.edition => Err(format!(
                "seed {seed} is of edition {}, but --edition asks for {asked}",
                seed.edition
            )),
            _ => Ok(()),
        }
    }

    fn check_daily(&self) -> Result<(), String> {
        let Options { daily, module, seed, edition, hero, .. } = &self.options;
        let rivals = [
            (
                module.as_ref().is_some_and(|it| !it.as_os_str().eq_ignore_ascii_case(BUILT_IN[0])),
                "a module",
            ),
            (seed.is_some(), "--seed"),
            (edition.is_some(), "--edition"),
            (hero.is_some(), "--hero"),
        ];
        match rivals.iter().find(|(is_given, _)| *is_given) {
            _ if !daily => Ok(()),
            _ if !matches!(self.task, None | Some(Task::Dump | Task::Scores)) => {
                Err("--daily needs no setting up, and goes with no command but dump and scores: \
                     run `morabis --daily`"
                    .to_owned())
            }
            Some((_, rival)) => {
                Err(format!("--daily is the same game for everyone, so it cannot be given {rival}"))
            }
            None => Ok(()),
        }
    }

    pub fn wants_version(&self) -> bool {
        self.options.version || self.words.contains(&Word::Version)
    }

    /// Whether it is plain `morabis`, perhaps on another machine: no game is named, and no `/t`.
    pub fn asks_for_no_game(&self) -> bool {
        let Options { daily, module, seed, edition, hero, .. } = &self.options;
        self.task.is_none()
            && !self.skips_title()
            && !daily
            && module.is_none()
            && seed.is_none()
            && edition.is_none()
            && hero.is_none()
    }

    pub fn skips_title(&self) -> bool {
        self.options.no_title || self.words.contains(&Word::NoTitle)
    }
}
