//! Invisible Maze's panel, its menu, and the way out of it.

use super::maze::SMALL;
use crate::rig::*;

#[test]
fn the_panel_names_par_and_counts_hints() {
    let home = Home::new();
    let screen = home.start(SMALL).keys("? ?").screen();
    let panel = Vec::from_iter(screen.lines().map(|line| String::from_iter(line.chars().skip(62))));
    assert!(panel[1].contains(" par ") && panel[2].contains(" par "), "{screen}");
    assert!(panel[3].starts_with("Hints 2  F10 Menu"), "{screen}");
}

#[test]
fn hint_and_give_up_have_pictures_that_press_them() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    player.click("╔═╗").sees("Hints 1");
    assert_eq!(player.click("╚►").status(), "gave_up");
}

#[test]
fn each_button_is_still_found_at_both_ends_of_its_released_place() {
    let labels = ["Hint?", "Give up", "Restart", "New", "Save", "Restore", "Intro", "Exit"];
    for (place, label) in labels.into_iter().enumerate() {
        let (left, row) = (62 + 9 * (place % 2), 15 + 2 * (place / 2));
        let [clicked, left_end, right_end] = [None, Some(left), Some(left + 7)].map(|column| {
            let home = Home::new();
            let mut player = home.start(SMALL);
            player.keys("up");
            match column {
                Some(column) => player.send(&format!("click {column} {row}")),
                None => {
                    player.click(&format!("{label}{}", if label.len() < 7 { " " } else { "▌" }))
                }
            };
            player.screen()
        });
        assert!(clicked == left_end && clicked == right_end, "{label}");
    }
}

#[test]
fn a_buttons_label_has_as_much_room_on_its_left_as_on_its_right() {
    let home = Home::new();
    let mut player = home.start("maze");
    let (screen, picture) = (player.screen(), player.picture());
    for label in ["Play", "Restore", "Register"] {
        let (row, line) = (0..).zip(screen.lines()).find(|it| it.1.contains(label)).unwrap();
        let first = line[..line.find(label).unwrap()].chars().count() as u32;
        let is_face = |column: &u32| picture[(column * 8, row * 14)].0 == [0xAA; 3];
        let left = (0..first).rev().take_while(is_face).count();
        let right = (first + label.len() as u32..80).take_while(is_face).count();
        assert!(left == right && left > 0, "{label}: {left} and {right}");
    }
}

#[test]
fn the_panels_buttons_are_of_one_width_and_the_ring_cuts_into_nothing() {
    let home = Home::new();
    let mut player = home.start(SMALL);
    let plain = player.sees("▐ Hint? ▌ ▐Give up▌").sees("▐Restart▌ ▐  New  ▌").screen();
    for _ in 0..12 {
        assert_eq!(player.keys("tab").sees("∙").screen().replace('∙', " "), plain);
    }
}

#[test]
fn each_hand_is_still_found_at_the_corners_of_its_released_place() {
    for (way, left, top, width) in
        [("Up", 68, 5, 5), ("Left", 62, 8, 6), ("Right", 73, 8, 6), ("Down", 68, 11, 5)]
    {
        for (column, row) in [(left, top), (left + width - 1, top + 2)] {
            let click = format!("click {column} {row}");
            Home::new().start(SMALL).send(&click).keys("f1").sees(&format!("Help: {way}"));
        }
    }
}

#[test]
fn in_mono_buttons_have_brackets_and_the_one_with_the_focus_is_reversed() {
    let home = Home::new();
    let mut player = home.start("maze --mono");
    let picture = player.sees("[  Play  ]").sees("[  Size  ]").picture();
    assert_eq!([17, 30].map(|column| picture[(column * 9, 15 * 14)].0 != [0; 3]), [true, false]);
    player.keys("h").sees("dotted ring");
}

#[test]
fn a_dialog_leaves_no_scraps_of_the_intro() {
    for key in ["f1", "f10", "s", "o", "c", "x"] {
        let home = Home::new();
        let mut player = home.start("maze --mono");
        player.keys(key).does_not_see("▀").does_not_see("Register").does_not_see("this button");
    }
}

#[test]
fn a_pad_reaches_the_volume_and_the_set_up_from_the_intro_and_from_play() {
    for options in ["maze", SMALL] {
        let home = Home::new();
        let mut player = home.start(options);
        assert_eq!(player.pad("start south").sees("Start").state()["sound"], false);
        player.pad("start").sees("volume on").pad("down south").sees("MACHINE SET-UP");
        player.pad("east").click("Menu").sees("How to play");
    }
}

#[test]
fn leaving_asks_first_from_the_intro_and_from_play() {
    for (options, verb) in
        [("maze", "key esc"), ("maze", "pad east"), ("maze", "key x"), (SMALL, "key x")]
    {
        let home = Home::new();
        let mut player = home.start(options);
        player.send(verb).sees("Leave Invisible Maze?").keys("enter").does_not_see("Leave");
        player.send(verb).keys("y").exits();
    }
}
