//! Credit, pleas and the choice of a dungeon, as they are shown and asked for.

use crate::rig::*;

/// The hero of MRBS1, with someone of its kinds to the east.
fn beside(monster: &str) -> Player {
    beside_with(monster, "")
}

fn beside_with(monster: &str, tables: &str) -> Player {
    Home::with_module(&format!(
        "edition = 2\nid = 'test'\nextends = 'mrbs1'\n\
         [[level]]\ndepth = 1\nmap = '#>@M#'\nlegend = {{ M = '{monster}' }}\n{tables}"
    ))
    .into_player()
}

#[test]
fn buying_on_account_asks_first_and_the_panel_and_the_discoveries_show_the_debt() {
    let mut player = beside("screever-form");
    player.keys("t right").click("goods").keys("enter").sees("on account");
    assert_eq!(player.keys("n").number("counters/owed"), 0);
    assert_eq!(player.keys("enter y esc").number("counters/owed"), 140);
    player.sees("Owed 140         +7").keys("\\").sees("You owe 140").sees("Mr Gently at");
}

#[test]
fn a_plea_shows_the_tell_takes_turns_and_is_pressed_with_one_key() {
    let mut player = beside_with(
        "warder",
        "[[talk]]\nid = 'warder'\ntext = 'Well?'\nchoices = [{ wants = 'money', tell = 'His boots leak.', \
        text = 'Here are twelve reasons.', pay = 12, reply = 'He studies the ceiling.', effects = ['calm'] }]",
    );
    player.keys("5 t right").sees("His boots").click("twelve reasons");
    assert_eq!((player.turn(), player.number("hero/gold")), (2, 20));
    player.keys("t").sees("ceiling").keys("\\").sees("Wants money");
    assert_eq!((player.turn(), player.number("hero/gold")), (3, 8));
}

#[test]
fn seed_hero_and_ironman_are_chosen_in_the_window() {
    let home = Home::new();
    let mut player = home.start("");
    player
        .keys("c s")
        .send("type b77")
        .keys("enter h i")
        .sees("B77")
        .sees("death is final")
        .keys("d");
    let chosen = player.keys("enter").state();
    let other = Home::new();
    other.morsetup("--seed B77 --hero poacher --ironman").succeeded();
    assert_eq!(chosen["digest"], other.state_after("/t", "")["digest"]);
    player.keys("esc").finish();
    home.start("").sees("ironman");
}

#[test]
fn a_pad_alone_chooses_them_too() {
    let home = Home::new();
    let mut player = home.start("");
    player
        .pad("down down south")
        .sees("a fresh one")
        .pad("south down right right right right right right right south start")
        .sees("B1")
        .does_not_see("a fresh one");
    player
        .pad("down down south down south")
        .sees("Poacher")
        .sees("death is final")
        .pad("down south south");
    assert_eq!(player.state()["hero_id"], "poacher");
}

#[test]
fn the_daily_dungeon_is_the_same_for_everyone_and_leaves_the_main_game_alone() {
    let (home, other) = (Home::new(), Home::new());
    let main = home.state_after("/t --seed B5", "key 5")["digest"].take();
    let daily = home.state_after("/t --daily", "key 5")["digest"].take();
    assert_ne!(daily, main);
    assert_eq!(other.state_after("", "key d enter enter 5")["digest"], daily);
    assert_eq!(home.state_after("/t --daily", "")["digest"], daily);
    assert_eq!(home.state_after("/t", "")["digest"], main);
    home.run("--daily --seed 4").failed(2, "same game for everyone");
}

#[test]
fn exploring_ends_by_naming_whoever_has_not_been_spoken_to() {
    let reminder = "not spoken to the youngest Screever";
    beside("screever-form").keys("x").sees(reminder);
    beside("screever-form").keys("t right esc x").does_not_see(reminder);
}
