use super::*;

#[test]
fn morsetup_digs_25_levels_ahead_of_play_and_replaces_the_previous_game() {
    let home = Home::new();
    assert!(home.morsetup("--seed 1").succeeded().contains("level 25 of 25"));
    assert_eq!(home.state_after("/t", "key 5 5")["turn"], 2);
    home.morsetup("--seed 2").failed(1, "--yes");
    assert_eq!(home.state_after("/t", "")["turn"], 2);
    assert!(home.morsetup("--seed 2 --yes").succeeded().contains("kept in"));
    assert_eq!(home.state_after("/t --seed 2", "")["turn"], 0);
    std::fs::copy(
        home.path("data/mrbs1/replaced-1/current.sav"),
        home.path("data/mrbs1/current.sav"),
    )
    .unwrap();
    assert_eq!(home.state_after("/t --seed 1", "")["turn"], 2);
}

#[test]
fn the_games_of_different_modules_never_mix() {
    let home = Home::new();
    home.write("mine/module.toml", drawn("", &[ROOM]).replace("'test'", "'mrbs1'"));
    let modules = ["mrbs1", "tutorial", "mine"];
    for (turns, module) in (1..).zip(modules) {
        home.state_after(&format!("/t --module {module}"), &"key 5\n".repeat(turns));
    }
    assert_eq!(
        modules.map(|module| home.state_after(&format!("/t --module {module}"), "")["turn"].take()),
        [1, 2, 3]
    );
}

#[test]
fn slash_v_shows_the_version_and_slash_t_skips_the_welcome_in_lower_case_only() {
    let home = Home::new();
    assert!(
        home.run("/v").succeeded().contains(&format!("{}, built 2", env!("CARGO_PKG_VERSION")))
    );
    assert!(!home.path("data").exists());
    home.start("").sees("Michael S. Hoenie");
    for switches in ["/t", "/t /t", "--no-title"] {
        home.start(switches).sees("Level 1");
    }
    home.run("/T").failed(2, "lower case");
    home.run("/V").failed(2, "lower case");
}

#[test]
fn capitals_are_other_commands_than_small_letters() {
    let mut player = arena("bread tonic", ROOM);
    for (key, shows) in
        [("d", "Drop what?"), ("D", "Dig which way"), ("E", "Eat what?"), ("q", "Quaff what?")]
    {
        player.keys(key).sees(shows).keys("esc");
    }
    player.keys("e").sees("no stairs").keys("s").sees("You search").keys("S").sees("Saved.");
    player.keys("Q");
    player.exits();
}

#[test]
fn after_quitting_the_next_start_is_exactly_there() {
    let home = Home::new();
    let mut player = home.start("/t --seed 5");
    let (digest, map) = (player.keys("x x x").digest(), player.screen());
    player.keys("Q").finish();
    let mut player = home.start("/t");
    assert_eq!(player.digest(), digest);
    assert!(player.screen().lines().take(22).eq(map.lines().take(22)));
}

const DEATH_TRAP: &str = "\n######\n#@..O#\n######";

#[test]
fn after_a_death_the_last_save_can_be_gone_back_to() {
    let home = Home::with_module(&drawn("", &[DEATH_TRAP]));
    let mut player = home.start("/t");
    let saved = player.keys("right S").digest();
    assert_eq!(player.keys("right 5 5").state()["status"], "dead");
    player.sees("killed by an ogre").finish();
    let mut player = home.start("/t");
    assert_eq!(player.keys("g").digest(), saved);
    player.keys("right 5 5").sees("Restores: 1").finish();
    assert_eq!(home.run("scores").succeeded().matches("killed by an ogre").count(), 2);
    assert!(home.read("data/module-test/runs/run-1.txt").contains("The ogre hits you for 45."));
}

#[test]
fn an_ironman_has_no_way_back() {
    let home = Home::with_module(&drawn("", &[DEATH_TRAP]));
    home.morsetup("--ironman").succeeded();
    home.start("/t").keys("right S right 5 5").sees("ironman").does_not_see("Go back");
    assert_eq!(home.state_after("/t", "key g")["status"], "dead");
}

#[test]
fn v_toggles_the_volume_which_is_on_at_every_start() {
    let home = Home::new();
    assert_eq!(home.state_after("/t", "key v")["sound"], false);
    assert_eq!(home.state_after("/t", "")["sound"], true);
    assert_eq!(home.state_after("/t --mute", "key v")["sound"], true);
}

#[test]
fn monsters_and_objects_appear_as_play_goes_on_where_the_level_says_so() {
    let source = drawn("hp = 9000", &[ROOM]);
    for (more, appear) in [("", false), ("spawns = true", true)] {
        let state = Home::with_module(&format!("{source}{more}"))
            .state_after("/t --speed max", &"key 5\n".repeat(701));
        assert_eq!(
            ["monsters", "objects"].map(|list| state[list] != serde_json::json!([])),
            [appear; 2]
        );
    }
}

#[test]
fn mono_shows_the_same_map_and_words_as_colour_but_for_its_own_terrain() {
    let screens = ["--adapter ega", "--mono"].map(|adapter| {
        let screen = Home::new().start(&format!("/t --seed 3 {adapter}")).keys("x x x x x x").screen();
        screen.replace(['∙', '▒'], "·").replace('π', "'").replace('◘', "■").replace('☺', "☻")
    });
    assert_eq!(screens[0], screens[1]);
    assert!(screens[1].contains('☻'));
}
