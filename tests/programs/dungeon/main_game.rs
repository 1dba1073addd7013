//! MRBS1, won and lost through the screens.

use serde_json::Value;

use crate::rig::*;

pub fn bot(home: &Home, arguments: &str) -> Value {
    home.json(&format!("bot --json {arguments}"))
}

/// The first of these seeds that the bot wins with this ending. Its script is left in `win.txt`.
fn first_win(home: &Home, mut seeds: impl Iterator<Item = String>, ending: &str) -> String {
    let run = |seed: &String| bot(home, &format!("--seeds {seed} --emit-script win.txt"));
    seeds.find(|seed| run(seed)["runs"][0]["ending"] == ending).expect("a win among the games")
}

/// Returns the run's text file.
fn replay_to(seeds: impl Iterator<Item = String>, ending: &str, last_words: &str) -> String {
    let home = Home::new();
    let seed = first_win(&home, seeds, ending);
    let mut player = home.start(&format!("/t --speed max --seed {seed}"));
    assert_eq!(player.send(&home.read("win.txt")).state()["status"], "won");
    player.sees(ending).sees(last_words).keys("e").sees("Level ").finish();
    assert!(home.run("scores").succeeded().contains(&format!("won: {ending}")));
    let files = std::fs::read_dir(home.path("data/mrbs1"))
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len());
    assert!(files.sum::<u64>() < 1_000_000);
    home.read("data/mrbs1/runs/run-1.txt")
}

#[test]
fn in_the_first_edition_the_bots_keys_win_by_force_and_by_what_was_learned() {
    for (ending, last_words) in [("Struck off", "advertised."), ("Quits", "cudgel.")] {
        replay_to((1..=60).map(|seed| seed.to_string()), ending, last_words);
    }
}

/// The bot's build goes by the seed, in threes.
fn seeds_from(first: usize) -> impl Iterator<Item = String> {
    (first..120).step_by(3).map(|seed| format!("B{seed}"))
}

#[test]
fn the_bots_keys_win_by_force_and_the_runs_file_tells_the_story() {
    let story = replay_to(seeds_from(3), "Struck off", "advertised.");
    for part in ["The story", "Took the perk", "Killed the Receiver.", "in interest"] {
        assert!(story.contains(part), "no {part:?} in {story}");
    }
}

#[test]
fn the_bots_keys_win_at_a_hearing() {
    assert!(replay_to(seeds_from(2), "Quits", "cudgel.").contains("learned"));
}

#[test]
fn the_bots_keys_win_by_owing_too_much() {
    assert!(replay_to(seeds_from(1), "A going concern", "mention it.").contains("Borrowed"));
}

#[test]
fn the_reckless_bot_always_dies_and_the_report_says_where_and_of_what() {
    let home = Home::new();
    let report = bot(&home, "--seeds 1..20 --style Reckless");
    assert_eq!([&report["games"], &report["wins"], &report["stuck"]], [20, 0, 0]);
    assert!(
        report["runs"]
            .as_array()
            .unwrap()
            .iter()
            .all(|run| run["status"] == "dead" && run["cause"].is_string())
    );
    assert!(home.run("bot --seeds 1..2 --style reckless").succeeded().contains("Deaths by cause"));
    home.run("bot --seeds 9..1").failed(2, "smaller first");
    assert!(!home.path("data").exists());
}

#[test]
fn left_alone_the_welcome_screen_shows_the_bot_and_leaves_the_players_game_as_it_was() {
    let home = Home::new();
    let before = home.state_after("/t --seed 1", "key x")["digest"].take();
    let mut player = home.start("");
    player
        .send("wait 30000")
        .sees("demonstration")
        .does_not_see("Turn 0")
        .keys("x")
        .sees("Play on");
    assert_eq!(player.keys("enter").digest(), before);
}
