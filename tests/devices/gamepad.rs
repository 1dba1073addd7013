//! A pad, from the kernel's interface through gilrs to the game.

use crate::rig::{
    desktop::Desktop,
    game::{Game, Progress, ROOM},
    linger,
    umockdev::{self, BUTTON_A, Control, DPAD_X, DPAD_Y, STICK_X, STICK_Y},
    watch,
};

/// The game after these events, which take a turn at least.
fn after(events: &[(u32, Control, i32)]) -> Game {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut umockdev::play(&game, "/t", events));
    watch("a turn", || game.progress().turn, |turn| *turn > 0);
    linger();
    window.quit();
    game
}

#[test]
fn the_d_pad_walks_and_a_button_picks_up() {
    let game = after(&[
        (0, DPAD_X, 1),
        (100, DPAD_X, 0),
        (200, DPAD_X, 1),
        (300, DPAD_X, 0),
        (400, BUTTON_A, 1),
        (450, BUTTON_A, 0),
    ]);
    assert_eq!(game.progress(), Progress { x: 5, y: 3, turn: 3 });
    assert_eq!(game.saved()["objects"], serde_json::json!([]));
}

#[test]
fn the_left_stick_walks_and_a_slight_lean_does_not() {
    let game = after(&[(0, STICK_X, 8000), (150, STICK_Y, -32768), (300, STICK_Y, 0)]);
    assert_eq!(game.progress(), Progress { x: 3, y: 2, turn: 1 });
}

#[test]
fn up_and_left_forty_milliseconds_apart_are_one_diagonal_step() {
    let chord = [(0, DPAD_Y, -1), (40, DPAD_X, -1), (150, DPAD_Y, 0), (230, DPAD_X, 0)];
    // A busy machine can stretch the gap in one replay, but not in all.
    let goal = Progress { x: 2, y: 2, turn: 1 };
    watch("one diagonal step", || after(&chord).progress(), |progress| *progress == goal);
}
