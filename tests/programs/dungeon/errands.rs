//! The bot in modules that the plain way down does not win.

use serde_json::{Value, json};

use super::{gatehouse::GATEHOUSE, main_game::bot};
use crate::rig::*;

const KINDS: &str = r#"
edition = 2
id = "errands"
object = [{ id = "key", name = "key", class = "treasure" }]
secret = [{ id = "word", text = "The word is Swordfish." }]
[[family]]
id = "folk"
hp = 50
attitude = "peaceful"
behavior = "still"
"#;

/// `levels` has a map and the inside of a legend for each depth.
fn module(tables: &str, levels: &[(&str, &str)]) -> Home {
    let level = |(depth, (map, legend)): (u8, &(&str, &str))| {
        let wall = "#".repeat(map.lines().next().unwrap().len());
        let map = format!("{wall}\n{map}\n{wall}");
        format!("[[level]]\ndepth = {depth}\nmap = '''\n{map}\n'''\nlegend = {{ {legend} }}\n")
    };
    Home::with_module(&format!(
        "{KINDS}{tables}\n{}",
        String::from_iter((1..).zip(levels).map(level))
    ))
}

fn person(id: &str, choices: &str) -> String {
    format!(
        "[[monster]]\nid = '{id}'\nname = '{id}'\nfamily = 'folk'\ntalk = '{id}'\n{}",
        talk(id, choices)
    )
}

fn talk(id: &str, choices: &str) -> String {
    format!("[[talk]]\nid = '{id}'\ntext = 'Well?'\nchoices = [{choices}]\n")
}

/// By each of its builds, and again by its keys.
#[track_caller]
fn assert_is_won(home: &Home) -> Value {
    let mut report = bot(home, "--seeds 1..3 --emit-script win.txt");
    assert_eq!(report["wins"], 3, "{report}");
    let end = home.state_after("/t --seed 1", &home.read("win.txt"));
    assert_eq!((&end["status"], &end["turn"]), (&json!("won"), &report["runs"][0]["turns"]));
    report["runs"][0].take()
}

#[test]
fn it_pulls_a_lever_twice_fetches_a_key_from_a_branch_and_is_out_in_time() {
    assert_eq!(assert_is_won(&Home::with_module(GATEHOUSE))["stuck"], Value::Null);
}

#[test]
fn it_takes_what_one_person_gives_to_another() {
    let people = person("porter", "{ text = 'Here.', takes = 'key', effects = ['leave'] }")
        + &person("smith", "{ text = 'Yes.', once = true, effects = [{ give = 'key' }] }");
    assert_is_won(&module(&people, &[("#s@..p.>#", "s = 'smith', p = 'porter'")]));
}

#[test]
fn it_goes_back_a_level_for_a_choice_deep_in_a_talk_and_types_the_word_that_it_learns() {
    let tables = person("sage", "{ text = 'Bye.' }, { text = 'Go on.', goto = 'more' }")
        + &talk(
            "more",
            "{ text = 'Enough.' }, { text = 'Tell.', needs = { has = 'key' }, effects = [{ learn = 'word' }] }",
        )
        + &person("porter", "{ text = 'Say it.', answers = ['swordfish'], effects = ['leave'] }");
    let levels = [("#s@..>#", "s = 'sage'"), ("#<.k.p.>#", "k = 'key', p = 'porter'")];
    assert_is_won(&module(&tables, &levels));
}

#[test]
fn it_carries_a_goal_home_before_the_countdown_ends() {
    let tables = "
        [[ending]]\nid = 'back'\nhome = true\nneeds = { has = 'key' }\ntitle = 'Back'\ntext = 'Home.'
        [[ending]]\nid = 'late'\ntitle = 'Late'\ntext = 'Too late.'
        [[event]]\nid = 'alarm'\nwhen = { take = 'key' }\nafter = 25\neffects = [{ lose = 'late' }]";
    let levels = [("#<@...>#", ""), ("#<....>#", ""), ("#<...k#", "k = 'key'")];
    assert_eq!(assert_is_won(&module(tables, &levels))["ending"], "Back");
}

#[test]
fn it_steps_on_a_plate_and_looks_for_what_that_has_opened_out_of_sight() {
    let plate = "[[feature]]\nid = 'plate'\nname = 'plate'\nglyph = 'o'\non_enter = [{ terrain = 'floor', at = 'gate' }]";
    let map = "#p.@...#\n######.#\n#>.g...#";
    assert_is_won(&module(plate, &[(map, "p = 'plate', g = { terrain = 'bars', tag = 'gate' }")]));
}

#[test]
fn it_waits_at_the_stairs_for_someone_slow_whom_it_escorts() {
    let tables = "
        [[monster]]\nid = 'gran'\nname = 'gran'\nhp = 9\nattitude = 'ally'\nspeed = 50
        [[ending]]\nid = 'both'\nescape = true\nneeds = { with = 'gran' }\ntitle = 'Both'\ntext = 'Out.'
        [[ending]]\nid = 'alone'\nescape = true\ntitle = 'Alone'\ntext = 'Out.'";
    let levels = [("#g@.......................>#", "g = 'gran'"), ("#<.>#", "")];
    assert_eq!(assert_is_won(&module(tables, &levels))["ending"], "Both");
}

#[test]
fn it_wins_the_built_in_adventure_and_its_keys_replay() {
    let home = Home::new();
    bot(&home, "--module mrbs2 --seeds 2..3 --emit-script win.txt");
    let script = home.read("win.txt");
    let arguments = script.split_once("morabis ").unwrap().1.split_once(" --script").unwrap().0;
    assert_eq!(home.state_after(&format!("{arguments} --speed max"), &script)["status"], "won");
}

#[test]
fn the_first_line_of_its_keys_asks_for_any_module_but_the_main_one() {
    for (home, asked) in [
        (Home::new(), "/t --seed 1 "),
        (Home::with_module(GATEHOUSE), "/t --module MODULE --seed B1 "),
    ] {
        bot(&home, "--seeds 1 --style reckless --emit-script keys.txt");
        assert!(home.read("keys.txt").lines().next().unwrap().contains(asked), "{asked}");
    }
}

#[test]
fn with_nothing_left_to_try_it_says_where_it_stopped_and_what_barred_it() {
    let porter =
        person("porter", "{ text = 'Say it.', answers = ['xyzzy'], effects = [{ give = 'key' }] }");
    let home =
        module(&porter, &[("#p@.D.>#", "p = 'porter', D = { terrain = 'door', key = 'key' }")]);
    let report = bot(&home, "--seeds 1");
    let (run, what) = (&report["runs"][0], "It is locked. It takes a key.");
    assert_eq!((&report["stuck"], &run["status"]), (&json!(1), &json!("stuck")));
    assert_eq!([&run["stuck"]["level"], &run["stuck"]["why"]], ["1", "nothing_left"]);
    assert_eq!(run["stuck"]["barred_by"], json!([{ "level": "1", "x": 4, "y": 1, "what": what }]));
    let text = home.run("bot --seeds 1").succeeded();
    assert!(text.contains(&format!("Barred on level 1 at 4,1: {what}")), "{text}");
}

#[test]
fn a_bot_that_would_starve_behind_bars_is_reported_as_stuck() {
    let fast = "\n[[event]]\nid = 'fast'\nwhen = 'start'\neffects = [{ feed = -1200 }]";
    let report =
        bot(&Home::with_module(&format!("{GATEHOUSE}{fast}")), "--seeds 1 --style reckless");
    let stuck = &report["runs"][0]["stuck"];
    assert_eq!(
        [&stuck["why"], &stuck["barred_by"][0]["what"]],
        ["starving", "In the way: iron bars."]
    );
}
