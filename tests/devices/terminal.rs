//! Playing in a terminal.

use std::fs;

use nix::sys::signal::{self, Signal};

use crate::rig::{
    game::{Game, Progress, ROOM},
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

#[test]
fn closing_the_terminal_ends_the_game_and_loses_nothing() {
    let game = Game::on(ROOM);
    let tmux = Tmux::start(&game, (80, 25), "/t --tty");
    walk(&tmux);
    tmux.run("kill-pane");
    // An orphan that nobody reaps stays behind as a zombie.
    let status = || fs::read_to_string(format!("/proc/{}/status", tmux.pid())).ok();
    watch("the end", status, |status| status.as_ref().is_none_or(|it| it.contains("(zombie)")));
    assert_eq!(game.progress(), WALKED);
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
