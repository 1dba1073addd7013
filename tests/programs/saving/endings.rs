//! An ending is stored once, whatever fails, and tells all.

use std::fs;

use crate::rig::*;

pub const PIT: &str = include_str!("../../fixtures/pit.toml");
pub const WIN: &str = "right right e";
const SCORES: &str = "data/module-pit/scores.dat";

pub fn times_scored(home: &Home, fate: &str) -> usize {
    home.run("scores").succeeded().matches(fate).count()
}

fn run_texts(home: &Home) -> usize {
    fs::read_dir(home.path("data/module-pit/runs")).unwrap().count()
}

fn with_scores_blocked() -> Home {
    let home = Home::with_module(PIT);
    fs::create_dir_all(home.path(SCORES)).unwrap();
    home
}

#[test]
fn a_score_that_could_not_be_written_is_entered_at_the_next_start_and_only_once() {
    let home = with_scores_blocked();
    home.start("/t").keys(WIN).sees("The score was not stored");
    fs::remove_dir(home.path(SCORES)).unwrap();
    for _ in 0..2 {
        home.start("").sees("See how it ended");
        assert_eq!((times_scored(&home, "won"), run_texts(&home)), (1, 1));
    }
}

#[test]
fn a_run_text_that_could_not_be_written_is_written_later() {
    let home = Home::with_module(PIT);
    home.write("data/module-pit/runs", "");
    let mut player = home.start("/t");
    player.keys(WIN).sees("could not be written up");
    fs::remove_file(home.path("data/module-pit/runs")).unwrap();
    player.keys("down").does_not_see("could not").sees("run-1.txt").finish();
    assert_eq!((times_scored(&home, "won"), run_texts(&home)), (1, 1));
}

#[test]
fn an_unscored_ending_outlasts_a_new_dungeon_morsetup_and_going_back() {
    for keys in ["left n", "S left g", "left"] {
        let home = with_scores_blocked();
        home.state_after("/t", &format!("key {keys}"));
        if keys == "left" {
            assert!(home.morsetup("--yes").err.contains("still waits"));
        }
        assert_eq!(home.start("/t").sees("still waits").status(), "playing");
        fs::remove_dir(home.path(SCORES)).unwrap();
        home.start("/t").state();
        assert_eq!((times_scored(&home, "killed"), run_texts(&home)), (1, 1), "{keys}");
    }
}

#[test]
fn a_crash_before_an_ending_is_marked_as_scored_enters_nothing_twice() {
    let (home, current) = (with_scores_blocked(), "data/module-pit/current.sav");
    home.state_after("/t", &format!("key {WIN}"));
    let unmarked = fs::read(home.path(current)).unwrap();
    fs::remove_dir(home.path(SCORES)).unwrap();
    home.start("/t").state();
    home.write(current, unmarked);
    home.start("/t").state();
    assert_eq!((times_scored(&home, "won"), run_texts(&home)), (1, 1));
}

#[test]
fn equal_endings_of_two_games_are_both_scored() {
    let home = Home::with_module(PIT);
    for _ in 0..2 {
        home.morsetup("--yes --seed 1").succeeded();
        home.state_after("/t", &format!("key {WIN}"));
    }
    assert_eq!((times_scored(&home, "won"), run_texts(&home)), (2, 2));
}

#[test]
fn a_failure_that_no_screen_showed_is_told_on_the_console() {
    let home = with_scores_blocked();
    home.state_after("/t", "key left");
    home.run_script("", "key Q").failed(1, "score was not stored");
}

#[test]
fn a_long_story_never_crowds_out_a_failure() {
    let text = r"And so on.\n".repeat(40);
    let ending = format!("[[ending]]\nid = 'out'\nescape = true\ntitle = 'Out'\ntext = \"{text}\"");
    let home = with_scores_blocked();
    home.write("module/more.toml", ending);
    home.start("/t").keys(WIN).sees("And so on").sees("The score was not stored");
}

#[cfg(unix)]
#[test]
fn an_ending_that_could_not_be_saved_says_so() {
    let home = Home::with_module(PIT);
    home.state_after("/t", "key 5");
    let mut player = Player::of(home.limited("-f 0", "/t --script -"));
    assert_eq!(player.keys("left").sees("not be saved").finish(), Some(1));
}

#[test]
fn the_ending_screen_and_the_run_text_name_what_the_pack_really_held() {
    let home = Home::with_module(PIT);
    let mut player = home.start("/t");
    player.keys("i").sees("pink flask").does_not_see("onic").keys("esc left");
    player.sees("Tonic").keys("i").sees("a  Tonic").finish();
    assert!(home.read("data/module-pit/runs/run-1.txt").contains("Tonic"));
}

#[test]
fn one_turn_is_singular_and_the_longest_seed_keeps_the_columns() {
    let home = Home::with_module(PIT);
    for seed in [1, u64::MAX] {
        home.morsetup(&format!("--yes --seed {seed}")).succeeded();
        home.start("/t")
            .keys("left")
            .sees(&format!("Seed {seed}"))
            .keys("s")
            .sees(&format!(" {seed}  "));
    }
    assert!(home.read("data/module-pit/runs/run-1.txt").contains("after 1 turn."));
    let table = home.run("scores").succeeded();
    let columns = table.lines().skip(1).map(|line| line.find("Fate").or(line.find("killed")));
    assert_eq!(Vec::from_iter(columns), [Some(54); 3], "{table}");
}
