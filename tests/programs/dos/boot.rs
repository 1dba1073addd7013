//! Power-on, and where quitting leads.

use crate::rig::*;

fn millis_to_the_prompt(home: &Home, arguments: &str) -> i64 {
    home.start(arguments).number("clock_us") / 1000
}

#[test]
fn the_self_test_shows_the_machine_as_it_is_set() {
    let home = Home::new();
    let mut player = home.start("dos --speed 4.77 --mono");
    player.sees("8088").sees("MDA").sees("640 K OK").sees("No pad").sees("Starting DOS...");
    assert_eq!(player.last_row(), r"C:\>");
}

#[test]
fn the_self_test_takes_under_two_seconds_and_a_setting_turns_it_off() {
    let (home, without) = (Home::new(), Home::new());
    without.write("data/settings.toml", "self_test = false");
    for speed in ["4.77", "max"] {
        let arguments = format!("dos --speed {speed}");
        let millis =
            millis_to_the_prompt(&home, &arguments) - millis_to_the_prompt(&without, &arguments);
        assert!((1000..2000).contains(&millis), "{speed}: {millis}");
    }
    without.start("dos").does_not_see("640 K");
}

#[test]
fn a_setting_takes_plain_morabis_to_the_prompt_and_no_other_command_line() {
    let home = Home::new();
    home.write("data/settings.toml", "start = 'DOS'");
    for (arguments, program) in
        [("", "dos"), ("--mono", "dos"), ("/t", "morabis"), ("mrbs2", "morabis"), ("maze", "maze")]
    {
        assert_eq!(home.state_after(arguments, "")["program"], program, "{arguments}");
    }
}

#[test]
fn quit_leads_to_the_host_unless_the_game_was_started_at_the_prompt() {
    let home = Home::new();
    assert_eq!(home.run_script("", "key q\nstate").succeeded(), "");
    let mut player = home.start("");
    assert_eq!(player.keys("x").program(), "dos");
    for _ in 0..2 {
        assert_eq!(player.enter("MORABIS").program(), "morabis");
        assert_eq!(player.keys("q").program(), "dos");
    }
    assert_eq!(
        player.enter("MORABIS").keys("x").enter("EXIT").child.wait().unwrap().code(),
        Some(0)
    );
}

#[test]
fn closing_the_window_on_a_game_that_dos_started_saves_it() {
    let home = Home::new();
    let played = home.state_after("dos", "type morabis /t\nkey enter s s s");
    assert_eq!(played["turn"], 3);
    assert_eq!(home.state_after("/t", "")["digest"], played["digest"]);
}

#[test]
fn a_drive_that_is_not_a_folder_is_refused_by_name() {
    let home = Home::new();
    home.write("file", "");
    home.run_script("dos --drive file", "").failed(1, "it is a file");
    home.run_script("dos --drive gone", "").failed(1, "cannot use gone as drive D:");
}
