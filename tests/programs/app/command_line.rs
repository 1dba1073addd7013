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
fn the_help_of_a_command_lists_only_the_options_that_it_heeds() {
    let home = Home::new();
    let probes =
        "--module --seed --edition --hero --daily --data-dir --no-title --speed --tty --wav";
    for (command, heeded) in [
        ("", probes),
        ("setup", "--module --seed --edition --hero --data-dir"),
        ("dos", "--module --seed --edition --hero --data-dir --speed --tty --wav"),
        ("maze", "--seed --data-dir --speed --tty --wav"),
        ("numbers", "--seed --data-dir --speed --tty --wav"),
        ("testcard", "--data-dir --speed --tty --wav"),
        ("dump", "--module --seed --edition --daily"),
        ("bot", "--module --seed --edition --hero"),
        ("scores", "--data-dir"),
        ("completions", ""),
        ("mc", ""),
        ("mc check", ""),
        ("mc map", "--seed --edition"),
        ("mc try", "--seed --edition --hero --data-dir --speed --tty --wav"),
    ] {
        let help = home.run(&format!("{command} --help")).succeeded();
        let is_listed =
            |option: &&str| help.lines().any(|line| line.split_whitespace().next() == Some(option));
        assert_eq!(
            Vec::from_iter(probes.split(' ').filter(is_listed)).join(" "),
            heeded,
            "{command}"
        );
        assert_eq!(home.run(&format!("help {command}")).succeeded(), help);
        assert_eq!(help.contains("Examples:"), command.is_empty());
    }
}

#[test]
fn an_option_that_a_command_does_not_list_is_still_accepted() {
    let home = Home::new();
    let plain = home.run("scores").succeeded();
    assert_eq!(home.run("--mono scores --seed 3 --crt tube --no-title").succeeded(), plain);
    assert!(home.run("mc new cave -V").succeeded().starts_with("Morabis "));
}

#[cfg(unix)]
#[test]
fn completion_knows_the_commands_and_their_values() {
    let home = Home::new();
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
        ran.failed(1, &native(bad));
        assert!(ran.out.contains("Won 1 of 1"), "{bad}");
    }
}
