//! Real key presses and clicks in the window.

use crate::rig::{
    desktop::Desktop,
    game::{CORRIDOR, Game, Progress, ROOM},
    process, watch,
};

#[test]
fn a_game_goes_on_from_the_square_where_it_was_quit() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("/t"));
    desktop.press("Right Right g Up");
    window.quit();
    assert_eq!(game.progress(), Progress { x: 5, y: 2, turn: 4 });
    assert_eq!(game.saved()["objects"], serde_json::json!([]));

    let window = desktop.open(&mut game.command("/t"));
    desktop.press("Left");
    window.quit();
    assert_eq!(game.progress(), Progress { x: 4, y: 2, turn: 5 });
}

#[test]
fn each_keypad_key_is_one_turn_with_num_lock_off_and_on() {
    const NUM_LOCK: &str = "77";
    // Keycodes, each with its step. Opposite keys follow each other, to stay clear of the walls.
    #[rustfmt::skip]
    const KEYPAD: [(&str, i64, i64); 9] = [
        ("79", -1, -1), ("89", 1, 1), ("80", 0, -1), ("88", 0, 1), ("81", 1, -1), ("87", -1, 1),
        ("83", -1, 0), ("85", 1, 0), ("84", 0, 0),
    ];
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("/t"));
    let mut goal = game.progress();
    for _ in ["off", "on"] {
        for (keycode, right, down) in KEYPAD {
            desktop.press(keycode);
            goal = Progress { x: goal.x + right, y: goal.y + down, turn: goal.turn + 1 };
            game.reaches(goal);
        }
        desktop.press(NUM_LOCK);
    }
    window.quit();
    assert_eq!(game.progress(), goal);
}

#[test]
fn a_click_travels_to_its_square() {
    let (desktop, game) = (Desktop::start(), Game::on(CORRIDOR));
    let window = desktop.open(&mut game.command("/t"));
    // The map can be clicked once it is painted, and a turn comes after that.
    desktop.press("Right");
    game.reaches(Progress { x: 2, y: 1, turn: 1 });
    window.click(8, 10);
    game.reaches(Progress { x: 7, y: 1, turn: 6 });
}

/// The keycode at the left of the top, home and bottom rows of letters.
const LETTER_ROWS: [u8; 3] = [24, 38, 52];
const SHIFT: &str = "50";

/// Presses keys by their place, so that only the layout decides what they type. The game tells
/// what it read by the name that the keys give to the sword.
fn assert_reaches_the_commands(
    layout: &str,
    letters: [&str; 3],
    digits_need_shift: bool,
    signs: &[(char, &str)],
) {
    let mut keys: Vec<(char, String)> = Vec::new();
    for (first, row) in LETTER_ROWS.into_iter().zip(letters) {
        for (keycode, letter) in (first..).zip(row.chars()) {
            keys.push((letter, keycode.to_string()));
            keys.push((letter.to_ascii_uppercase(), format!("{SHIFT}+{keycode}")));
        }
    }
    let shift = if digits_need_shift { format!("{SHIFT}+") } else { String::new() };
    keys.extend("1234567890".chars().zip(10..).map(|(digit, n)| (digit, format!("{shift}{n}"))));
    keys.extend(signs.iter().map(|(sign, chord)| (*sign, chord.to_string())));
    let chord = |wanted: char| keys.iter().find(|key| key.0 == wanted).unwrap().1.as_str();

    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    process::run(desktop.client("setxkbmap").args(layout.split_whitespace()));
    let mut window = desktop.open(&mut game.command("/t"));
    for batch in keys.chunks(12) {
        let name: String = batch.iter().map(|key| key.0).collect();
        let chords = Vec::from_iter(format!("ca{name}").chars().map(chord));
        desktop.press(&format!("{} Return", chords.join(" ")));
        let goal = format!("sword \"{name}\"");
        watch(&goal, || game.saved()["pack"][0]["name"].clone(), |name| *name == goal);
    }
    desktop.press(chord('Q'));
    assert!(window.process.wait().success());
}

#[test]
fn a_french_layout_reaches_the_commands() {
    let signs = [('<', "94"), ('>', "50+94"), ('@', "108+19"), ('\\', "108+17"), ('?', "50+58")];
    assert_reaches_the_commands("fr", ["azertyuiop", "qsdfghjklm", "wxcvbn"], true, &signs);
}

#[test]
fn a_german_layout_reaches_the_commands() {
    let signs = [('<', "94"), ('>', "50+94"), ('@', "108+24"), ('\\', "108+20"), ('?', "50+20")];
    assert_reaches_the_commands("de", ["qwertzuiop", "asdfghjkl", "yxcvbnm"], false, &signs);
}

/// The layout has no `@`, which leaves the character sheet to the command menu.
#[test]
fn a_russian_layout_reaches_the_commands() {
    let signs = [('<', "50+59"), ('>', "50+60"), ('\\', "51"), ('?', "50+16")];
    assert_reaches_the_commands("ru", ["qwertyuiop", "asdfghjkl", "zxcvbnm"], false, &signs);
}
