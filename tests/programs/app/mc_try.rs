//! `mc try`, and the key that reloads the source.

use serde_json::json;

use crate::{
    dungeon::gatehouse::{GATEHOUSE, TO_THE_KEY},
    rig::*,
};

const SOURCE: &str = "module/module.toml";

fn edit(home: &Home, from: &str, to: &str) {
    let source = home.read(SOURCE);
    assert!(source.contains(from), "no {from:?} in the source");
    home.write(SOURCE, source.replacen(from, to, 1));
}

/// The gatehouse, with a secret that an event pays for.
fn gatehouse() -> Home {
    Home::with_module(&format!(
        "{GATEHOUSE}
        [[secret]]\nid = 'tides'\ntext = 'It turns at six.'
        [[event]]\nid = 'reward'\nwhen = {{ learn = 'tides' }}
        effects = [{{ gold = 7 }}, {{ terrain = 'floor', at = 'gate' }}]"
    ))
}

#[test]
fn nothing_is_stored_whatever_is_pressed_and_however_it_ends() {
    let home = gatehouse();
    let mut player = home.start("mc try module");
    player.sees("F5 Reload").keys("S").sees("mc try stores nothing");
    player.keys("f12 f2 right esc").keys(TO_THE_KEY).keys("left e right right right e");
    assert_eq!(player.sees("Daylight.").keys("Q").finish(), Some(0));
    assert!(!home.path("data").exists());
}

#[test]
fn it_starts_further_in_with_objects_and_secrets_and_their_events() {
    let home = gatehouse();
    let mut player = home.start("mc try module --depth cove --give key --give KEY --learn tides");
    let state = player.state();
    assert_eq!((&state["level"], &state["hero"]["gold"]), (&json!("cove"), &json!(7)));
    assert_eq!(state["countdowns"], json!({ "collapse": 40 }));
    assert_eq!((player.pack().as_str(), player.number("pack/0/count")), ("key", 2));
    assert_eq!(player.keys("e").at(), (6, 1));
}

#[test]
fn it_starts_with_allies_and_counters() {
    let home = gatehouse();
    home.write("module/more.toml", "[[monster]]\nid = 'mule'\nname = 'the mule'\nhp = 9");
    let mut player = home.start("mc try module --with mule --set pulls=2");
    assert_eq!(player.sees("m the mule").sees("your ally").state()["counters"]["pulls"], 2);
    home.run("mc try module --set pulls").failed(2, "as in pulls=2");
}

#[test]
fn a_long_ending_can_be_read_whole() {
    let home = gatehouse();
    let paragraph = format!("{{ text = '{}' }}, ", "More. ".repeat(80));
    edit(
        &home,
        "text = \"Daylight.\"",
        &format!("text = 'Daylight.'\nepilogue = [{paragraph}{paragraph}{{ text = 'Finis.' }}]"),
    );
    let mut player = home.start("mc try module");
    player.keys(TO_THE_KEY).keys("left e right right right e");
    player.sees("Daylight.").does_not_see("Finis.").keys("e end").sees("Finis.");
}

#[test]
fn a_wrong_id_is_refused_with_the_nearest() {
    let home = gatehouse();
    home.run("mc try module --give kye").failed(1, "no object `kye`; did you mean `key`?");
    home.run("mc try module --learn tide").failed(1, "did you mean `tides`?");
    home.run("mc try module --depth cave").failed(1, "did you mean `cove`?");
}

#[test]
fn a_reload_keeps_the_hero_by_ids_though_every_list_has_shifted() {
    let home = gatehouse();
    let mut player = home.start("mc try module --learn tides");
    let before = player.keys(TO_THE_KEY).keys("kp5").state();
    let newcomers = "[[object]]\nid = 'bun'\nname = 'bun'\nclass = 'food'
        [[counter]]\nid = 'first'\nstart = 4
        [[secret]]\nid = 'other'\ntext = 'Not this.'
        [[event]]\nid = 'early'\nwhen = { use = 'bun' }\neffects = [{ learn = 'other' }]
        [[level]]\nid = 'attic'\nbranch = true\nmap = '''\n###\n#<#\n###\n'''\n[[object]]";
    edit(&home, "[[object]]", newcomers);
    edit(&home, "#L@.G.S.D>#", "#L@AG.S.D>#");
    edit(&home, "L = ", "A = { stairs = 'attic' }\nL = ");
    edit(&home, "iron key", "brass key");
    let after = player.keys("f5").sees("Reloaded.").state();
    for key in ["level", "hero", "turn", "countdowns"] {
        assert_eq!(after[key], before[key], "{key}");
    }
    assert_eq!(after["counters"], json!({ "first": 4, "pulls": 2 }));
    assert_eq!(after["pack"][0]["name"], "brass key");
    player.keys("\\").sees("It turns at six.").does_not_see("Not this.").keys("esc");
    // The event has opened the new dig's gate, though it has not paid again.
    assert_eq!(player.keys("left e left left").at(), (4, 1));
}

#[test]
fn a_reload_finds_the_nearest_free_square_and_leaves_behind_what_is_gone() {
    let home = Home::with_module(&drawn("", &[ROOM, "\n#####\n#<.>#\n#####"]));
    edit(&home, "#...@...#", "#...@..>#");
    home.write("module/hat.toml", "[[object]]\nid = 'hat'\nname = 'hat'\nclass = 'armor'");
    let mut player = home.start("mc try module --depth 2 --give hat --give sword");
    assert_eq!(player.keys("i b space esc right").at(), (2, 1));
    home.write("module/hat.toml", "");
    edit(&home, "#####\n#<.>#\n#####", "#####\n#<#>#\n#...#\n#####");
    let (x, y) = player.pad("select south").sees("Reloaded.").at();
    assert_eq!(((x - 2).abs().max((y - 1).abs()), player.number("depth")), (1, 2));
    assert_eq!(player.pack(), "sword*");
}

#[test]
fn a_hero_whose_level_is_gone_is_back_at_the_start() {
    let home = gatehouse();
    let mut player = home.start("mc try module --depth cove");
    assert_eq!(player.state()["level"], "cove");
    home.write(SOURCE, home.read(SOURCE).replace("cove", "cave"));
    assert_eq!(player.keys("f5").sees("no level cove").at(), (2, 1));
}

#[test]
fn an_ally_comes_along_and_is_not_left_behind_as_well() {
    let home = gatehouse();
    edit(
        &home,
        "[[object]]",
        "[[monster]]\nid = 'dog'\nname = 'dog'\nhp = 5\nattitude = 'ally'\n[[object]]",
    );
    edit(&home, "#L@.G", "#L@dG");
    edit(&home, "L = ", "d = 'dog'\nL = ");
    let mut player = home.start("mc try module --depth cove");
    assert_eq!(player.keys("f5").sees("Reloaded.").state()["monsters"][0]["id"], "dog");
    assert_eq!(player.keys("e").state()["monsters"].as_array().unwrap().len(), 1);
}

#[test]
fn errors_are_shown_on_the_screen_and_the_old_game_goes_on() {
    let home = gatehouse();
    let mut player = home.start("mc try module");
    let before = player.keys("left").digest();
    edit(&home, "solid = true", "solld = true");
    player.keys("f5").sees("unknown key `solld`").sees("module.toml:");
    assert_eq!(player.keys("esc").digest(), before);
    assert_eq!(player.keys("left").number("counters/pulls"), 2);
    player.keys("f5").sees("Not reloaded");
    edit(&home, "solld", "solid");
    player.keys("f5").sees("Reloaded.");
}

#[test]
fn after_a_death_or_an_ending_the_hero_is_put_back_alive() {
    let home = gatehouse();
    edit(&home, "{ gold = 7 }", "{ harm = 999 }");
    let mut player = home.start("mc try module --learn tides");
    assert_eq!(player.status(), "dead");
    assert_eq!((player.keys("f5").status(), player.hp()), (json!("playing"), 60));
    assert_eq!(player.keys(TO_THE_KEY).keys("left e right right right e").status(), "won");
    assert_eq!((player.pad("south").status(), player.at()), (json!("playing"), (9, 1)));
}

#[test]
fn warnings_are_printed_at_the_start_and_at_each_reload() {
    let home = gatehouse();
    home.write("module/more/lost.toml", "");
    let ran = home.run_script("mc try module", "key f5\nscreen\n");
    assert_eq!(ran.err.matches("lost.toml").count(), 2, "{}", ran.err);
    assert!(ran.out.contains("There are warnings"));
}

#[test]
fn in_a_game_for_keeps_the_key_does_nothing() {
    gatehouse().into_player().does_not_see("F5").is_refused("f5", "That key does nothing here.");
}
