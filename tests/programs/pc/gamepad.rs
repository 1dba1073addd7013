//! Play with nothing but a pad.

use crate::rig::*;

#[test]
fn pad_presses_alone_go_from_the_welcome_screen_to_the_tutorials_victory() {
    let script = include_str!("../../fixtures/tutorial-pad.txt");
    assert!(script.lines().all(|line| line.starts_with("pad ") || line.starts_with('#')));
    let home = Home::new();
    home.morsetup("--module tutorial --seed 1").succeeded();
    assert_eq!(home.state_after("--module tutorial", script)["status"], "won");
}

#[test]
fn every_command_can_be_reached_by_pad_and_does_what_its_key_does() {
    let keys = "a g e i t q r z E s D d c l L 5 R G x > < @ \\ m v ? S";
    let start = || arena("bread tonic blink wand", ROOM);
    for (row, key) in keys.split(' ').enumerate() {
        let (mut by_key, mut by_pad) = (start(), start());
        by_key.keys(key);
        // The last input is a key for both, so that both show the same hints.
        by_pad.pad(&format!("select {}south", "down ".repeat(row))).keys("f2 esc");
        match key {
            "?" => assert!(by_pad.screen().contains("Gamepad")),
            _ => assert_eq!(by_pad.screen(), by_key.screen(), "{key}"),
        }
        assert_ne!(by_key.screen(), start().screen(), "{key}");
    }
    let mut player = start();
    player.pad("select up south").exits();
}

#[test]
fn south_does_the_fitting_thing() {
    let mut player =
        Home::with_module(&drawn("", &["\n######\n#@g>.#\n######", "\n#####\n#<.T#\n#####"]))
            .into_player();
    assert_eq!(player.pad("right south").pack(), "gem");
    assert_eq!(player.pad("right south").number("depth"), 2);
    player.pad("south").sees("Fine day for it.");
}

#[test]
fn a_ring_goes_on_and_a_name_is_typed_on_the_screens_keyboard() {
    let mut player = arena("band", ROOM);
    player
        .pad("north south down south")
        .sees("left hand")
        .pad("south up south")
        .pad("right south left south start");
    assert_eq!(player.state()["pack"][0]["name"], "ring of strength \"ba\"");
}

#[test]
fn hints_follow_the_device_last_used() {
    arena("", ROOM).pad("east").sees("Select Commands").keys("5").sees("Enter Commands");
}

#[test]
fn holding_lb_allows_only_diagonals() {
    let mut player = arena("", ROOM);
    assert_eq!(player.pad("lb+up").at(), (4, 3));
    assert_eq!(player.pad("lb+up+left").at(), (3, 2));
}

const SETTINGS: &str = "data/settings.toml";

#[test]
fn every_button_can_stand_for_a_key() {
    for button in "south east west north lb rb select start".split(' ') {
        let home = Home::new();
        home.write(SETTINGS, format!("[pad]\n{button} = 'f2'"));
        home.start("testcard").pad(button).sees("MACHINE SET-UP");
    }
}

fn learning(home: &Home) -> Player {
    let mut player = home.start("testcard");
    player.keys("f2 end enter").sees("Press (A)");
    player
}

#[test]
fn buttons_with_no_names_go_by_their_order() {
    let (mut by_name, mut by_number) = (arena("bread", ROOM), arena("bread", ROOM));
    by_name.pad("east lb+up north east select");
    by_number.pad("button2 button5+up button4 button2 button7");
    assert_eq!(by_number.screen(), by_name.screen());
}

#[test]
fn buttons_learned_under_f2_work_at_once_and_at_the_next_start() {
    let home = Home::new();
    let mut player = learning(&home);
    player.pad("button3 button3").sees("That one is (A).");
    player.pad("button2 button4 button1 right button9 left button12 right right");
    player.does_not_see("Press").pad("button3").sees("Press (A)");
    let stored =
        "[pad]\nbutton3 = \"south\"\nbutton4 = \"west\"\nbutton1 = \"north\"\nbutton12 = \"rb\"\n";
    assert!(home.read(SETTINGS).ends_with(stored), "{}", home.read(SETTINGS));
    player.finish();
    home.start("testcard").keys("f2 end").pad("button3").sees("Press (A)");
}

#[test]
fn learning_changes_only_the_lines_that_it_must_and_none_if_it_is_cancelled() {
    for mine in [
        "[Pad]\nButton3 = \"lb\" # sticky\nnorth = \"R\"\n",
        "pad = { Button3 = \"lb\", north = \"R\" }\n",
    ] {
        let home = Home::new();
        home.write(SETTINGS, mine);
        let mut player = learning(&home);
        player.pad("button3").keys("esc").does_not_see("Press");
        assert_eq!(home.read(SETTINGS), mine);
        player
            .keys("enter")
            .pad("button3 east west north lb rb select start")
            .does_not_see("Press");
        assert_eq!(home.read(SETTINGS), mine.replace("lb", "south"));
    }
}
