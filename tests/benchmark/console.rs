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

const MAIN_KINDS: usize = 210;
const MOST_KINDS: usize = 2000;

fn timed(home: &Path, arguments: &str) -> (Duration, Vec<u8>) {
    let start = Instant::now();
    let output = morabis(home, arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (start.elapsed(), output.stdout)
}

/// Milliseconds to compile and dig it, and the peak MiB of a new game in it.
fn digging(home: &Path, module: &str) -> (f64, f64) {
    let time = percentile(
        (1..=21).map(|seed| timed(home, &format!("dump --module {module} --seed {seed}")).0),
        50,
    );
    let mut command =
        morabis(home, &format!("/t --data-dir data --module {module} --seed 1 --script -"));
    let mut game = Process::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
    writeln!(game.0.stdin.as_ref().unwrap(), "key S\nstate").unwrap();
    BufReader::new(game.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (time, game.mebibytes("VmHWM"))
}

pub fn measure(home: &Path) {
    let (time, memory) = digging(home, "mrbs1");
    println!("| Compiling MRBS1, then digging and stocking 25 levels | {time:.1} ms | |");

    let (spent, report) = timed(home, "bot --seeds 1..40 --json");
    let report: Value = serde_json::from_slice(&report).unwrap();
    let turns: f64 =
        report["runs"].as_array().unwrap().iter().map(|run| run["turns"].as_f64().unwrap()).sum();
    println!(
        "| Turns a second in the bot's games, one core | {:.0} | |",
        turns / spent.as_secs_f64()
    );

    let kind = |number: usize| match number % 3 {
        0 => format!(
            "[[monster]]\nid = 'm{number}'\nname = 'monster {number}'\nhp = 9\ndamage = '2d6'\ndescription = 'One of very many.'\n"
        ),
        _ => format!(
            "[[object]]\nid = 'o{number}'\nname = 'brew {number}'\nclass = 'potion'\ndisguise = 'flask {number}'\neffects = [{{ heal = 5 }}]\n"
        ),
    };
    let kinds = String::from_iter((MAIN_KINDS..MOST_KINDS).map(kind));
    fs::create_dir(home.join("large")).unwrap();
    fs::write(
        home.join("large/module.toml"),
        format!("id = 'large'\nextends = 'mrbs1'\nlevels = 99\n{kinds}"),
    )
    .unwrap();
    let (large_time, large_memory) = digging(home, "large");
    println!(
        "| The same with 2,000 kinds and 99 levels | {large_time:.1} ms | {:.1} times MRBS1's |",
        large_time / time
    );
    println!(
        "| Peak memory of a game in that module | {large_memory:.1} MiB | {:.1} times MRBS1's |",
        large_memory / memory
    );
}
