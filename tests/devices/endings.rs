//! Being shut down from outside, and starting without devices.

use std::process::Stdio;

use nix::sys::signal::Signal;

use crate::rig::{
    desktop::{Desktop, Window},
    game::{Game, Progress, ROOM},
    linger,
    process::Process,
};

fn assert_loses_nothing(end: impl Fn(&Desktop, &Window)) {
    let desktop = Desktop::start();
    // On the map, in the pack, and half way through a name.
    for dialog in ["", "i", "c a x"] {
        let game = Game::on(ROOM);
        let mut window = desktop.open(&mut game.command("/t --mute"));
        desktop.press(&format!("Left Up Up {dialog} F12"));
        game.screenshot();
        end(&desktop, &window);
        assert!(window.process.wait().success(), "{dialog}");
        assert_eq!(game.stderr(), "");
        assert_eq!(game.progress(), Progress { x: 2, y: 1, turn: 3 }, "{dialog}");
    }
}

#[test]
fn closing_the_window_loses_nothing() {
    assert_loses_nothing(|desktop, _| desktop.press("alt+F4"));
}

#[test]
fn sigterm_loses_nothing() {
    assert_loses_nothing(|_, window| window.process.signal(Signal::SIGTERM));
}

#[test]
fn sighup_loses_nothing() {
    assert_loses_nothing(|_, window| window.process.signal(Signal::SIGHUP));
}

#[test]
fn with_no_sound_card_it_plays_and_says_so_once() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("/t"));
    // Long enough for the game to look for a card a second time.
    for _ in 0..3 {
        desktop.press("s");
        linger();
    }
    window.quit();
    assert_eq!(game.progress().turn, 3);
    assert_eq!(game.stderr(), "morabis: no sound device; playing silently\n");
}

#[test]
fn with_no_display_and_no_terminal_it_fails_and_names_the_cure() {
    let game = Game::on(ROOM);
    let status = Process::start(game.command("/t").stdout(Stdio::null())).wait();
    assert_eq!(status.code(), Some(1));
    let message = game.stderr();
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(["no display", "no terminal", "--script"].iter().all(|part| message.contains(part)));
}

#[test]
fn an_input_method_that_is_not_running_stops_neither_the_window_nor_its_keys() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(game.command("/t --mute").env("XMODIFIERS", "@im=ibus"));
    desktop.press("Left Up s");
    window.quit();
    assert_eq!(game.progress(), Progress { x: 2, y: 2, turn: 3 });
}

#[test]
fn a_display_with_too_few_colours_is_refused_with_the_cause() {
    for bits in [8, 16] {
        let (desktop, game) = (Desktop::with_colour_bits(bits), Game::on(ROOM));
        let mut command = game.command("/t");
        let status =
            Process::start(command.env("DISPLAY", desktop.display()).stdout(Stdio::null())).wait();
        assert_eq!(status.code(), Some(1));
        assert!(game.stderr().contains(&format!("{bits}-bit colour")), "{}", game.stderr());
    }
}

#[test]
fn losing_the_display_ends_by_the_way_that_saves() {
    let desktop = Desktop::start();
    // Now and then it happens in the middle of a call, and Xlib ends the process itself.
    let ends_in_order = |_| {
        let game = Game::on(ROOM);
        let mut window = desktop.open(&mut game.command("/t --mute"));
        desktop.press("Left Up Up F12");
        game.screenshot();
        desktop.xdotool(&format!("windowkill {}", window.id));
        assert_eq!(window.process.wait().code(), Some(1));
        game.stderr().contains("the connection to the display was lost")
            && game.progress() == Progress { x: 2, y: 1, turn: 3 }
    };
    assert!((0..10).any(ends_in_order));
}
