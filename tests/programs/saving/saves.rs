//! Mishaps, and that none of them loses a game.

use std::{collections::BTreeSet, fs, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{dungeon::main_game::bot, rig::*};

const CURRENT: &str = "data/mrbs1/current.sav";

/// The bot's keys for a seed, as lines after which no dialog is open or about to be closed.
fn long_game(home: &Home, seed: u64) -> Vec<String> {
    bot(home, &format!("--seeds {seed} --emit-script game.txt"));
    let mut lines: Vec<String> = Vec::new();
    for line in home.read("game.txt").lines().filter(|line| line.starts_with("key")) {
        let is_in_dialog =
            ["key esc", "key home", "key tab"].iter().any(|start| line.starts_with(start))
                || (line.ends_with(" enter") && line.len() == "key a enter".len());
        match lines.last_mut().filter(|_| is_in_dialog) {
            Some(last) => *last += &format!("\n{line}"),
            None => lines.push(line.to_owned()),
        }
    }
    lines
}

#[track_caller]
fn wait_until(holds: impl FnMut() -> bool) {
    assert!(comes_true(holds));
}

/// `MORABIS_KILLS` makes the run longer.
#[test]
fn killed_at_random_moments_it_resumes_at_a_state_that_the_game_passed_through() {
    let (keys, mut luck) = (long_game(&Home::new(), 2), Xoshiro256PlusPlus::seed_from_u64(9));
    let mut reference = Home::new();
    let mut straight = reference.start("/t --seed 2 --speed max");
    let mut passed = BTreeSet::from([straight.digest().to_string()]);
    for key in
        keys[..400].iter().flat_map(|line| line.split_whitespace()).filter(|word| *word != "key")
    {
        passed.insert(straight.keys(key).digest().to_string());
    }
    drop(straight);
    for _ in 0..how_many("MORABIS_KILLS", 6) {
        reference = Home::new();
        let mut player = reference.start("/t --seed 2 --speed max");
        wait_until(|| reference.path(CURRENT).exists());
        for line in &keys[..luck.random_range(1..400)] {
            player.send(line);
            thread::sleep(Duration::from_micros(luck.random_range(0..2000)));
        }
        player.kill();
        assert!(
            passed.contains(&reference.start("/t").does_not_see("Trouble").digest().to_string())
        );
    }
}

#[test]
fn play_reaches_the_disk_by_itself_and_an_ironmans_death_before_it_is_shown() {
    let home = Home::with_module(&drawn("", &["\n#####\n#@.O#\n#####"]));
    home.morsetup("--ironman").succeeded();
    let file = || fs::read(home.path("data/module-test/current.sav")).ok();
    let (before, mut player) = (file(), home.start("/t"));
    player.keys("right");
    wait_until(|| file().is_some() && file() != before);
    player.kill();
    let mut player = home.start("/t");
    assert_eq!(player.at(), (2, 1));
    assert_eq!(player.keys("5 5").status(), "dead");
    player.kill();
    assert_eq!(home.start("/t").status(), "dead");
}

#[cfg(unix)]
#[test]
fn a_signal_loses_nothing_even_with_a_dialog_open() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut player = home.start("/t --seed 1");
        let digest = player.keys("x x 5 i").digest();
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", player.child.id())])
                .status()
                .unwrap()
                .success()
        );
        player.exits();
        assert_eq!(home.start("/t").digest(), digest, "{signal}");
    }
}

#[test]
fn stopping_and_resuming_at_random_turns_makes_the_same_game_as_playing_straight_through() {
    let (home, mut luck) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(4));
    let keys = long_game(&home, 2);
    assert!(keys.len() > 2000);
    let (mut rest, mut digest) = (&keys[..], None);
    while !rest.is_empty() {
        let stretch = rest.split_off(..luck.random_range(1..600).min(rest.len())).unwrap();
        digest =
            Some(home.state_after("/t --seed 2 --speed max", &stretch.join("\n"))["digest"].take());
    }
    assert_eq!(
        digest.unwrap(),
        Home::new().state_after("/t --seed 2 --speed max", &keys.join("\n"))["digest"]
    );
}

#[test]
fn a_damaged_save_is_named_and_set_aside_and_the_newest_good_copy_goes_on() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [|file| file.truncate(file.len() / 2), |file| file[999] ^= 4, Vec::clear];
    for damage in damages {
        let home = Home::new();
        home.state_after("/t --seed 1", "key 5 5 5 S");
        home.state_after("/t", "key 5");
        let mut file = fs::read(home.path(CURRENT)).unwrap();
        damage(&mut file);
        home.write(CURRENT, &file);
        let mut player = home.start("/t");
        assert!(player.sees("current.sav cannot be used").keys("enter").turn() >= 3);
        player.keys("5 S").finish();
        assert_eq!(fs::read(home.path("data/mrbs1/current.sav.damaged-1")).unwrap(), file);
        home.start("/t").does_not_see("Trouble");
    }
}

#[test]
fn with_no_good_copy_nothing_is_started_unasked() {
    let home = Home::new();
    home.write(CURRENT, "MORABIS");
    for _ in 0..2 {
        home.run_script("/t", "key enter").failed(1, "no good copy");
        assert!(!home.path(CURRENT).exists());
    }
    assert_eq!(home.start("/t").sees("No good copy").keys("y").turn(), 0);
    assert_eq!(home.read("data/mrbs1/current.sav.damaged-1"), "MORABIS");
}

#[test]
fn a_second_copy_is_refused_but_another_module_may_run_and_a_crash_leaves_no_lock() {
    let home = Home::new();
    let mut first = home.start("/t");
    first.state();
    home.run_script("/t", "").failed(1, "another copy of Morabis");
    home.morsetup("--yes").failed(1, "another copy of Morabis");
    assert_eq!(home.state_after("/t --module tutorial", "")["status"], "playing");
    first.kill();
    assert_eq!(home.state_after("/t", "")["status"], "playing");
}

#[cfg(unix)]
#[test]
fn when_writes_fail_it_says_so_keeps_the_old_save_lets_play_go_on_and_asks_before_leaving() {
    let home = Home::new();
    home.state_after("/t --seed 1", "key 5 S");
    let mut player = Player::of(home.limited("-f 8", "/t --script -"));
    wait_until(|| player.keys("5").screen().contains("could not be saved"));
    player.keys("S").sees("Saving failed").does_not_see("Saved.");
    assert_eq!(player.keys("Q").sees("Leave anyway").keys("enter 5").status(), "playing");
    assert_eq!(player.keys("Q y").finish(), Some(1));
    assert_eq!(home.start("/t").does_not_see("Trouble").turn(), 1);
}

#[test]
fn a_second_spell_of_failing_writes_is_told_too_and_the_last_move_is_written_once_it_is_over() {
    let home = Home::with_module(&drawn("hp = 9000", &[ROOM]));
    let rename = |from, to| fs::rename(home.path(from), home.path(to)).unwrap();
    let mut player = home.start("/t");
    for _ in 0..2 {
        player.keys("S").sees("Saved.");
        rename("data", "away");
        home.write("data", "");
        wait_until(|| {
            let screen = player.keys("5").screen();
            screen.rfind("could not be saved") > screen.rfind("Saved.")
        });
        fs::remove_file(home.path("data")).unwrap();
        rename("away", "data");
    }
    let file = || fs::read(home.path("data/module-test/current.sav")).ok();
    let saved = fs::read(home.path("data/module-test/checkpoint.sav")).ok();
    wait_until(|| file().is_some() && file() != saved);
}

#[test]
fn save_and_quit_works_from_the_menu_that_a_click_on_the_hero_opens() {
    let home = Home::with_module(&drawn("", &[ROOM]));
    let mut player = home.start("/t");
    player.click("☻").sees("Commands").keys("Q");
    wait_until(|| player.child.try_wait().unwrap().is_some());
    assert!(home.path("data/module-test/checkpoint.sav").exists());
}

#[test]
fn after_damage_the_checkpoint_goes_on_if_it_is_newer_than_the_previous_copy() {
    let home = Home::new();
    home.state_after("/t --seed 1", "key 5");
    let older = fs::read(home.path(CURRENT)).unwrap();
    home.state_after("/t", "key 5 5 S");
    home.write(&format!("{CURRENT}.previous"), older);
    home.write(CURRENT, "");
    assert_eq!(home.state_after("/t", "key enter")["turn"], 3);
}

#[cfg(unix)]
#[test]
fn when_writes_fail_the_small_games_and_the_settings_say_so_too() {
    let home = Home::new();
    let start =
        |arguments: &str| Player::of(home.limited("-f 0", &format!("{arguments} --script -")));
    start("maze --size 5x5").keys("s").sees("could not be written");
    start("numbers --seed 3").keys("ctrl+n 1 enter ctrl+a y").sees("could not be saved");
    start("testcard").keys("f2 right").sees("not stored");
}

pub fn with_version(mut file: Vec<u8>, version: u32) -> Vec<u8> {
    file[12..16].copy_from_slice(&version.to_le_bytes());
    file.truncate(file.len() - 4);
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

#[test]
fn a_file_from_a_newer_release_is_refused_by_its_version_and_left_untouched() {
    for (name, arguments) in [
        ("mrbs1/current.sav", "/t"),
        ("mrbs1/checkpoint.sav", "/t"),
        ("maze/current.sav", "maze"),
        ("numbers/record.dat", "numbers"),
        ("INVMAZE.SCR", "scores"),
    ] {
        let (home, path) = (crate::stored::home_of_release("1"), format!("data/{name}"));
        let newer = with_version(fs::read(home.path(&path)).unwrap(), 99);
        home.write(&path, &newer);
        home.run_script(arguments, "key 5 S").failed(1, "newer");
        assert_eq!(fs::read(home.path(&path)).unwrap(), newer);
    }
}

#[test]
fn a_game_goes_on_with_its_own_module_when_the_source_is_edited_broken_or_gone() {
    let source = drawn("", &[ROOM]);
    let home = Home::with_module(&source);
    let digest = home.state_after("/t", "key left")["digest"].take();
    home.start("/t").does_not_see("source");
    home.write("module/module.toml", source.replace("hp = 100", "hp = 5"));
    assert_eq!(home.start("/t").sees("source differs").digest(), digest);
    home.write("module/module.toml", "id = ");
    assert_eq!(home.start("/t").sees("gone or has errors").digest(), digest);
    fs::remove_dir_all(home.path("module")).unwrap();
    assert_eq!(home.start("/t").sees("gone or has errors").digest(), digest);
}
