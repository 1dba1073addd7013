//! Which edition a command means, and how its seed is shown.

use serde_json::Value;

use crate::rig::*;

const HINT: &str = "This is edition 1.";

fn dump(home: &Home, arguments: &str) -> Value {
    home.json(&format!("dump {arguments}"))
}

#[test]
fn a_bare_seed_means_the_first_edition_and_no_seed_the_newest() {
    for module in ["mrbs1", "tutorial"] {
        for (arguments, edition) in [
            ("", 2),
            ("--seed 7", 1),
            ("--seed B7", 2),
            ("--edition 1", 1),
            ("--seed 7 --edition 2", 2),
        ] {
            let (home, arguments) = (Home::new(), format!("--module {module} {arguments}"));
            assert_eq!(dump(&home, &arguments)["edition"], edition, "{arguments}");
            let mut player = home.start(&format!("/t {arguments}"));
            assert_eq!(player.number("edition"), edition, "{arguments}");
            assert_eq!(player.screen().contains(HINT), edition == 1, "{arguments}");
            let said = Home::new().morsetup(&arguments).succeeded();
            assert_eq!(said.contains(HINT), edition == 1, "{said}");
        }
    }
}

#[test]
fn a_lettered_seed_is_that_number_in_its_edition() {
    let home = Home::new();
    let lettered = dump(&home, "--seed b731002");
    assert_eq!(lettered, dump(&home, "--seed 731002 --edition 2"));
    assert_eq!(lettered["seed"], 731_002);
}

#[test]
fn a_first_edition_game_goes_on_without_a_nag_and_new_dungeon_digs_the_newest() {
    let home = Home::new();
    home.start("/t --seed 7").keys("5").finish();
    let mut player = home.start("");
    assert_eq!(player.keys("p").does_not_see("source differs").number("edition"), 1);
    player.finish();
    assert_eq!(home.state_after("", "key n y enter")["edition"], 2);
    let mut player = home.start("");
    player.keys("b").sees("seed 7 ").does_not_see("other source");
    assert_eq!(player.keys("a").number("edition"), 1);
}

#[test]
fn a_game_in_progress_is_not_taken_for_that_of_another_edition() {
    let home = Home::new();
    assert!(home.morsetup("--seed B7").succeeded().contains("seed B7"));
    home.run_script("--seed 7", "").failed(1, "has seed B7");
    home.run_script("--edition 1", "").failed(1, "`morsetup --edition 1`");
    for arguments in ["--seed B7", "--seed 7 --edition 2", "--edition 2"] {
        home.run_script(arguments, "").succeeded();
    }
}

#[test]
fn a_later_editions_seed_has_its_letter_on_the_sheet_the_ending_the_scores_and_the_run_text() {
    let home = Home::with_module(&format!("edition = 2\n{}", drawn("", &["\n####\n#@>#\n####"])));
    let mut player = home.start("/t --seed 71");
    player.keys("@").sees("B71").keys("esc right e").sees("Seed B71").finish();
    assert!(home.run("scores").succeeded().contains(" B71 "));
    assert!(home.read("data/module-test/runs/run-1.txt").contains("seed B71,"));
    home.start("--seed B71").keys("s").sees(" B71 ");
}

#[test]
fn the_bot_plays_the_first_edition_unless_told_otherwise() {
    let home = Home::new();
    for (arguments, seed) in
        [("", "1"), ("--edition 2", "B1"), ("--seeds B3..B4", "B3"), ("--seed B5", "B5")]
    {
        let arguments = format!(
            "bot --module tutorial --style reckless --json --emit-script keys.txt {arguments}"
        );
        let report = home.json(&arguments);
        assert!(report["runs"][0]["seed"].is_u64());
        assert!(home.read("keys.txt").contains(&format!("--seed {seed} ")), "{arguments}");
    }
}

#[test]
fn an_edition_that_cannot_be_had_is_explained() {
    let home = Home::new();
    for (arguments, saying) in [
        ("dump --edition 3", "needs a newer Morabis"),
        ("dump --seed C7", "needs a newer Morabis"),
        ("bot --seeds C1..C9", "needs a newer Morabis"),
        ("dump --edition 0", "from 1 to 2"),
        ("--edition 1 dump --seed B7", "is of edition 2"),
        ("bot --seeds B1..9 --edition 1", "is of edition 2"),
        ("bot --seeds 1..B9", "seeds are written as"),
        ("maze --seed B7", "no letter"),
    ] {
        home.run(arguments).failed(2, saying);
    }
    let home = Home::with_module(&drawn("", &[ROOM]));
    home.run("dump --seed B7").failed(1, "has no edition 2");
    home.run_script("--edition 2", "").failed(1, "has no edition 2");
}

#[test]
fn a_new_module_is_of_the_newest_edition() {
    let home = Home::new();
    home.run("mc new cellar").succeeded();
    assert_eq!(dump(&home, "--module cellar --seed 1")["edition"], dump(&home, "")["edition"]);
}
