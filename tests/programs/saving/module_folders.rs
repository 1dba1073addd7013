//! Which module is meant, and whose games it finds.

use std::fs;

use crate::{rig::*, saving::endings::PIT};

/// Waits this many turns, and returns the turn that the game is then at.
fn play(home: &Home, module: &str, turns: usize) -> i64 {
    let state = home.state_after(&format!("/t --module {module}"), &"key 5\n".repeat(turns));
    state["turn"].as_i64().unwrap()
}

#[test]
fn a_strangers_module_with_a_known_id_has_games_of_its_own() {
    let home = Home::new();
    home.write("ann/module.toml", "id = 'cellar'\ntitle = 'Ann'");
    home.write("bob/module.toml", "id = 'cellar'\ntitle = 'Bob'");
    home.write("cy/module.toml", "id = 'cellar'\ntitle = 'Ann'\nlevels = 2");
    home.write("di/module.toml", "id = 'cellar'\ntitle = 'Di'");
    assert_eq!([play(&home, "ann", 1), play(&home, "bob", 2), play(&home, "cy", 3)], [1, 2, 3]);
    home.morsetup("--module di").succeeded();
    assert_eq!(["ann", "bob", "cy", "di"].map(|module| play(&home, module, 0)), [1, 2, 3, 0]);
    home.start("--module bob").sees("Bob");
    fs::remove_dir_all(home.path("ann")).unwrap();
    home.write("ed/module.toml", "id = 'cellar'\ntitle = 'Ed'");
    assert_eq!(play(&home, "ed", 0), 0);
}

#[test]
fn an_author_who_edits_moves_or_compiles_a_module_keeps_its_game() {
    let home = Home::new();
    let edit = |folder: &str, top: &str| {
        home.write(&format!("{folder}/module.toml"), format!("{top}\n{PIT}"));
    };
    edit("first", "");
    assert_eq!(play(&home, "first", 1), 1);
    fs::rename(home.path("first"), home.path("second")).unwrap();
    edit("second", "goal = 'Moved and edited at once.'");
    assert_eq!(play(&home, "second", 1), 2);
    edit("second", "title = 'Edited, and then compiled'");
    home.run("mc build second -o pit.mrb").succeeded();
    assert_eq!(play(&home, "pit.mrb", 1), 3);
    edit("second", "title = 'Edited again'");
    assert_eq!(play(&home, "second", 1), 4);
}

#[test]
fn a_broken_source_resumes_the_game_that_was_last_played_from_it() {
    let home = Home::new();
    for (id, turns, total) in [("alpha", 1, 1), ("beta", 5, 5), ("alpha", 1, 2)] {
        home.write("mine/module.toml", format!("id = '{id}'"));
        assert_eq!(play(&home, "mine", turns), total);
        home.write("mine/module.toml", "oops");
        assert_eq!(play(&home, "mine", 0), total);
    }
}

#[test]
fn a_folder_with_one_compiled_module_means_that_one_and_with_several_nothing_is_guessed() {
    for name in ["pit.mrb", "PIT.MOD"] {
        let home = Home::new();
        home.write("source/module.toml", PIT);
        home.run(&format!("mc build source -o {name}")).succeeded();
        home.morsetup("--yes").succeeded();
        home.state_after("/t", "key 5");
        assert_eq!(play(&home, ".", 0), 1);
        home.run(&format!("mc build source -o other-{name}")).succeeded();
        home.morsetup("--yes").failed(1, &format!("other-{name}"));
        home.run_script("/t", "").failed(1, "--module mrbs1");
        assert!(!home.path("data/mrbs1").exists());
    }
}

#[test]
fn an_unrelated_module_toml_is_explained_and_can_be_passed_by() {
    let home = Home::new();
    home.write("module.toml", "[package]\nname = 'other'");
    for ran in [home.run_script("/t", ""), home.morsetup("")] {
        ran.failed(1, "The current folder holds module.toml");
        ran.failed(1, "--module mrbs1");
    }
    assert_eq!(play(&home, "mrbs1", 1), 1);
}
