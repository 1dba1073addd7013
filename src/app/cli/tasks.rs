//! The commands, each with the options that are its own.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::{
    app::seeds::SeedRange,
    dungeon::bot::{Credit, Style},
    maze::Size,
};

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
    New {
        /// The folder to write it in
        dir: PathBuf,
    },
    /// Report every mistake in a module
    Check {
        /// The module's folder
        dir: PathBuf,
    },
    /// Play a fresh dig, and store nothing; F5 reloads the source and keeps the place
    Try(TryTask),
    /// Print the levels as text, with a legend
    Map {
        /// The module's folder
        dir: PathBuf,
        /// Only the level of this depth or id
        #[arg(long, value_name = "LEVEL")]
        depth: Option<String>,
    },
    /// Make one file to pass around
    Build {
        /// The module's folder
        dir: PathBuf,
        /// [default: the module's id, with .mrb]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct TryTask {
    /// The module's folder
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

fn counter_and_value(text: &str) -> Result<(String, i32), &'static str> {
    let pair = text
        .split_once('=')
        .and_then(|(id, value)| Some((id.to_owned(), value.trim().parse().ok()?)));
    pair.ok_or("write a counter's id and a whole number, as in pulls=2")
}
