//! MRBS1, won and lost through the screens.

use serde_json::Value;

use crate::rig::*;

pub fn bot(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&home.run(&format!("bot --json {arguments}")).succeeded()).unwrap()
}

/// The seed of the bot's first win with this ending. Its script is left in `win.txt`.
pub fn first_win(home: &Home, ending: &str) -> u64 {
    let is_won = |seed: &u64| bot(home, &format!("--seeds {seed}"))["runs"][0]["ending"] == ending;
    let seed = (1..=60).find(is_won).expect("a win among sixty games");
    bot(home, &format!("--seeds {seed} --emit-script win.txt"));
    seed
}

fn replay_to(ending: &str, last_words: &str) {
    let home = Home::new();
    let seed = first_win(&home, ending);
    let mut player = home.start(&format!("/t --speed max --seed {seed}"));
    assert_eq!(player.send(&home.read("win.txt")).state()["status"], "won");
    player.sees(ending).sees(last_words).keys("e").sees("Level ").finish();
    let story = home.read("data/mrbs1/runs/run-1.txt");
    for part in ["The story", "Took the perk", "in interest", last_words] {
        assert!(story.contains(part), "no {part:?} in {story}");
    }
    assert!(home.run("scores").succeeded().contains(&format!("won: {ending}")));
    let files = std::fs::read_dir(home.path("data/mrbs1"))
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len());
    assert!(files.sum::<u64>() < 1_000_000);
}

#[test]
fn the_bots_keys_win_by_force() {
    replay_to("Struck off", "advertised.");
}

#[test]
fn the_bots_keys_win_by_what_was_learned() {
    replay_to("Quits", "cudgel.");
}

#[test]
fn the_bots_keys_win_by_owing_too_much() {
    replay_to("A going concern", "mention it.");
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
