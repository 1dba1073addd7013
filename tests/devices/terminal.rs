//! Playing in a terminal.

use std::{fs, process::Command};

use nix::sys::signal::{self, Signal};

use crate::rig::{
    game::{Game, Progress, ROOM},
    process,
    tmux::Tmux,
    watch,
};

const WALKED: Progress = Progress { x: 2, y: 1, turn: 3 };

fn walk(tmux: &Tmux) {
    tmux.shows("The Arena");
    tmux.run("send-keys Left Up 8");
    tmux.shows("Turn 3");
}

fn assert_saves_and_restores(end: impl Fn(&Tmux)) {
    let game = Game::on(ROOM);
    let tmux = Tmux::start(&game, (80, 25), "/t --tty");
    walk(&tmux);
    end(&tmux);
    assert_eq!(tmux.exit_status(), 0);
    tmux.assert_restored();
    assert_eq!(tmux.screen(), "");
    assert_eq!(game.progress(), WALKED);
}

#[test]
fn quitting_saves_and_restores_the_terminal() {
    assert_saves_and_restores(|tmux| drop(tmux.run("send-keys Q")));
}

#[test]
fn ctrl_c_saves_and_restores_the_terminal() {
    assert_saves_and_restores(|tmux| drop(tmux.run("send-keys i C-c")));
}

#[test]
fn sigterm_saves_and_restores_the_terminal() {
    assert_saves_and_restores(|tmux| signal::kill(tmux.pid(), Signal::SIGTERM).unwrap());
}

fn process_status(tmux: &Tmux) -> Option<String> {
    fs::read_to_string(format!("/proc/{}/status", tmux.pid())).ok()
}

#[test]
fn closing_the_terminal_ends_the_game_and_loses_nothing_even_if_no_signal_comes() {
    // A shell that outlives the hang-up passes no SIGHUP on.
    for prelude in ["", "trap : HUP"] {
        let game = Game::on(ROOM);
        let tmux = Tmux::start_after(prelude, &game, (80, 25), "/t --tty");
        walk(&tmux);
        tmux.run("kill-pane");
        // An orphan that nobody reaps stays behind as a zombie.
        let has_ended =
            |status: &Option<String>| status.as_ref().is_none_or(|it| it.contains("(zombie)"));
        watch("the end", || process_status(&tmux), has_ended);
        assert_eq!(game.progress(), WALKED);
    }
}

#[test]
fn after_a_stop_it_takes_the_terminal_back_and_plays_on() {
    for stop in [Signal::SIGTSTP, Signal::SIGSTOP] {
        let game = Game::on(ROOM);
        let tmux = Tmux::start(&game, (80, 25), "/t --tty");
        tmux.shows("The Arena");
        let device = tmux.run("display -p #{pane_tty}");
        let stty = |setting| process::run(Command::new("stty").args(["-F", &device, setting]));
        let raw = stty("-g");
        signal::kill(tmux.pid(), stop).unwrap();
        let is_stopped = |status: &Option<String>| status.as_ref().unwrap().contains("(stopped)");
        watch("the stop", || process_status(&tmux), is_stopped);
        assert_eq!(stty("-g") == raw, stop == Signal::SIGSTOP, "only SIGTSTP can be tidied up for");
        // As an interactive shell does.
        stty("icanon");
        signal::kill(tmux.pid(), Signal::SIGCONT).unwrap();
        watch("raw mode", || stty("-g"), |modes| *modes == raw);
        walk(&tmux);
        tmux.run("send-keys Q");
        assert_eq!(tmux.exit_status(), 0);
        tmux.assert_restored();
    }
}

#[test]
fn a_small_terminal_is_asked_to_grow_and_then_plays() {
    let game = Game::on(ROOM);
    let tmux = Tmux::start(&game, (80, 24), "/t --tty");
    tmux.shows("needs 80x25, and this terminal is 80x24");
    tmux.run("resize-window -x 100 -y 30");
    walk(&tmux);
    assert!(!tmux.screen().contains("needs"));
    tmux.run("resize-window -x 60 -y 30");
    tmux.shows("this terminal is 60x30");
}

#[test]
fn with_no_display_the_terminal_is_chosen_with_one_line_of_notice() {
    let game = Game::on(ROOM);
    let tmux = Tmux::start(&game, (80, 25), "/t");
    walk(&tmux);
    tmux.run("send-keys Q");
    assert_eq!(tmux.exit_status(), 0);
    tmux.assert_restored();
    assert_eq!(tmux.screen(), "morabis: no display, so playing in this terminal");
}

#[test]
fn a_keypad_that_was_left_in_application_mode_walks() {
    let game = Game::on(ROOM);
    let tmux = Tmux::start_after(r"printf '\033='", &game, (80, 25), "/t --tty");
    tmux.shows("The Arena");
    tmux.run("send-keys KP4 KP8 KP8");
    game.reaches(WALKED);
}

#[test]
fn backspace_may_be_sent_as_ctrl_h() {
    let game = Game::on(ROOM);
    let tmux = Tmux::start(&game, (80, 25), "dos --tty");
    tmux.shows(r"C:\>");
    tmux.run("send-keys vex C-h r");
    tmux.shows(r"C:\>ver");
}

#[test]
fn the_keys_of_the_kitty_protocol_walk_and_leave() {
    assert_saves_and_restores(|tmux| drop(tmux.run("send-keys -l \x1B[99;5u")));
    let game = Game::on(ROOM);
    let tmux = Tmux::start(&game, (80, 25), "/t --tty");
    tmux.shows("The Arena");
    // Keypad 4 with NumLock off, and keypad 8 with it on.
    tmux.run("send-keys -l \x1B[57417u\x1B[57407;129u\x1B[57407;129u");
    game.reaches(WALKED);
}

#[test]
fn a_terminal_gets_the_colours_that_it_can_show_and_a_black_surround() {
    for (terminal, black) in [
        ("TERM=xterm COLORTERM=truecolor", "[48;2;0;0;0m"),
        ("TERM=xterm-256color COLORTERM=", "[48;5;16m"),
        ("TERM=linux", "[40m"),
    ] {
        let game = Game::on(ROOM);
        let tmux = Tmux::start_after(&format!("export {terminal}"), &game, (100, 30), "/t --tty");
        tmux.shows("The Arena");
        let screen = tmux.run("capture-pane -p -e");
        let margin = screen.split(' ').next().unwrap();
        assert!(margin.contains(black), "{terminal}: {margin:?}");
        assert_eq!(screen.contains("8;2;"), black.contains("8;2;"), "{terminal}");
    }
}
