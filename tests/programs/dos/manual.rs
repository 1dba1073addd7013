//! Setting up and playing from the prompt, as the manual tells it, and by pad alone.

use crate::rig::*;

fn set_up_play_and_quit(home: &Home, folder: &str, dug: &str) {
    let mut player = home.start("dos");
    player.enter(&format!("CD {folder}")).enter("MORSETUP").sees("Choose a dungeon");
    player.keys("enter").sees(dug).sees("Type MORABIS to play.");
    assert_eq!(player.enter("MORABIS /t").status(), "playing");
    let digest = player.keys("s s").digest();
    assert_eq!(player.keys("Q").last_row(), format!("C:{folder}>"));
    assert_eq!(player.enter("MORABIS /t /t").digest(), digest);
    player.keys("Q");
    assert!(player.answer("DIR /B").lines().any(|name| name.ends_with(".SAV")));
    assert_eq!(player.enter("EXIT").finish(), Some(0));
}

#[test]
fn the_main_game_is_set_up_and_played_from_its_directory() {
    let home = Home::new();
    set_up_play_and_quit(&home, r"\USR\MODULE\MRBS1", "25 levels dug and stocked");
    assert_eq!(home.state_after("/t", "")["turn"], 2);
}

#[test]
fn so_is_an_installed_module_and_its_game_is_the_one_that_the_command_line_resumes() {
    let home = Home::new();
    home.write("data/modules/cellar/module.toml", drawn("", &[ROOM]));
    set_up_play_and_quit(&home, r"\USR\MODULE\CELLAR", "1 level dug and stocked");
    assert_eq!(home.state_after("data/modules/cellar /t", "")["turn"], 2);
}

#[test]
fn the_switches_are_lower_case_and_v_starts_no_game() {
    let home = Home::new();
    let mut player = home.start("dos");
    assert_eq!(player.answer("MORABIS /v"), home.run("/v").succeeded().trim());
    assert_eq!(player.answer("morabis /T"), "Switches are lower case: use /t");
    assert_eq!(player.program(), "dos");
}

#[test]
fn morsetup_asks_before_it_replaces_a_game() {
    let home = Home::new();
    let digest = home.state_after("/t --seed 3", "key s")["digest"].take();
    let mut player = home.start("dos");
    player.enter("MORSETUP").keys("d").sees("Replace it?").keys("n esc").sees("Nothing was dug.");
    assert_eq!(player.enter("MORABIS /t").digest(), digest);
    player.keys("Q").enter("MORSETUP").keys("d y").sees("kept aside");
    assert_eq!(player.enter("MORABIS /t").turn(), 0);
}

#[test]
fn mc_shows_a_modules_mistake_with_its_line() {
    let source = drawn("", &[ROOM]);
    let faulty = source.replace("id = 'test'", "id = 'test'\ntitel = 'x'");
    let home = super::home_with(&[
        ("good/module.toml", source.as_bytes()),
        ("bad/module.toml", faulty.as_bytes()),
    ]);
    let mut player = super::on_drive_d(&home);
    let report = player.answer("MC BAD");
    assert!(report.contains("2 | titel = 'x'") && report.contains("title"), "{report}");
    assert!(!player.answer("MC GOOD").contains("error"));
    assert!(player.answer("MC").contains("holds no module"));
    assert_eq!(player.enter("CD GOOD").enter("MORABIS /t").at(), (4, 3));
}

/// Steers from the top of the open menu to a row, and takes it.
fn choose(player: &mut Player, row: &str) {
    let screen = player.screen();
    let row_of = |text: &str| screen.lines().position(|line| line.contains(text));
    let top = row_of("╔").unwrap();
    let in_menu = |line: &str| line.split('║').nth(1).is_some_and(|it| it.trim().starts_with(row));
    let steps = screen.lines().skip(top + 1).position(in_menu);
    let steps = steps.unwrap_or_else(|| panic!("no {row} in\n{screen}"));
    player.pad(&format!("{}south", "down ".repeat(steps)));
}

#[test]
fn a_pad_alone_goes_from_power_on_to_a_typed_seed_of_another_module_and_to_each_small_game() {
    let home = Home::new();
    let mut player = home.start("");
    player.pad("up up up up up south").sees("With a pad, press (A).").pad("south");
    for row in ["CD USR", "CD MODULE", "CD MRBS2", "MORSETUP"] {
        choose(&mut player, row);
    }
    // From Dig it round to the seed, and on the screen's keyboard to the 1.
    player.pad("down south down").pad(&"right ".repeat(7)).pad("south south start");
    player.pad("up south").sees("Slack Water, seed B11").pad("south");
    choose(&mut player, "MORABIS");
    player.pad("south south");
    let played = player.pad("left right").digest();
    assert!(player.turn() > 0);
    let by_keys = Home::new().state_after("mrbs2 /t --seed B11", "key left right")["digest"].take();
    assert_eq!(played, by_keys);
    assert_eq!(player.pad("select up south").program(), "dos");
    choose(player.pad("south"), "INVMAZE");
    assert_eq!(player.program(), "maze");
    choose(player.pad("east right south south"), "WINNUM");
    assert_eq!(player.program(), "numbers");
}
