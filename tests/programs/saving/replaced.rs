//! Games that others have replaced: keeping them, bringing them back, and never mixing them.

use std::fs;

use crate::{
    rig::*,
    saving::endings::{PIT, WIN, times_scored},
};

const FOLDER: &str = "data/module-pit";

fn dig_and_play(home: &Home, options: &str, keys: &str) {
    home.morsetup(&format!("--yes {options}")).succeeded();
    home.state_after("/t", &format!("key {keys}"));
}

fn kept(home: &Home) -> Vec<u32> {
    (1..30).filter(|number| home.path(&format!("{FOLDER}/replaced-{number}")).exists()).collect()
}

/// Both are paths in the module's folder.
fn copy_files(home: &Home, from: &str, to: &str) {
    for entry in fs::read_dir(home.path(&format!("{FOLDER}/{from}"))).unwrap() {
        let entry = entry.unwrap();
        let target = format!("{FOLDER}/{to}/{}", entry.file_name().display());
        home.write(&target, fs::read(entry.path()).unwrap());
    }
}

#[test]
fn keys_mouse_and_pad_bring_a_game_back_and_the_present_one_is_kept_in_turn() {
    let home = Home::with_module(PIT);
    dig_and_play(&home, "--seed 111", "5 S 5 5");
    home.start("").does_not_see("Bring back");
    dig_and_play(&home, "--seed 222", "5 5 S 5 5 5");
    assert_eq!(home.start("").keys("b").sees("turn 3, seed 111").keys("a").turn(), 3);
    assert_eq!(home.start("").click("Bring back").click("seed 222").turn(), 5);
    assert_eq!(home.start("/t").keys("left g").turn(), 2);
    assert_eq!(home.start("").pad("down down down down south south").turn(), 3);
    assert_eq!(home.start("/t").keys("left g").turn(), 1);
    assert_eq!(kept(&home).len(), 1);
}

#[test]
fn only_the_newest_five_are_kept_and_games_not_worth_keeping_push_none_out() {
    let home = Home::with_module(PIT);
    for _ in 0..7 {
        dig_and_play(&home, "", "5");
    }
    assert_eq!(kept(&home), [2, 3, 4, 5, 6]);
    for keys in ["esc", "left", WIN, "esc", "esc"] {
        dig_and_play(&home, "", keys);
    }
    assert_eq!(kept(&home), [3, 4, 5, 6, 7, 11]);
}

#[test]
fn a_checkpoint_of_another_game_is_never_gone_back_to_and_is_not_lost() {
    for seed in [222, 111] {
        let home = Home::with_module(PIT);
        dig_and_play(&home, "--seed 111", "5 5 5");
        dig_and_play(&home, &format!("--seed {seed}"), "5 S");
        copy_files(&home, "replaced-1", ".");
        let mut player = home.start("/t");
        player.sees("another game's").keys("left").does_not_see("Go back");
        assert_eq!(player.keys("w b a").turn(), 1);
    }
}

#[test]
fn a_new_dungeon_asks_first_while_a_dead_hero_can_still_go_back() {
    let home = Home::with_module(PIT);
    let mut player = home.start("/t");
    assert_eq!(player.keys("5 S left n").sees("still go back").keys("enter").status(), "dead");
    player.keys("w n").sees("still go back").keys("y").finish();
    assert_eq!(home.start("").keys("b").sees("has a save").keys("a g").turn(), 1);
}

#[test]
fn bringing_back_neither_undoes_a_final_ending_nor_scores_it_again() {
    for (options, keys, fate) in [("--ironman", "left", "killed"), ("", WIN, "won")] {
        let home = Home::with_module(PIT);
        dig_and_play(&home, options, "5 S");
        home.morsetup("--yes").succeeded();
        copy_files(&home, "replaced-1", "spare");
        home.state_after("", &format!("key b a {keys} n"));
        assert_eq!(kept(&home), [2, 3]);
        let mut player = home.start("");
        assert_ne!(player.keys("b a").does_not_see("Go back").status(), "playing");
        player.finish();
        // As if the folder had resisted removal, and the ending had been pruned since.
        copy_files(&home, "spare", "replaced-20");
        home.morsetup("--yes").succeeded();
        fs::remove_dir_all(home.path(&format!("{FOLDER}/replaced-21"))).unwrap();
        home.start("").keys("b").sees("ended since").keys("a").sees("an old copy");
        assert_eq!(times_scored(&home, fate), 1);
    }
}

/// Whether it was going aside or coming back, the game is in both places and lacks its checkpoint.
#[test]
fn a_crash_in_the_middle_of_a_switch_leaves_one_whole_game() {
    let home = Home::with_module(PIT);
    dig_and_play(&home, "", "5 S 5");
    home.morsetup("--yes").succeeded();
    let game = fs::read(home.path(&format!("{FOLDER}/replaced-1/current.sav"))).unwrap();
    home.write(&format!("{FOLDER}/current.sav"), game);
    assert_eq!(home.start("/t").keys("left g").turn(), 1);
    assert_eq!(kept(&home), [0; 0]);
}

#[cfg(unix)]
#[test]
fn a_switch_that_cannot_be_written_leaves_both_games_where_they_were() {
    let home = Home::with_module(PIT);
    dig_and_play(&home, "", "5");
    dig_and_play(&home, "", "5 5 S 5");
    let mut player = Player::of(home.limited("-f 0", "--script -"));
    player.keys("b a").sees("Not brought back").keys("enter esc n y").sees("No new dungeon");
    player.finish();
    assert_eq!(kept(&home), [1]);
    assert_eq!(home.start("/t").keys("left g").turn(), 2);
}

#[test]
fn a_replaced_game_that_cannot_be_read_is_listed_and_left_alone() {
    let home = Home::with_module(PIT);
    home.write(&format!("{FOLDER}/replaced-1/current.sav"), "MORABIS");
    home.start("").keys("b").sees("cannot be read").keys("a").sees("Not brought back");
    assert_eq!(home.read(&format!("{FOLDER}/replaced-1/current.sav")), "MORABIS");
}
