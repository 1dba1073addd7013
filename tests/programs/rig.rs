//! A data folder to run the programs in, and a player who sits at one of them.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, ChildStdout, Command, Output, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

const KIT: &str = include_str!("../fixtures/kit.toml");
const LEGEND: &str = r#"legend = { O = "ogre", P = "post", W = "wolf", A = "archer", B = "brute", T = "trader", g = "gem", v = "venom", n = "anvil", s = "sword", a = "arrow", c = "coin", x = "spikes", h = { object = "gem", hidden = true }, b = { object = "gem", buried = true } }"#;

pub const ROOM: &str = "
#########
#.......#
#.......#
#...@...#
#.......#
#.......#
#########";

pub struct Home {
    folder: TempDir,
    has_module: bool,
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn failed(&self, code: i32, saying: &str) {
        assert!(self.code == code && self.err.contains(saying), "exit {}: {}", self.code, self.err);
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// At any depth, in the order of their names.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter();
    paths.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()).collect()
}

/// How many of something to try. An environment variable makes a run longer.
pub fn how_many(variable: &str, usually: u64) -> u64 {
    std::env::var(variable).map_or(usually, |count| count.parse().unwrap())
}

/// Returns whether it came to hold. Only a failing test runs out of patience.
#[must_use]
pub fn comes_true(mut holds: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| {
        holds() || {
            thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

/// With the slashes that this system puts in a path.
pub fn native(text: &str) -> String {
    text.replace('/', std::path::MAIN_SEPARATOR_STR)
}

/// The source of a module of drawn levels, with the kit's kinds. `hero` holds keys of `[hero]`.
pub fn drawn(hero: &str, maps: &[&str]) -> String {
    let level = |(depth, map): (u8, &&str)| {
        format!("[[level]]\ndepth = {depth}\nmap = '''{map}\n'''\n{LEGEND}\n")
    };
    let hp = if hero.contains("hp =") { "" } else { "hp = 100" };
    format!(
        "id = 'test'\n{KIT}\n[hero]\n{hp}\n{hero}\n{}",
        String::from_iter((1..).zip(maps).map(level))
    )
}

/// One drawn level. In `pack`, a `*` after an id puts it in use, and a number before it counts it.
pub fn arena(pack: &str, map: &str) -> Player {
    Home::with_module(&drawn(&packed(pack), &[map])).into_player()
}

pub fn packed(pack: &str) -> String {
    let entry = |word: &str| {
        let id = word.trim_matches(|letter: char| !letter.is_alphabetic());
        let count = word.split(char::is_alphabetic).next().unwrap().parse().unwrap_or(1);
        format!("{{ id = '{id}', count = {count}, in_use = {} }}", word.ends_with('*'))
    };
    format!("pack = [{}]", Vec::from_iter(pack.split_whitespace().map(entry)).join(", "))
}

impl Home {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), has_module: false }
    }

    pub fn with_module(source: &str) -> Self {
        let home = Self { has_module: true, ..Self::new() };
        home.write("module/module.toml", source);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[cfg(unix)]
    pub fn make_pipe(&self, name: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        assert!(Command::new("mkfifo").arg(self.path(name)).status().unwrap().success());
    }

    fn command_for(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_remove("DISPLAY").stdin(Stdio::null());
        command.args(["--data-dir", "data"]).args(self.has_module.then_some("--module=module"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.command_for(env!("CARGO_BIN_EXE_morabis"), arguments)
    }

    /// Under a limit of the shell's `ulimit`, such as `-f 1`.
    #[cfg(unix)]
    pub fn limited(&self, limit: &str, arguments: &str) -> Command {
        let (inner, mut command) = (self.command(arguments), Command::new("sh"));
        command.current_dir(self.folder.path()).args([
            "-c",
            &format!("ulimit {limit}; exec \"$@\""),
            "sh",
        ]);
        command.arg(inner.get_program()).args(inner.get_args()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// What a command prints, which must be JSON.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(arguments).succeeded()).unwrap()
    }

    /// In 512 MiB of memory on Linux. No other system holds a program to such a limit.
    pub fn run_in_little_memory(&self, arguments: &str) -> Ran {
        #[cfg(target_os = "linux")]
        return self.limited("-v 524288", arguments).output().unwrap().into();
        #[cfg(not(target_os = "linux"))]
        self.run(arguments)
    }

    pub fn morsetup(&self, arguments: &str) -> Ran {
        self.command_for(env!("CARGO_BIN_EXE_morsetup"), arguments).output().unwrap().into()
    }

    pub fn run_script(&self, arguments: &str, script: &str) -> Ran {
        self.write("script.txt", script);
        self.run(&format!("{arguments} --script script.txt"))
    }

    /// The last line that a script prints, which must be a `state`.
    pub fn state_after(&self, arguments: &str, script: &str) -> Value {
        let out = self.run_script(arguments, &format!("{script}\nstate\n")).succeeded();
        serde_json::from_str(out.lines().last().unwrap()).unwrap()
    }

    pub fn start(&self, arguments: &str) -> Player {
        Player::of(self.command(&format!("{arguments} --script -")))
    }

    pub fn into_player(self) -> Player {
        let mut player = self.start("/t --seed 1");
        player.home = Some(self);
        player
    }
}

pub struct Player {
    pub child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    home: Option<Home>,
}

impl Player {
    pub fn of(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()));
        Self { child, input, output, home: None }
    }

    pub fn send(&mut self, verbs: &str) -> &mut Self {
        writeln!(self.input.as_ref().unwrap(), "{verbs}").unwrap();
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.send(&format!("key {keys}"))
    }

    pub fn pad(&mut self, buttons: &str) -> &mut Self {
        self.send(&format!("pad {buttons}"))
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.output.read_line(&mut line).unwrap() > 0, "the program has ended");
        line
    }

    pub fn state(&mut self) -> Value {
        serde_json::from_str(&self.send("state").line()).unwrap()
    }

    pub fn screen(&mut self) -> String {
        self.send("screen");
        (0..25).map(|_| self.line()).collect()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// The column and the row where this text first stands.
    #[track_caller]
    pub fn place_of(&mut self, text: &str) -> (usize, usize) {
        let screen = self.screen();
        let found = screen
            .lines()
            .enumerate()
            .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.place_of(text);
        self.send(&format!("click {} {row}", column + text.chars().count() / 2))
    }

    pub fn picture(&mut self) -> image::RgbImage {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("shot.png");
        self.send(&format!("shot {}", path.display())).state();
        image::open(path).unwrap().into_rgb8()
    }

    pub fn status(&mut self) -> Value {
        self.state()["status"].take()
    }

    /// A number in `state`, as in `hero/hp`.
    #[track_caller]
    pub fn number(&mut self, path: &str) -> i64 {
        let state = self.state();
        state
            .pointer(&format!("/{path}"))
            .and_then(Value::as_i64)
            .unwrap_or_else(|| panic!("no {path} in {state}"))
    }

    pub fn turn(&mut self) -> i64 {
        self.number("turn")
    }

    pub fn hp(&mut self) -> i64 {
        self.number("hero/hp")
    }

    pub fn at(&mut self) -> (i64, i64) {
        (self.number("hero/x"), self.number("hero/y"))
    }

    pub fn digest(&mut self) -> Value {
        self.state()["digest"].take()
    }

    /// The ids in the pack, with a `*` after each that is in use.
    pub fn pack(&mut self) -> String {
        let word = |item: &Value| {
            format!(
                "{}{}",
                item["id"].as_str().unwrap(),
                if item["in_use"] == true { "*" } else { "" }
            )
        };
        Vec::from_iter(self.state()["pack"].as_array().unwrap().iter().map(word)).join(" ")
    }

    #[track_caller]
    pub fn is_refused(&mut self, keys: &str, saying: &str) {
        let before = self.digest();
        self.keys(keys).sees(saying);
        assert_eq!(self.digest(), before, "{keys} changed the game");
    }

    /// By itself, and with no failure.
    #[track_caller]
    pub fn exits(&mut self) {
        assert!(self.child.wait().unwrap().success());
    }

    /// As `kill -9` does, whatever it has yet to read.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.finish();
    }

    /// Closes the window, unless the program has ended by itself.
    pub fn finish(&mut self) -> Option<i32> {
        self.input = None;
        self.child.wait().unwrap().code()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.finish();
    }
}
