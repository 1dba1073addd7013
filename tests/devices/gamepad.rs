//! A pad, from the kernel's interface through gilrs to the game.

use std::{fs, thread, time::Duration};

use serde_json::Value;

use crate::rig::{
    desktop::Desktop,
    game::{CORRIDOR, Game, Progress, ROOM},
    linger,
    process::{self, Process},
    umockdev::{
        self, BUTTON_A, Control, DPAD_X, DPAD_Y, IBUFFALO, LivePad, Model, STICK_X, STICK_Y,
        UNLISTED, XBOX_360,
    },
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

/// Presses and releases what a script would, on a pad with two axes and these eight buttons.
fn tap(pad: &mut LivePad, buttons: &str, chord: &str) {
    let strokes = Vec::from_iter(chord.split('+').map(|name| match name {
        "left" => (STICK_X, 0, 128),
        "right" => (STICK_X, 255, 128),
        "up" => (STICK_Y, 0, 128),
        "down" => (STICK_Y, 255, 128),
        _ => {
            let place = buttons.split(' ').position(|button| button == name).unwrap();
            (umockdev::button(place as u16 + 1), 1, 0)
        }
    }));
    let presses = strokes.iter().map(|(control, down, _)| (*control, *down));
    let releases = strokes.iter().map(|(control, _, up)| (*control, *up));
    pad.send(&Vec::from_iter(presses.chain(releases)));
    // Longer than the PC waits for a second direction.
    thread::sleep(Duration::from_millis(90));
}

/// Follows the winning script, and after each press waits for the turn that the script has then.
fn assert_wins_the_tutorial(model: &Model, buttons: &str) {
    const START: &str = "/t --seed 1 --speed max";
    let lines = include_str!("../fixtures/tutorial-pad.txt").lines();
    let chords = lines.filter_map(|line| line.strip_prefix("pad ")).flat_map(str::split_whitespace);
    // The first is for the welcome screen.
    let chords = Vec::from_iter(chords.skip(1));
    let rehearsal = Game::of_tutorial();
    let script = String::from_iter(chords.iter().map(|chord| format!("pad {chord}\nstate\n")));
    fs::write(rehearsal.path("win"), script).unwrap();
    let states = process::run(&mut rehearsal.command(&format!("{START} --script win")));

    let (desktop, game) = (Desktop::start(), Game::of_tutorial());
    let (mut pad, mut command) = LivePad::plug_in(&game, START, model);
    let _window = desktop.open(&mut command);
    linger();
    for (index, (chord, state)) in chords.iter().zip(states.lines()).enumerate() {
        tap(&mut pad, buttons, chord);
        let state: Value = serde_json::from_str(state).unwrap();
        if state["status"] != "won" {
            let what = format!("the turn after press {index}, {chord}");
            watch(&what, || game.progress().turn, |turn| state["turn"] == *turn);
        }
    }
    let scores = || process::run(&mut game.command("scores"));
    watch("the victory", scores, |scores| scores.contains("won: Admitted"));
}

#[test]
fn a_pad_whose_d_pad_is_two_axes_wins_the_tutorial() {
    assert_wins_the_tutorial(&IBUFFALO, "east south north west lb rb select start");
}

#[test]
fn a_pad_with_no_mapping_wins_the_tutorial() {
    assert_wins_the_tutorial(&UNLISTED, "south east west north lb rb select start");
}

#[test]
fn the_very_first_press_of_a_d_pad_that_is_two_axes_may_be_up_or_left() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let (mut pad, mut command) = LivePad::plug_in(&game, "/t", &IBUFFALO);
    let _window = desktop.open(&mut command);
    linger();
    tap(&mut pad, "", "up+left");
    game.reaches(Progress { x: 2, y: 2, turn: 1 });
}

#[test]
fn a_pad_does_nothing_while_the_window_lacks_the_focus_and_nothing_stays_held() {
    let (desktop, game) = (Desktop::start(), Game::with_key_repeat(CORRIDOR));
    let _other = Process::start_quietly(&mut desktop.client("xlogo"));
    let other = desktop.find("xlogo");
    let (mut pad, mut command) = LivePad::plug_in(&game, "/t", &XBOX_360);
    let window = desktop.open(&mut command);
    linger();
    pad.send(&[(DPAD_X, 1)]);
    watch("repeats", || game.progress().turn, |turn| *turn > 1);
    desktop.focus(&other);
    linger();
    let left_at = game.progress();
    pad.send(&[(DPAD_X, 0), (DPAD_X, -1), (DPAD_X, 0), (BUTTON_A, 1), (BUTTON_A, 0)]);
    linger();
    desktop.focus(&window.id);
    linger();
    assert_eq!(game.progress(), left_at);
    pad.send(&[(DPAD_X, -1), (DPAD_X, 0)]);
    game.reaches(Progress { x: left_at.x - 1, turn: left_at.turn + 1, ..left_at });
}
