//! Options, scripts, and what is said when they are wrong.

use crate::rig::*;

#[test]
fn options_stand_on_either_side_of_a_subcommand_in_any_letter_case() {
    let home = Home::new();
    let clock = |arguments| home.state_after(arguments, "")["clock_us"].take();
    assert_eq!(clock("--speed 4,77 testcard"), clock("testcard --speed 4.77MHz"));
    assert_ne!(clock("--speed 4,77 testcard"), clock("testcard"));
    assert_eq!(home.state_after("testcard", "")["program"], "testcard");
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cure() {
    for (arguments, saying) in [
        ("--speed 9", "4.77mhz, 8mhz, 12mhz, max"),
        ("--window 5", "1280x960"),
        ("--seed x", "--seed"),
        ("setpu", "did you mean `setup`?"),
        ("--wav a.wav", "needs --script"),
        ("--adapter \u{1b}[2J", "mda, cga"),
    ] {
        let ran = Home::new().run(arguments);
        ran.failed(2, saying);
        assert!(!ran.err.contains('\u{1b}'));
    }
}

#[test]
fn a_failure_exits_with_1_and_names_the_cause() {
    let home = Home::new();
    home.write("notes.txt", "not a font");
    home.run("--module tutoral").failed(1, "did you mean `tutorial`?");
    home.run("--module notes.txt").failed(1, "neither a folder");
    home.run("--script nowhere").failed(1, "cannot read the script nowhere");
    home.run_script("--font notes.txt", "").failed(1, "not a TrueType");
    home.run("--tty").failed(1, "needs a terminal");
}

#[test]
fn another_seed_than_the_saved_games_is_refused() {
    let home = Home::new();
    home.state_after("/t --seed 1", "key 5");
    home.run_script("/t --seed 2", "").failed(1, "morsetup");
    assert_eq!(home.state_after("/t --seed 1", "")["turn"], 1);
}

#[test]
fn a_mistake_in_a_script_is_reported_with_its_line_and_the_play_before_it_is_kept() {
    let home = Home::new();
    home.run_script("/t", "# a comment\nkey 5\n\nkey sideways").failed(1, "line 4");
    home.run_script("/t", "sate").failed(1, "did you mean `state`?");
    assert_eq!(home.state_after("/t", "")["turn"], 1);
}

#[test]
fn a_script_as_notepad_saves_it_runs_like_a_clean_one() {
    assert_eq!(Home::new().state_after("/t", "\u{feff}KEY kp5\r\n\r\nkey 5\r")["turn"], 2);
}

#[test]
fn the_welcome_screen_states_the_goal_and_leads_to_the_game_and_the_tutorial() {
    let home = Home::new();
    let mut player = home.start("");
    assert_eq!(player.sees("level 25").state().get("status"), None);
    player
        .keys("t")
        .sees("Walking and fighting")
        .keys("esc w t")
        .keys("enter")
        .sees("Three hundred years");
    assert_eq!(player.keys("5").turn(), 1);
}

#[test]
fn help_has_examples_and_completion_knows_the_commands_and_their_values() {
    let home = Home::new();
    assert!(home.run("--help").succeeded().contains("Examples:"));
    home.write("morabis.bash", home.run("completions bash").succeeded());
    let complete = |words: &str| {
        let script = format!(
            "source morabis.bash; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _morabis morabis ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        Ran::from(
            std::process::Command::new("bash")
                .current_dir(home.path(""))
                .args(["-c", &script])
                .output()
                .unwrap(),
        )
        .succeeded()
    };
    assert_eq!([complete("morabis nu"), complete("morabis --adapter v")], ["numbers\n", "vga\n"]);
}

#[test]
fn the_dos_switch_for_help_works_everywhere() {
    let home = Home::new();
    for command in ["", "/t", "maze", "mc", "mc build"] {
        let help = |switch| home.run(&format!("{command} {switch}")).succeeded();
        assert_eq!(help("/?"), help("--help"));
    }
    assert!(home.morsetup("/?").succeeded().contains("--ironman"));
}

#[test]
fn a_score_table_that_cannot_be_read_is_named_and_hides_no_other() {
    for bad in ["data/other/scores.dat", "data/INVMAZE.SCR"] {
        let home = Home::new();
        home.state_after("numbers --seed 1", "key ctrl+n 2 5 enter");
        std::fs::create_dir_all(home.path(bad)).unwrap();
        let ran = home.run("scores");
        ran.failed(1, bad);
        assert!(ran.out.contains("Won 1 of 1"), "{bad}");
    }
}
