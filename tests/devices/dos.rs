//! The prompt in the real window, and in a terminal.

use std::fs;

use crate::rig::{
    desktop::{Desktop, Window},
    game::{Game, Progress, ROOM},
    tmux::Tmux,
    watch,
};

/// MORSETUP has a bar on the last row, where the prompt leaves the end dark.
fn fills_the_screen(window: &Window, expected: bool) {
    let is_filled = || {
        let photo = window.photo();
        photo.light_in(photo.cell(70, 24)) > 0
    };
    watch("the last row", is_filled, |is_filled| *is_filled == expected);
}

#[test]
fn a_module_is_set_up_played_and_quit_from_its_directory() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let mut window = desktop.open(&mut game.command("dos --drive . --speed max"));
    // The BIOS buffer holds fifteen, so each line waits until the last has had its effect.
    desktop.press("d colon Return");
    let prompt_has_come = |row| {
        let light = || {
            let photo = window.photo();
            photo.light_in(photo.cell(0, row))
        };
        watch("a prompt", light, |light| *light > 0);
    };
    prompt_has_come(15);
    desktop.press("c d space m o d u l e Return");
    prompt_has_come(17);
    desktop.press("M O R S E T U P Return");
    fills_the_screen(&window, true);
    desktop.press("Return");
    fills_the_screen(&window, false);
    desktop.press("M O R A B I S space slash t Return Left Up");
    game.reaches(Progress { x: 2, y: 2, turn: 2 });
    desktop.press("Q e x i t Return");
    assert!(window.process.wait().success());
}

#[test]
fn in_a_terminal_ctrl_c_breaks_off_a_command_and_no_code_of_a_file_gets_through() {
    let game = Game::on(ROOM);
    fs::write(game.path("loop.bat"), "@echo \x1b]2;seized\x07going\n@loop").unwrap();
    let tmux = Tmux::start(&game, (80, 25), "dos --drive . --tty");
    tmux.shows("C:\\>");
    tmux.run("send-keys d: Enter loop Enter");
    tmux.shows("going");
    tmux.run("send-keys C-c");
    tmux.shows("^C");
    assert!(!tmux.run("display-message -p #{pane_title}").contains("seized"));
    tmux.run("send-keys exit Enter");
    assert_eq!(tmux.exit_status(), 0);
    tmux.assert_restored();
}
