//! Commands and options.

use std::{
    ffi::{OsStr, OsString},
    path::PathBuf,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{OsStringValueParser, PossibleValue, TypedValueParser},
};

use super::seeds::{DungeonRequest, SeedRange};
use crate::{
    base::text,
    dungeon::{
        bot::{Credit, Style},
        module::{DungeonSeed, Edition, source::BUILT_IN},
    },
    host::calendar,
    maze::Size,
    pc::config::{BadValue, Config, Setting},
};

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

#[derive(Subcommand)]
pub enum Task {
    /// Dig and stock a new dungeon (the same as morsetup)
    Setup {
        /// Replace a game in progress without asking
        #[arg(long, short)]
        yes: bool,
        /// Make death final
        #[arg(long)]
        ironman: bool,
    },
    /// Boot to the DOS prompt
    Dos {
        /// A folder to read as drive D:
        #[arg(long, value_name = "DIR")]
        drive: Option<PathBuf>,
    },
    /// Play Invisible Maze
    Maze {
        /// Start in a maze of this size, from 5x5 to 30x25
        #[arg(long)]
        size: Option<Size>,
    },
    /// Play WinNumbers
    Numbers {
        /// A BMP picture
        #[arg(long, value_name = "FILE")]
        background: Option<PathBuf>,
    },
    /// Make, check, try and build modules
    #[command(subcommand)]
    Mc(McTask),
    /// Print the dungeon of --seed as JSON, and store nothing
    Dump,
    /// Play whole games by machine, and report
    Bot(BotTask),
    /// Print the score tables
    Scores,
    /// Show every attribute and character of the adapter
    Testcard,
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum McTask {
    /// Write a small module that plays at once
    New { dir: PathBuf },
    /// Report every mistake in a module
    Check { dir: PathBuf },
    /// Play a fresh dig, and store nothing; F5 reloads the source and keeps the place
    Try(TryTask),
    /// Print the levels as text, with a legend
    Map {
        dir: PathBuf,
        /// Only the level of this depth or id
        #[arg(long, value_name = "LEVEL")]
        depth: Option<String>,
    },
    /// Make one file to pass around
    Build {
        dir: PathBuf,
        /// [default: the module's id, with .mrb]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct TryTask {
    pub dir: PathBuf,
    /// Start on the level of this depth or id
    #[arg(long, value_name = "LEVEL")]
    pub depth: Option<String>,
    /// Start with this object; may be repeated
    #[arg(long, value_name = "ID")]
    pub give: Vec<String>,
    /// Start knowing this secret; may be repeated
    #[arg(long, value_name = "ID")]
    pub learn: Vec<String>,
    /// Start with this monster as an ally; may be repeated
    #[arg(long, value_name = "ID")]
    pub with: Vec<String>,
    /// Start with a counter at this value; may be repeated
    #[arg(long, value_name = "ID=N", value_parser = counter_and_value)]
    pub set: Vec<(String, i32)>,
}

#[derive(Args)]
pub struct BotTask {
    /// One seed, or a range such as B1..B200 with both ends [default: --seed, or 1..20]
    #[arg(long)]
    pub seeds: Option<SeedRange>,
    /// careful, plain or reckless
    #[arg(long, default_value = "careful", value_parser = |text: &str| text.parse::<Style>().or(Err("a style is careful, plain or reckless")))]
    pub style: Style,
    /// How it borrows: judged, never or always
    #[arg(long, default_value = "judged", value_parser = |text: &str| text.parse::<Credit>().or(Err("credit is judged, never or always")))]
    pub credit: Credit,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
    /// Write the keys of the first win, or else of the first game, as a script
    #[arg(long, value_name = "FILE")]
    pub emit_script: Option<PathBuf>,
}

#[derive(Args)]
pub struct Options {
    #[arg(long, global = true, help = format!("{}, a source folder, a compiled file or a zip", BUILT_IN.join(", ")))]
    pub module: Option<PathBuf>,
    /// For a new dungeon, as in B731002; or, with no letter, for a maze or a number
    #[arg(long, global = true)]
    pub seed: Option<DungeonSeed>,
    /// Of mrbs1 or the tutorial, for a new dungeon [default: the newest; 1 for bot, and for a seed with no letter]
    #[arg(long, global = true, value_name = "N")]
    pub edition: Option<Edition>,
    /// Who plays a new dungeon, in a module that has a choice [default: its first]
    #[arg(long, global = true, value_name = "ID")]
    pub hero: Option<String>,
    /// Today's dungeon by the UTC date, the same for everyone, with its own save and scores; death is final
    #[arg(long, global = true)]
    pub daily: bool,
    /// Keep saves, scores and settings here
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The same as /t
    #[arg(long, global = true)]
    no_title: bool,
    /// The same as /v
    #[arg(long, short = 'V', global = true)]
    version: bool,

    /// Of the processor
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Speed))]
    speed: Option<String>,
    /// The video card
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Adapter))]
    adapter: Option<String>,
    /// The same as --adapter mda
    #[arg(long, global = true, help_heading = "The PC", overrides_with = "adapter")]
    mono: bool,
    /// Of the mono monitor
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Phosphor))]
    phosphor: Option<String>,
    /// Of the colour monitor
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Palette))]
    palette: Option<String>,
    /// How the monitor shows colour 8
    #[arg(long, global = true, help_heading = "The PC", value_name = "SHADE", value_parser = ValueOf(Setting::DarkGray))]
    dark_gray: Option<String>,
    /// Wait for the CGA's retrace, which is slower
    #[arg(long, global = true, help_heading = "The PC")]
    no_snow: bool,
    /// Start with the volume off
    #[arg(long, global = true, help_heading = "The PC")]
    pub mute: bool,

    /// The monitor's glass: soft has scan lines and glow, and tube is curved too
    #[arg(long, global = true, help_heading = "The window", value_name = "GLASS", value_parser = ValueOf(Setting::Crt))]
    crt: Option<String>,
    /// From 0 to 10
    #[arg(long, global = true, help_heading = "The window", value_name = "N", hide_possible_values = true, value_parser = ValueOf(Setting::Brightness))]
    brightness: Option<String>,
    /// From 0 to 10
    #[arg(long, global = true, help_heading = "The window", value_name = "N", hide_possible_values = true, value_parser = ValueOf(Setting::Contrast))]
    contrast: Option<String>,
    /// Give each scan line a whole number of pixels
    #[arg(long, global = true, help_heading = "The window")]
    integer_scaling: bool,
    /// Darken the gaps between lines
    #[arg(long, global = true, help_heading = "The window")]
    scanlines: bool,
    /// As in 1280x960
    #[arg(long, global = true, help_heading = "The window", value_name = "SIZE", value_parser = ValueOf(Setting::Window))]
    window: Option<String>,
    /// Fill the screen; Alt+Enter changes back
    #[arg(long, global = true, help_heading = "The window")]
    fullscreen: bool,
    /// Draw with this font: TrueType, PSF, or a raw dump of 8x8, 8x14 or 8x16
    #[arg(long, global = true, help_heading = "The window", value_name = "FILE")]
    pub font: Option<PathBuf>,
    /// Play in the terminal instead
    #[arg(long, global = true, help_heading = "The window")]
    pub tty: bool,

    /// Take input from a script, with no window; - is standard input
    #[arg(long, global = true, help_heading = "Scripts", value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Record the speaker during a script
    #[arg(long, global = true, help_heading = "Scripts", value_name = "FILE")]
    pub wav: Option<PathBuf>,
}

/// Takes every spelling that the setting does, and offers its plain ones to help and completion.
#[derive(Clone)]
struct ValueOf(Setting);

impl TypedValueParser for ValueOf {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> clap::error::Result<String> {
        let setting = self.0;
        let check =
            move |text: &str| Config::default().set(setting, text).map(|()| text.to_owned());
        check.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = Some(self.0.choices()).filter(|choices| !choices.is_empty())?;
        Some(Box::new(choices.into_iter().map(PossibleValue::new)))
    }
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
                None => "there is no such command, file or folder, and the only switches are /t, /v and /?"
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
        let mut cli = Self::try_parse_from(arguments)?;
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
        _ if !matches!(self.task, None | Some(Task::Dump | Task::Scores)) => Err("--daily needs no setting up, and goes with no command but dump and scores: run `morabis --daily`".to_owned()),
        Some((_, rival)) => Err(format!("--daily is the same game for everyone, so it cannot be given {rival}")),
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

impl Options {
    pub fn request(&self) -> DungeonRequest {
        let today = self
            .daily
            .then(|| DungeonSeed { edition: Edition::NEWEST, number: calendar::seed_of_the_day() });
        DungeonRequest::of(today.or(self.seed), self.edition)
    }

    pub fn override_settings(&self, config: &mut Config) -> Result<(), BadValue> {
        let given = [
            (Setting::Speed, self.speed.as_deref()),
            (Setting::Adapter, self.mono.then_some("mda").or(self.adapter.as_deref())),
            (Setting::Phosphor, self.phosphor.as_deref()),
            (Setting::Palette, self.palette.as_deref()),
            (Setting::DarkGray, self.dark_gray.as_deref()),
            (Setting::Snow, self.no_snow.then_some("false")),
            (Setting::Scanlines, self.scanlines.then_some("true")),
            (Setting::Crt, self.crt.as_deref()),
            (Setting::Brightness, self.brightness.as_deref()),
            (Setting::Contrast, self.contrast.as_deref()),
            (Setting::IntegerScaling, self.integer_scaling.then_some("true")),
            (Setting::Fullscreen, self.fullscreen.then_some("true")),
            (Setting::Window, self.window.as_deref()),
        ];
        given.into_iter().try_for_each(|(setting, value)| {
            value.map_or(Ok(()), |value| config.set(setting, value))
        })
    }
}

fn counter_and_value(text: &str) -> Result<(String, i32), &'static str> {
    let pair = text
        .split_once('=')
        .and_then(|(id, value)| Some((id.to_owned(), value.trim().parse().ok()?)));
    pair.ok_or("write a counter's id and a whole number, as in pulls=2")
}
