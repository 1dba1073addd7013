//! The data folders `1` and `1-modules`, which the first release wrote.

use serde_json::Value;

use super::home_of_release;
use crate::rig::*;

#[test]
fn the_first_formats_of_a_dungeon_open_whole_and_play_on() {
    let home = home_of_release("1");
    let mut player = home.start("/t");
    let (then, now): (Value, Value) =
        (serde_json::from_str(&home.read("data/state.json")).unwrap(), player.state());
    for key in ["status", "turn", "depth", "hero", "pack", "monsters", "objects"] {
        assert_eq!(now[key], then[key], "{key}");
    }
    assert_eq!(player.does_not_see("source differs").number("edition"), 1);
    player.keys("\\").sees("No judge ever signed").keys("esc");
    assert!(player.keys("x x x 5").turn() > then["turn"].as_i64().unwrap());
    player.finish();
    assert!(!home.path("data/mrbs1/checkpoint.sav.damaged-1").exists());
}

#[test]
fn the_first_formats_of_everything_else_open_whole() {
    let home = home_of_release("1");
    assert_eq!(home.run("scores").succeeded(), home.read("data/scores.txt"));
    home.start("/t --module data/cellar.mrb").sees("ladle");
    let mut player = home.start("maze");
    assert_eq!(player.picture().height(), 400, "settings.toml asks for a VGA");
    assert_eq!((player.keys("p").number("steps"), player.number("bumps")), (7, 15));
    assert_eq!((player.keys("o y").number("steps"), player.number("width")), (1, 12));
}

/// The first release's games of four small modules, whose sources are in `modules/`.
fn home_of_first_modules() -> Home {
    let home = home_of_release("1-modules");
    // The release wrote a whole path, which a fixture cannot know.
    let root = home.path("data").canonicalize().unwrap();
    for id in ["saved", "unscored", "ironman", "replaced"] {
        let name = format!("data/module-{id}/origin");
        home.write(&name, root.join(home.read(&name)).to_str().unwrap());
    }
    home
}

fn start(home: &Home, id: &str, switches: &str) -> Player {
    home.start(&format!("{switches} --module data/modules/{id}"))
}

#[test]
fn the_first_releases_checkpoint_scores_and_run_texts_go_on() {
    let home = home_of_first_modules();
    assert_eq!(home.run("scores").succeeded(), home.read("data/scores.txt"));
    let first_text = home.read("data/module-saved/runs/run-1.txt");
    home.write("data/modules/saved/module.toml", "found by its origin");
    let mut player = start(&home, "saved", "/t");
    assert_eq!(player.sees("gone or has errors").turn(), 4);
    assert_eq!(player.keys("left").sees("run-2.txt").keys("g").turn(), 2);
    player.keys("left").sees("Restores: 2").finish();
    assert_eq!(home.read("data/module-saved/runs/run-1.txt"), first_text);
}

#[test]
fn an_ending_that_the_first_release_had_not_scored_is_scored_once() {
    let home = home_of_first_modules();
    for _ in 0..2 {
        assert_eq!(start(&home, "unscored", "/t").status(), "won");
        assert_eq!(home.run("scores").succeeded().matches("won").count(), 1);
    }
}

#[test]
fn the_first_releases_ironman_stays_one_and_a_copy_does_not_undo_the_death() {
    let home = home_of_first_modules();
    let mut player = start(&home, "ironman", "/t");
    assert_eq!(player.turn(), 3);
    player.keys("S left").sees("ironman").does_not_see("Go back");
    player.keys("w b").sees("ended since").keys("a").sees("an old copy");
}

#[test]
fn the_first_releases_replaced_games_are_listed_never_pruned_and_come_back_whole() {
    let home = home_of_first_modules();
    for _ in 0..8 {
        home.morsetup("--yes --module data/modules/replaced").succeeded();
    }
    let mut player = start(&home, "replaced", "");
    player.keys("b");
    for seed in 1..=7 {
        player.sees(&format!("turn {seed}, seed {seed} "));
    }
    assert_eq!(player.click("turn 2, seed 2 ").turn(), 2);
    assert_eq!(player.keys("left g").turn(), 1);
}
