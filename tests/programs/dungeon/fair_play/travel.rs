//! Nothing automatic does what a careful player would not.

use super::*;

#[test]
fn travel_keeps_off_a_lit_line() {
    let gunner =
        monster("one", "behavior = 'still'; shoots = { damage = 25, warns = true, range = 9 }");
    let mut player = scene("", &gunner, "\n##########\n#........#\n#>..@...1#\n##########");
    player.keys("5").is_refused(">", "where the one is about to strike");
    player.is_refused("shift+left", "will not run");
    let mut player = scene("", &gunner, "\n##########\n#>.......#\n#...@...1#\n##########");
    assert_eq!((player.keys("5 >").at().1, player.hp()), (1, 100));
}

#[test]
fn no_rest_is_taken_on_a_lit_square() {
    let gunner =
        monster("one", "behavior = 'still'; shoots = { damage = 25, warns = true, range = 9 }");
    scene("venom", &gunner, "\n##########\n#@......1#\n##########")
        .keys("q a")
        .is_refused("R", "about to strike");
}

#[test]
fn a_confused_hero_neither_travels_nor_explores_nor_runs() {
    let gin = object("gin", "potion", "effects = [{ confusion = 20 }]");
    let mut player = scene("gin", &gin, "\n########\n#@....>#\n########");
    player.keys("q a");
    for keys in [">", "x", "shift+right"] {
        player.is_refused(keys, "Not while you are confused");
    }
    assert_eq!(player.keys("R >").at(), (6, 1));
}

fn by_the_pool(map: &str) -> Player {
    let eel = monster("one", "damage = 9; accuracy = 100; traits = ['swims']");
    let home = home("", &eel, &[map]);
    let source = home.read("module/module.toml");
    home.write(
        "module/module.toml",
        source.replace("1 = 'one'", "1 = { monster = 'one', terrain = 'water' }"),
    );
    home.into_player()
}

#[test]
fn travel_goes_round_the_reach_of_a_known_swimmer() {
    let mut player =
        by_the_pool("\n###########\n###www1w###\n#@.......>#\n#.........#\n###########");
    for _ in 0..8 {
        if player.at() != (9, 2) {
            player.keys(">");
        }
    }
    assert_eq!((player.at(), player.hp()), ((9, 2), 100));
}

#[test]
fn travel_says_when_the_only_way_is_within_a_swimmers_reach() {
    by_the_pool("\n###########\n###www1w###\n#@.......>#\n###########")
        .keys("5")
        .is_refused(">", "within reach of the one");
}

#[test]
fn exploring_takes_gold_that_is_underfoot_or_was_walked_over() {
    for steps in ["right right", "right right right"] {
        assert_eq!(
            arena("", "\n##########\n#@.c.+..>#\n##########")
                .keys(steps)
                .keys("x")
                .number("hero/gold"),
            7
        );
    }
}

#[test]
fn exploring_returns_to_an_object_that_travel_only_crossed() {
    let mut player = arena("", "\n########\n#@.g..>#\n########");
    assert_eq!(player.keys("> x").at(), (3, 1));
    assert_eq!(player.keys("x").at(), (6, 1));
}

#[test]
fn exploring_names_what_bars_the_way_on() {
    let map = "\n########\n#@.1+.>#\n########";
    scene("", NEEDLE, map)
        .keys("s s s s s x")
        .is_told("no way on but over a needle")
        .does_not_see("Nothing is left");
    let porter = monster("one", "attitude = 'peaceful'; behavior = 'still'");
    scene("", &porter, map).keys("x").is_told("no way on but past the one");
}
