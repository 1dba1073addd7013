//! WinNumbers: its looks, its volume, and what a pad can reach.

use super::numbers::{GAME, GREEN, bmp, colour_at, corner, guess, secret};
use crate::rig::*;

#[test]
fn the_background_and_the_box_colours_are_kept_and_make_no_score() {
    let home = Home::new();
    let mut player = home.start(GAME);
    let usual = corner(&mut player);
    let chosen = corner(player.keys("alt+b alt+c b alt+c f"));
    player.finish();
    assert!(home.run("scores").succeeded().contains("No game"));
    let mut player = home.start(GAME);
    assert!(corner(&mut player) == chosen && chosen != usual);
    player.keys("ctrl+n █");
    assert_eq!([43, 47].map(|x| colour_at(&mut player, x, 7)), [[0, 0, 0xAA], [0xFF; 3]]);
}

#[test]
fn a_loaded_background_outlasts_its_file_and_one_from_the_command_line_lasts_one_run() {
    let home = Home::new();
    home.write("mine.bmp", bmp(9, 9, |_, _| GREEN));
    home.start("numbers --background mine.bmp").keys("alt+c b").finish();
    let mut player = home.start(GAME);
    assert_ne!(colour_at(&mut player, 1, 2), GREEN);
    player.keys("alt+f l m enter").finish();
    std::fs::remove_file(home.path("mine.bmp")).unwrap();
    assert_eq!(colour_at(&mut home.start(GAME), 1, 2), GREEN);
    home.start(GAME).keys("alt+b").finish();
    assert_ne!(colour_at(&mut home.start(GAME), 1, 2), GREEN);
}

#[test]
fn changing_the_looks_during_a_game_does_not_take_back_its_loss() {
    let home = Home::new();
    guess(home.start(GAME).keys("ctrl+n"), secret() + 1).keys("alt+b").finish();
    assert!(home.run("scores").succeeded().contains("Won 0 of 1"));
}

#[test]
fn in_mono_the_box_has_six_looks_and_each_shows_at_once_with_no_game_running() {
    let home = Home::new();
    let mut player = home.start("numbers --mono");
    let mut seen = Vec::new();
    for part in ["f", "f", "b", "f", "b", "f"] {
        let picture = player.keys(&format!("alt+c {part}")).sees("Sample").picture();
        let row = image::imageops::crop_imm(&picture, 0, 18 * 14, 720, 14).to_image();
        assert!(!seen.contains(&row), "look {}", seen.len());
        seen.push(row);
    }
    player.keys("ctrl+n").does_not_see("Sample");
}

#[test]
fn a_dialog_has_a_black_gap_between_it_and_a_picture_of_its_own_blue() {
    let home = Home::new();
    home.write("blue.bmp", bmp(9, 9, |_, _| [0, 0, 0xAA]));
    let mut player = home.start("numbers --background blue.bmp");
    let around = [(10, 12), (69, 12), (40, 4), (40, 21)];
    assert_eq!(around.map(|(x, y)| colour_at(&mut player, x, y)), [[0; 3]; 4]);
    player.keys("alt+c").sees("Options").sees("K Free");
}

#[test]
fn the_file_dialogs_cancel_button_is_pressed_by_mouse_keys_and_pad() {
    let home = Home::new();
    for press in ["click 35 20", "click 44 20", "key tab enter", "pad rb south"] {
        let mut player = home.start(GAME);
        player.keys("alt+f l").sees("Drive").send(press).does_not_see("Drive").sees("Lightman");
    }
}

#[test]
fn v_mutes_during_a_guess_and_leaves_what_was_typed() {
    let home = Home::new();
    let mut player = home.start("numbers --seed 1");
    assert_eq!(player.keys("ctrl+n 2 v").does_not_see("♫").state()["sound"], false);
    assert_eq!(player.keys("V").state()["sound"], true);
    assert_eq!(player.keys("5 enter").status(), "won");
}

#[test]
fn a_pad_reaches_the_volume_and_the_machine_settings_and_is_asked_before_it_leaves() {
    let home = Home::new();
    let mut player = home.start(GAME);
    assert_eq!(player.pad("start left south").state()["sound"], false);
    player.pad("start left down south").does_not_see("Lightman").sees("Display adapter");
    player.pad("east east").sees("Leave WinNumbers?").pad("south").sees("Lightman");
    player.pad("east right south").exits();
}

#[test]
fn a_pad_always_sees_a_highlighted_number_and_how_to_steer() {
    const HIGHLIGHT: [u8; 3] = [0, 0xAA, 0xAA];
    let home = Home::new();
    let mut player = home.start("numbers --seed 1");
    assert_eq!(colour_at(player.pad("south").sees("D-pad"), 27, 9), HIGHLIGHT);
    assert_eq!(player.pad("south").sees("with the D-pad first").number("attempts"), 0);
    player.pad("right").does_not_see("first").sees("D-pad").pad("south").sees("D-pad");
    assert_eq!(colour_at(&mut player, 31, 9), HIGHLIGHT);
}

#[test]
fn in_mono_each_built_in_background_is_its_own_mirror_image() {
    let home = Home::new();
    let mut player = home.start("numbers --mono");
    player.keys("alt+g s");
    for _ in 0..3 {
        let screen = player.screen();
        for line in screen.lines().skip(1).map(|line| format!("{line:80}")) {
            assert!(line.chars().eq(line.chars().rev()), "{screen}");
        }
        player.keys("enter");
    }
}

#[test]
fn a_long_file_name_takes_one_row_and_keeps_both_ends() {
    let home = Home::new();
    home.write(&format!("holiday {}2.bmp", "by the sea ".repeat(9)), "");
    let screen = home.start(GAME).keys("alt+f l").screen();
    let rows = Vec::from_iter(screen.lines().filter(|line| line.contains("sea")));
    assert!(
        matches!(rows[..], [row] if row.contains("holiday") && row.contains("2.bmp")),
        "{screen}"
    );
}

#[test]
fn free_memory_is_grouped_and_the_last_guess_is_clear_of_the_keys() {
    let home = Home::new();
    let screen = guess(home.start(GAME).keys("ctrl+n"), secret() + 1).screen();
    let free = screen.split(" K Free").next().unwrap();
    assert_eq!(free.chars().nth_back(3), Some(','), "{screen}");
    assert!(screen.lines().any(|line| line.contains("Guess 1:") && !line.contains("Enter")));
}

#[test]
fn in_mono_the_menu_bars_hot_letters_are_its_brightest() {
    let picture = Home::new().start("numbers --mono").picture();
    let light = |column: u32| (0..9 * 14).map(|n| picture[(column * 9 + n % 9, n / 9)][1]).max();
    assert!(light(2) > light(3));
}
