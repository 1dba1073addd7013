//! The data folder `2`, which the second release wrote. Its `expected/` holds what that release
//! printed of it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::home_of_release;
use crate::{
    rig::*,
    small_games::numbers::{RED, colour_at},
};

fn home() -> Home {
    let home = home_of_release("2");
    // The release wrote whole paths, which a fixture cannot know.
    let root = dunce::canonicalize(home.path("data")).unwrap();
    for id in ["everything", "pit", "pit.2"] {
        let name = format!("data/module-{id}/origins.json");
        let origins: BTreeMap<String, u64> = serde_json::from_str(&home.read(&name)).unwrap();
        let whole = origins.into_iter().map(|(path, number)| (root.join(native(&path)), number));
        home.write(&name, serde_json::to_string(&BTreeMap::from_iter(whole)).unwrap());
    }
    home
}

#[track_caller]
fn assert_state(home: &Home, player: &mut Player, expected: &str) {
    let then: Value =
        serde_json::from_str(&home.read(&format!("data/expected/{expected}"))).unwrap();
    let now = player.state();
    for (key, value) in then.as_object().unwrap() {
        assert_eq!(now[key], *value, "{key}");
    }
}

#[test]
fn a_second_edition_game_opens_with_its_debt_facts_allies_perks_and_habits() {
    let home = home();
    let mut player = home.start("/t");
    assert_state(&home, &mut player, "mrbs1.json");
    assert_eq!(player.sees("the Gleaner").screen().matches("your ally").count(), 2);
    player.sees("fishbone knife of").sees("riot [+13 +7]").sees("The dark-born child wakes.");
    player.keys("@").sees("Canary").sees("Pickings").keys("esc");
    player.keys("\\").sees("You owe 1145").sees("None will come for 1 more level");
    player.sees("pawned eleven pens").sees("A letter that withdraws").sees("Bring the Steamer");
    player.keys("pgdn").sees("Wants his expenses").sees("Ruled out: Gran").keys("esc");
    player.keys("w").sees("[x] Weapon").sees("[ ] Armor").keys("esc");
    player.keys("o").sees("are shaded");
}

#[test]
fn that_game_plays_on_as_if_it_had_never_been_stored_and_ends_with_its_whole_story() {
    let home = home();
    let mut player = home.start("/t --speed max");
    assert_state(&home, player.send(&home.read("data/expected/mrbs1-next.txt")), "mrbs1-next.json");
    while player.status() == "playing" {
        player.keys(&"5 y ".repeat(100));
    }
    player.finish();
    let text = home.read("data/mrbs1/runs/run-3.txt");
    for part in [
        "Level 2   Took the perk Canary. Borrowed 346 for a quilted jerkin",
        "Level 8   Lost the absconder. Was joined by the Gleaner.",
        "Borrowed 782, was charged 235 in interest",
        "Goathide coat of the eel [+8]",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

#[test]
fn every_score_table_reads_as_it_did() {
    let home = home();
    assert_eq!(home.run("scores").succeeded(), home.read("data/expected/scores.txt"));
}

#[test]
fn the_shelf_finds_the_games_of_a_compiled_module_a_folder_and_a_zip() {
    let home = home();
    let shelf = home.start("/t").keys("esc w o").screen();
    for (title, progress) in
        [("everything", "level 2"), ("The Pit", "level 1"), ("The Other Pit", "level 1")]
    {
        assert!(shelf.lines().any(|row| row.contains(title) && row.contains(progress)), "{shelf}");
    }
    let mut player = home.start("--module data/modules/everything.mrb");
    player.sees("░▒▓ ALL SORTS ▓▒░").sees("Nobody").keys("p").does_not_see("source");
    assert_state(&home, &mut player, "everything.json");
}

#[test]
fn a_game_is_found_by_its_origin_with_its_checkpoint_and_the_games_that_it_replaced() {
    let home = home();
    let mut player = home.start("--module data/modules/pit");
    player.keys("b").sees("Won: Victory, level 1, rank 1, turn 5, seed B2");
    assert_eq!(player.click("turn 3, seed B1").turn(), 3);
    assert_eq!(player.keys("left").sees("run-3.txt").keys("g").turn(), 1);
    player.finish();

    let home = self::home();
    home.write("data/modules/pit/module.toml", "found by its origin");
    let mut player = home.start("/t --module data/modules/pit");
    assert_eq!(player.sees("gone or has errors").turn(), 5);
    assert_eq!(player.keys("left g").turn(), 3);
}

#[test]
fn an_ironman_goes_on_and_the_ending_that_waited_beside_it_is_scored_once() {
    let home = home();
    for _ in 0..2 {
        let mut player = home.start("/t --module data/modules/other.zip");
        assert_eq!(player.keys("@").sees("final").turn(), 7);
        assert_eq!(home.run("scores").succeeded().matches("B4        0  won").count(), 1);
    }
}

#[test]
fn the_mazes_open_with_their_history_and_the_score_that_was_owed() {
    let home = home();
    let mut player = home.start("maze");
    player.keys("c").sees("400    8x5     17      0      0          3  2026-12-30  Old Vole");
    let walk = |player: &mut Player| {
        ["width", "height", "seed", "walker/x", "walker/y", "steps", "bumps"]
            .map(|key| player.number(key))
    };
    assert_eq!(walk(player.keys("esc p")), [12, 14, 5, 2, 3, 9, 6]);
    assert_eq!(walk(player.keys("o y")), [12, 14, 5, 1, 1, 6, 3]);
    player.keys("s").finish();
    assert_eq!(home.read("data/INVMAZE.INI"), home.read("data/INVMAZE.BAK"));
    // One was given up, and the other has had two hints and a step.
    home.start("maze --size 7x5 --seed 2").sees("Practice");
    let mut player = home.start("maze --size 5x5 --seed 4");
    player.keys("down right up right down down down down right right");
    player.sees("You score 196").sees("Your name Old Vole");
}

#[test]
fn winnumbers_keeps_its_looks_and_the_numbers_that_it_has_dealt() {
    let home = home();
    // They would change the colours and the font.
    home.write("data/settings.toml", "");
    let mut player = home.start("numbers --seed 1");
    assert_eq!(colour_at(&mut player, 1, 2), [0, 0xAA, 0]);
    player.sees("Won 1 of 2").keys("ctrl+n █").sees("does not count");
    assert_eq!([43, 47].map(|x| colour_at(&mut player, x, 7)), [[0, 0, 0xAA], [0xFF; 3]]);
    // After the second picture comes the third, which a file replaces.
    assert_eq!(colour_at(player.keys("alt+b"), 1, 2), RED);
}

#[test]
fn every_setting_and_binding_holds() {
    let home = home();
    let mut player = home.start("");
    assert_eq!(player.state()["program"], "dos");
    let rows = "8 MHz|VGA|IBM 5153|. Black|Amber|snow ........ Off|lines ...... On|7 of 10|Slow|Tube|\
                Brightness ...... 6|Contrast ........ 4|bars.f08|screen ..... On|960x720|scaling . On|\
                sound ...... Off|test ....... Off";
    player.keys("f2");
    for row in rows.split('|') {
        player.sees(row);
    }
    let mut player = home.start("/t --module data/modules/pit");
    player.pad("lb").sees("Hit points").pad("east button1").sees("Pack: weight").keys("esc");
    assert_eq!(player.keys("h").status(), "dead");
}
