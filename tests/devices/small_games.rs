//! Each small game, won in the real window by keys alone, by mouse alone and by pad alone.

use crate::rig::{
    desktop::Desktop,
    game::{Game, ROOM},
    process,
    umockdev::{self, BUTTON_A, Control, DPAD_X, DPAD_Y},
    watch,
};

const MAZE: &str = "maze --size 5x5 --seed 4";
const ROUTE: [&str; 10] =
    ["Down", "Right", "Up", "Right", "Down", "Down", "Down", "Down", "Right", "Right"];
const MAZE_WON: &str = "250    5x5";
/// Its number is 25.
const NUMBERS: &str = "numbers --seed 1";
const NUMBERS_WON: &str = "Won 1 of 1";

#[track_caller]
fn scores_show(game: &Game, text: &str) {
    watch(text, || process::run(&mut game.command("scores")), |scores| scores.contains(text));
}

#[test]
fn both_are_won_by_keys_alone() {
    for (arguments, keys, won) in [
        (MAZE, ROUTE.join(" "), MAZE_WON),
        (NUMBERS, "ctrl+n 4 0 Return 2 5 Return".to_owned(), NUMBERS_WON),
    ] {
        let (desktop, game) = (Desktop::start(), Game::on(ROOM));
        let _window = desktop.open(&mut game.command(arguments));
        desktop.press(&keys);
        scores_show(&game, won);
    }
}

#[test]
fn both_are_won_by_mouse_alone() {
    let hand = |way| match way {
        "Up" => (70, 6),
        "Down" => (70, 12),
        _ => (76, 9),
    };
    for (arguments, clicks, won) in [
        (MAZE, &ROUTE.map(hand)[..], MAZE_WON),
        (NUMBERS, &[(36, 18), (65, 12), (45, 11)], NUMBERS_WON),
    ] {
        let (desktop, game) = (Desktop::start(), Game::on(ROOM));
        let window = desktop.open(&mut game.command(arguments));
        clicks.iter().for_each(|(column, row)| window.click(*column, *row));
        scores_show(&game, won);
    }
}

#[test]
fn both_are_won_by_pad_alone() {
    let tap = |(number, name): (u32, &&str)| -> [(u32, Control, i32); 2] {
        let (control, value) = match *name {
            "Up" => (DPAD_Y, -1),
            "Down" => (DPAD_Y, 1),
            "Right" => (DPAD_X, 1),
            _ => (BUTTON_A, 1),
        };
        [(200 * number, control, value), (200 * number + 100, control, 0)]
    };
    let to_25 = ["A", "Right", "Down", "Down", "Right", "Right", "Right", "Right", "A"];
    for (arguments, presses, won) in [(MAZE, &ROUTE[..], MAZE_WON), (NUMBERS, &to_25, NUMBERS_WON)]
    {
        let (desktop, game) = (Desktop::start(), Game::on(ROOM));
        let events: Vec<_> = (0..).zip(presses).flat_map(tap).collect();
        let _window = desktop.open(&mut umockdev::play(&game, arguments, &events));
        scores_show(&game, won);
    }
}
