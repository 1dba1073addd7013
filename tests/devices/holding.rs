//! Keys that are held down.

use std::{thread, time::Duration};

use nix::sys::signal::Signal;

use crate::rig::{
    desktop::{Desktop, Window},
    game::{CORRIDOR, Game},
    linger,
    process::{self, Process},
    wait_for, watch,
};

/// The keycode of `s`, which a Russian layout reports with no release.
const SEARCH: u8 = 39;

/// The hero is far brighter than the corridor's floor. A frame can fall between two of its squares.
fn hero_on_screen(window: &Window) -> Option<i64> {
    let photo = window.photo();
    let light = |x: usize| photo.light_in(photo.cell(x + 1, 10));
    let brightest = (1..57).max_by_key(|x| light(*x))?;
    let floor = light(2).max(light(56));
    (light(brightest) > 5 * floor).then_some(brightest as i64)
}

#[test]
fn a_direction_held_on_a_slow_pc_makes_no_step_after_its_release() {
    let (desktop, game) = (Desktop::start(), Game::with_key_repeat(CORRIDOR));
    let window = desktop.open(&mut game.command("/t --speed 4.77mhz"));
    desktop.xdotool("keydown Right");
    watch("a long walk", || game.progress().x, |x| *x > 15);
    // Stopped, the game cannot move between the look and the release.
    let seen = wait_for("the hero", || {
        window.process.signal(Signal::SIGCONT);
        thread::sleep(Duration::from_millis(20));
        window.process.signal(Signal::SIGSTOP);
        hero_on_screen(&window)
    });
    desktop.xdotool("keyup Right");
    window.process.signal(Signal::SIGCONT);
    linger();
    window.quit();
    // The screen may lack the step whose frame is not out yet, and the one under way.
    let end = game.progress().x;
    assert!((seen..=seen + 2).contains(&end), "released at {seen}, and went on to {end}");
}

#[test]
fn held_searching_stops_when_a_monster_comes_into_view() {
    // The ghost is seen only from the next square, after its 38th step.
    const HAUNTED: &str = "\
###########################################
#@......................................G.#
###########################################";
    for layout in ["us", "ru"] {
        let (desktop, game) = (Desktop::start(), Game::with_key_repeat(HAUNTED));
        process::run(desktop.client("setxkbmap").arg(layout));
        let _window = desktop.open(&mut game.command("/t"));
        desktop.xdotool(&format!("keydown {SEARCH}"));
        watch("the ghost", || game.saved()["monsters"][0]["x"].clone(), |x| *x == 2);
        linger();
        assert_eq!(game.progress().turn, 38, "{layout}");
        desktop.xdotool(&format!("keyup {SEARCH} sleep 0.3 key {SEARCH}"));
        watch("a fresh search", || game.progress().turn, |turn| *turn > 38);
    }
}

/// Holds `s`, lets `meanwhile` move the focus, given the other window, and expects no more turns.
fn assert_stops_repeating(layout: &str, meanwhile: impl Fn(&Desktop, &Game, &Window, &str) -> i64) {
    let (desktop, game) = (Desktop::start(), Game::with_key_repeat(CORRIDOR));
    process::run(desktop.client("setxkbmap").arg(layout));
    let _other = Process::start_quietly(&mut desktop.client("xlogo"));
    let other = desktop.find("xlogo");
    let window = desktop.open(&mut game.command("/t"));
    desktop.xdotool(&format!("keydown {SEARCH}"));
    watch("repeats", || game.progress().turn, |turn| *turn > 5);
    let turn = meanwhile(&desktop, &game, &window, &other);
    linger();
    assert_eq!(game.progress().turn, turn, "{layout}");
}

#[track_caller]
fn turn_at_rest(game: &Game) -> i64 {
    let twice = || {
        let before = game.progress().turn;
        linger();
        (before, game.progress().turn)
    };
    // Not for long, or hunger would stop a stuck key too.
    let mut looks = std::iter::repeat_with(twice).take(4);
    looks.find(|(before, after)| before == after).expect("the key goes on repeating").0
}

#[test]
fn a_key_held_through_a_switch_of_windows_repeats_neither_then_nor_on_return() {
    for layout in ["us", "ru"] {
        assert_stops_repeating(layout, |desktop, game, window, other| {
            desktop.focus(other);
            let turn = turn_at_rest(game);
            desktop.focus(&window.id);
            turn
        });
    }
}

#[test]
fn a_key_released_in_another_window_between_two_frames_does_not_stick() {
    assert_stops_repeating("us", |desktop, game, window, other| {
        window.process.signal(Signal::SIGSTOP);
        desktop.focus(other);
        desktop.xdotool(&format!("keyup {SEARCH}"));
        desktop.focus(&window.id);
        window.process.signal(Signal::SIGCONT);
        turn_at_rest(game)
    });
}
