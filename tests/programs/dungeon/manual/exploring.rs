use serde_json::json;

use super::*;

#[test]
fn the_keypad_the_cursor_keys_and_the_digits_move_in_eight_directions_and_5_passes() {
    let mut player = arena("", ROOM);
    let ways = [
        (7, "home"),
        (8, "up"),
        (9, "pgup"),
        (4, "left"),
        (6, "right"),
        (1, "end"),
        (2, "down"),
        (3, "pgdn"),
    ];
    for (digit, name) in ways {
        for key in [format!("kp{digit}"), digit.to_string(), name.to_owned()] {
            assert_eq!(player.keys(&key).at(), (3 + (digit - 1) % 3, 4 - (digit - 1) / 3), "{key}");
            player.keys(&format!("kp{}", 10 - digit));
        }
    }
    assert_eq!((player.keys("kp5 5").at(), player.turn()), ((4, 3), 50));
}

#[test]
fn what_is_out_of_sight_is_unknown_and_what_was_seen_is_remembered_without_its_monsters() {
    let mut player = arena("", "\n##########\n#@.+..g.P#\n#..#######\n#..#######\n##########");
    player.does_not_see("$").keys("right right").sees("$").sees("p post");
    player.keys("left down down").sees("$").does_not_see("p post");
}

#[test]
fn e_takes_the_stairs_you_stand_on_and_levels_stay_as_you_left_them() {
    let maps = ["\n#####\n#@>.#\n#####", "\n#####\n#.<.#\n#####"];
    let mut player = Home::with_module(&drawn(&packed("gem"), &maps)).into_player();
    player.keys("d a").is_refused("e", "no stairs");
    assert_eq!(player.keys("right e").number("depth"), 2);
    assert_eq!(player.state()["objects"], json!([]));
    assert_eq!((player.keys("e").number("depth"), player.at()), (1, (2, 1)));
    assert_eq!(player.state()["objects"], json!([{ "id": "gem", "x": 1, "y": 1 }]));
}

#[test]
fn digging_underfoot_finds_what_was_buried_there_and_nothing_elsewhere() {
    let mut player = arena("", "\n####\n#@b#\n####");
    player.keys("D 5").sees("only more floor").keys("right").is_refused("g", "nothing here");
    assert_eq!(player.keys("D kp5").sees("You dig up a gem").keys("g").pack(), "gem");
}

#[test]
fn digging_goes_slowly_through_a_wall_but_never_off_the_map() {
    let mut player = arena("", "\n#####\n#@#.#\n#####");
    player.is_refused("D up", "bedrock");
    assert!(player.keys("D right").turn() > 3);
    assert_eq!(player.keys("right right").at(), (3, 1));
}

#[test]
fn l_describes_what_is_there_or_the_first_thing_seen_along_the_line() {
    let mut player = arena("sword*", "\n#########\n#g@...O.#\n#########");
    player.is_refused("l left", "A gem. It winks.");
    player.is_refused("l right", "You need 7 hits");
    player.sees("3 hits.");
    player.is_refused("l up", "A wall.");
}

#[test]
fn searching_finds_hidden_doors_and_objects_and_the_monsters_that_wait_behind() {
    let mut player = arena("", "\n#######\n#h@=W.#\n#######");
    player.is_refused("right", "cannot walk into a wall");
    player.does_not_see("wolf").does_not_see("gem").keys("s s s s s").sees("$ gem");
    player.keys("right").sees("wolf");
}

#[test]
fn searching_is_better_with_dexterity() {
    let finds = |dexterity: i32| {
        let source = drawn(&format!("dexterity = {dexterity}"), &["\n#####\n#@=.#\n#####"]);
        let is_found = |seed: &u32| {
            Home::with_module(&source).state_after(&format!("/t --seed {seed}"), "key s right")["hero"]
                ["x"]
                == 2
        };
        (1..=40).filter(is_found).count()
    };
    let (clumsy, deft) = (finds(3), finds(25));
    assert!(clumsy < 13 && deft > 25, "{clumsy} {deft}");
}
