//! A window that waits is asleep, and all that should wake it does.

use nix::sys::signal::Signal;

use crate::rig::{
    desktop::{Desktop, Window},
    game::{Game, Progress, ROOM},
    linger, watch,
};

fn falls_asleep(window: &Window) {
    let wake_ups = || {
        let before = window.process.wake_ups();
        linger();
        window.process.wake_ups().abs_diff(before)
    };
    watch("sleep", wake_ups, |count| *count == 0);
}

#[test]
fn a_key_a_click_a_new_size_and_a_signal_each_wake_the_sleeping_map() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let mut window = desktop.open(&mut game.command("/t --mute"));
    falls_asleep(&window);
    desktop.press("Right");
    game.reaches(Progress { x: 4, y: 3, turn: 1 });
    falls_asleep(&window);
    window.click(29, 10);
    game.reaches(Progress { x: 3, y: 3, turn: 2 });
    falls_asleep(&window);
    window.resize((400, 300));
    let lit = || window.photo().lit_area().map(|(across, _)| across.end);
    watch("a smaller picture", lit, |right| right.is_some_and(|right| (380..396).contains(&right)));
    falls_asleep(&window);
    window.process.signal(Signal::SIGTERM);
    assert!(window.process.wait().success());
}

#[test]
fn the_cursor_goes_on_blinking_and_nothing_else_changes() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("testcard --speed max"));
    let last_row = |photo: &crate::rig::photo::Photo| photo.light_in(photo.cell(1, 24));
    watch("the whole card", || last_row(&window.photo()), |light| *light > 0);
    let cursor = || {
        let photo = window.photo();
        (photo.light_in(photo.cell(19, 21)), photo.light_in(photo.cell(1, 21)))
    };
    let (_, letter) = cursor();
    for is_lit in [true, false, true, false] {
        watch("a blink", cursor, |seen| (seen.0 > 0, seen.1) == (is_lit, letter));
    }
}

#[test]
fn steps_that_were_sent_as_patches_leave_what_a_whole_picture_shows() {
    for options in ["", "--crt tube"] {
        let (desktop, game) = (Desktop::start(), Game::on(ROOM));
        let window = desktop.open(&mut game.command(&format!("/t --mute {options}")));
        falls_asleep(&window);
        let at_first = window.photo();
        desktop.press("Up Left Left");
        game.reaches(Progress { x: 1, y: 2, turn: 3 });
        falls_asleep(&window);
        let patched = window.photo();
        assert!(patched.0 != at_first.0, "{options}");
        desktop.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", window.id));
        watch("the same picture", || window.photo().0 == patched.0, |is_same| *is_same);
    }
}
