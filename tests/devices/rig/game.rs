//! A small drawn dungeon with a data folder of its own.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

use super::{process, watch};

const MORABIS: &str = env!("CARGO_BIN_EXE_morabis");

const MODULE: &str = r#"
id = "arena"
title = "The Arena"
levels = 1

[hero]
hp = 100
strength = 10
dexterity = 10
weight = 10
pack = ["sword"]

[[object]]
id = "sword"
name = "sword"
class = "weapon"
weight = 5
damage = [15, 15]

[[monster]]
id = "ghost"
name = "ghost"
glyph = "G"
hp = 200
damage = 1
traits = ["invisible"]

[[level]]
depth = 1
legend = { G = "ghost", ")" = "sword" }
"#;

/// The hero starts at 3,3.
pub const ROOM: &str = "\
########
#......#
#......#
#..@.).#
#......#
#......#
########";

/// The hero starts at 1,1. It is as wide as a map can be.
pub const CORRIDOR: &str = "\
##########################################################
#@.......................................................#
##########################################################";

/// Where the hero stands, and after how many turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub x: i64,
    pub y: i64,
    pub turn: i64,
}

pub struct Game {
    home: TempDir,
    /// What `--module` is given, and the folder of its saves.
    module: (&'static str, &'static str),
}

impl Game {
    /// Key repeat is off, since a busy machine can stretch any tap into a hold.
    pub fn on(map: &str) -> Self {
        let game = Self::with_key_repeat(map);
        fs::write(game.path("data/settings.toml"), "key_repeat = \"off\"").unwrap();
        game
    }

    pub fn of_tutorial() -> Self {
        Self { module: ("tutorial", "tutorial"), ..Self::on(ROOM) }
    }

    pub fn with_key_repeat(map: &str) -> Self {
        let game = Self { home: TempDir::new().unwrap(), module: ("module", "module-arena") };
        fs::create_dir(game.path("data")).unwrap();
        fs::create_dir(game.path("module")).unwrap();
        fs::write(game.path("module/module.toml"), format!("{MODULE}map = '''\n{map}\n'''"))
            .unwrap();
        fs::write(game.path("state.script"), "state").unwrap();
        fs::write(game.path("alsa.conf"), "pcm.!default { type hw card Missing }").unwrap();
        game
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// It finds no display and no sound card, whatever this machine has.
    pub fn command(&self, arguments: &str) -> Command {
        self.command_under(&[], arguments)
    }

    /// Runs the game as the last argument of another program.
    pub fn command_under(&self, wrapper: &[&str], arguments: &str) -> Command {
        let words = [wrapper, &[MORABIS, "--data-dir", "data", "--module", self.module.0]].concat();
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .args(arguments.split_whitespace())
            .current_dir(self.home.path())
            .env_remove("DISPLAY")
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .stderr(File::create(self.path("stderr")).unwrap());
        command
    }

    /// Of the latest command.
    pub fn stderr(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap()
    }

    /// What the next start would resume. It is read from a copy, as a running game holds a lock.
    pub fn saved(&self) -> Value {
        let copy = TempDir::new().unwrap();
        let save = &Path::new(self.module.1).join("current.sav");
        fs::create_dir(copy.path().join(self.module.1)).unwrap();
        watch(
            "a save",
            || fs::copy(self.path("data").join(save), copy.path().join(save)),
            Result::is_ok,
        )
        .unwrap();
        let state = process::run(
            Command::new(MORABIS)
                .args(["/t", "--module", self.module.0, "--script", "state.script", "--data-dir"])
                .arg(copy.path())
                .current_dir(self.home.path()),
        );
        serde_json::from_str(&state).unwrap()
    }

    pub fn progress(&self) -> Progress {
        let state = self.saved();
        let [x, y, turn] = [&state["hero"]["x"], &state["hero"]["y"], &state["turn"]]
            .map(|number| number.as_i64().unwrap());
        Progress { x, y, turn }
    }

    #[track_caller]
    pub fn reaches(&self, goal: Progress) {
        watch(&format!("{goal:?}"), || self.progress(), |progress| *progress == goal);
    }

    /// Waits for the first picture that F12 saves.
    #[track_caller]
    pub fn screenshot(&self) -> PathBuf {
        watch("a screenshot", || self.path("data/screenshots/morabis-1.png"), |path| path.exists())
    }
}
