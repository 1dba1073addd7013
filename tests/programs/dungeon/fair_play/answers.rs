//! Every key gets an answer, in good English.

use super::*;

#[test]
fn a_key_that_is_no_command_says_so_and_suspects_caps_lock() {
    let mut player = arena("", ROOM);
    player.is_refused("X", "is Caps Lock on? Small x is \"Explore\"");
    for key in ["w", "W", "O", "é", "f5", "ctrl+x", "space"] {
        player.keys("v").is_refused(key, "That key does nothing here");
    }
    arena("", "\n###\n#@#\n###").is_refused("shift+right", "no room to run");
}

#[test]
fn someone_in_view_but_too_far_to_hear_is_not_nobody() {
    arena("", "\n############\n#@........T#\n############")
        .is_refused("t right", "The trader is out of earshot");
}

#[test]
fn a_reply_stands_in_the_box_in_place_of_the_greeting() {
    let kinds = monster("one", "attitude = 'peaceful'; talk = 'chat'")
        + "[[talk]]\nid = 'chat'\ntext = 'Well met.'\nchoices = [{ text = 'News?', reply = 'None at all.', goto = 'chat' }]";
    let mut player = scene("", &kinds, "\n####\n#@1#\n####");
    let screen =
        player.keys("t right").sees("Well met.").keys("a").does_not_see("Well met.").screen();
    assert!(screen.lines().take(22).any(|row| row.contains("None at all.")), "{screen}");
}

#[test]
fn one_of_a_thing_is_not_plural() {
    let kinds = object("pick", "weapon", "powers = { digging = 9 }")
        + &object("crumb", "food", "nutrition = 1");
    scene("pick* crumb", &kinds, ROOM)
        .keys("@")
        .sees("takes 1 turn to dig")
        .keys("esc i b")
        .sees("for 1 turn.");
}
