//! Digging, the bot, and a very large module.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::process::{Process, morabis, percentile};

/// With those of MRBS1, this is near the limit of 2,000.
const ADDED_KINDS: usize = 1600;

fn timed(home: &Path, arguments: &str) -> (Duration, Vec<u8>) {
    let start = Instant::now();
    let output = morabis(home, arguments).env("RAYON_NUM_THREADS", "1").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (start.elapsed(), output.stdout)
}

/// Milliseconds to compile and dig it, and the peak MiB of a new game in it.
fn digging(home: &Path, module: &str) -> (f64, f64) {
    let time = percentile(
        (1..=21).map(|seed| timed(home, &format!("dump --module {module} --seed B{seed}")).0),
        50,
    );
    let mut command =
        morabis(home, &format!("/t --data-dir data --module {module} --seed B1 --script -"));
    let mut game = Process::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
    writeln!(game.0.stdin.as_ref().unwrap(), "key S\nstate").unwrap();
    BufReader::new(game.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (time, game.mebibytes("VmHWM"))
}

fn size_of_a_won_game(home: &Path) -> u64 {
    let script = fs::read_to_string(home.join("won.txt")).unwrap();
    let arguments = script.lines().next().unwrap().split_once("morabis ").unwrap().1;
    fs::write(home.join("won.txt"), format!("key S\n{script}state\n")).unwrap();
    let (_, state) = timed(
        home,
        &format!("--data-dir won --speed max {}", arguments.replace("FILE", "won.txt")),
    );
    assert_eq!(serde_json::from_slice::<Value>(&state).unwrap()["status"], "won");
    let files = walkdir::WalkDir::new(home.join("won"))
        .into_iter()
        .map(|entry| entry.unwrap().metadata().unwrap());
    files.filter(|it| it.is_file()).map(|it| it.len()).sum()
}

/// Half of the level is oiled, the other half lit, and all of it gassed.
const INFERNO: &str = "{ spill = 'fire', at = 'f' }, { spill = 'oil', at = 'o' }, \
{ spill = 'miasma', at = 'f' }, { spill = 'steam', at = 'o' }";
const CALM: &str = "{ heal = 1 }";

/// In milliseconds, on one open level where `effects` happen every five turns.
fn turn_with(home: &Path, effects: &str) -> f64 {
    const TURNS: usize = 1000;
    let row = |y: usize| {
        format!(
            "#{}#\n",
            if y == 9 {
                format!("@{}", "fo".repeat(28))[..56].to_owned()
            } else {
                "ffoo".repeat(14)
            }
        )
    };
    let (wall, rows) = ("#".repeat(58), String::from_iter((0..18).map(row)));
    let source = format!(
        "edition = 2\nid = 'inferno'\nextends = 'mrbs1'\n[[hero]]\nid = 'debtor'\nhp = 30000\n\
[[event]]\nid = 'stoke'\nwhen = 'start'\nevery = 5\n\
effects = [{effects}]\n\
[[level]]\ndepth = 1\nmap = '''\n{wall}\n{}{wall}\n'''\nlegend = {{ f = {{ tag = 'f' }}, o = {{ tag = 'o' }} }}",
        rows.replacen("ff", ">f", 1)
    );
    fs::create_dir_all(home.join("inferno")).unwrap();
    fs::write(home.join("inferno/module.toml"), source).unwrap();
    let play = |turns: usize| {
        fs::write(home.join("wait.txt"), format!("{}state\n", "key 5\n".repeat(turns))).unwrap();
        let (spent, state) = timed(home, "mc try inferno --speed max --script wait.txt");
        assert_eq!(serde_json::from_slice::<Value>(&state).unwrap()["turn"], turns);
        spent
    };
    let [played, begun] = [TURNS, 0].map(|turns| percentile((0..5).map(|_| play(turns)), 50));
    (played - begun) / TURNS as f64
}

pub fn measure(home: &Path) {
    let (time, memory) = digging(home, "mrbs1");
    println!("| Compiling MRBS1, then digging and stocking 25 levels | {time:.1} ms | |");

    for (games, arguments) in [
        ("`careful`'s games of the first edition", "--seeds 1..40"),
        ("`plain`'s games of the second edition", "--seeds B1..B60 --style plain"),
    ] {
        let (spent, report) = timed(home, &format!("bot {arguments} --json"));
        let report: Value = serde_json::from_slice(&report).unwrap();
        let runs = report["runs"].as_array().unwrap();
        let turns: f64 = runs.iter().map(|run| run["turns"].as_f64().unwrap()).sum();
        println!("| Turns a second in {games}, one core | {:.0} | |", turns / spent.as_secs_f64());
    }

    let (spent, _) = timed(home, "bot --seeds B1..B12 --emit-script won.txt");
    println!(
        "| A `careful` game of the second edition, one core | {:.1} s | |",
        spent.as_secs_f64() / 13.0
    );
    println!("| The files of a won game | {} kB | |", size_of_a_won_game(home) / 1000);
    let (burning, calm) = (turn_with(home, INFERNO), turn_with(home, CALM));
    println!(
        "| What a level full of fire and gas adds to a turn | {:.2} ms | {calm:.2} ms for a calm turn and its screen |",
        burning - calm
    );

    let kind = |number: usize| match number % 3 {
        0 => format!(
            "[[monster]]\nid = 'm{number}'\nname = 'monster {number}'\nhp = 9\ndamage = '2d6'\ndescription = 'One of very many.'\n"
        ),
        _ => format!(
            "[[object]]\nid = 'o{number}'\nname = 'brew {number}'\nclass = 'potion'\ndisguise = 'flask {number}'\neffects = [{{ heal = 5 }}]\n"
        ),
    };
    let kinds = String::from_iter((0..ADDED_KINDS).map(kind));
    fs::create_dir(home.join("large")).unwrap();
    fs::write(
        home.join("large/module.toml"),
        format!("edition = 2\nid = 'large'\nextends = 'mrbs1'\nlevels = 99\n{kinds}"),
    )
    .unwrap();
    let (large_time, large_memory) = digging(home, "large");
    println!(
        "| Compiling and digging {ADDED_KINDS} more kinds and 99 levels | {large_time:.1} ms | {:.1} times MRBS1's |",
        large_time / time
    );
    println!(
        "| Peak memory of a game in that module | {large_memory:.1} MiB | {:.1} times MRBS1's |",
        large_memory / memory
    );
}
