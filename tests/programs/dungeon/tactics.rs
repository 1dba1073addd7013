//! The second edition's fights, as they are shown and asked for.

use serde_json::Value;

use super::main_game::bot;
use crate::rig::*;

/// One drawn level with the kinds of MRBS1. The hero stands on its `@`.
fn home(pack: &str, map: &str) -> Home {
    Home::with_module(&format!(
        "edition = 2\nid = 'test'\nextends = 'mrbs1'\n[[hero]]\nid = 'debtor'\n{}\n\
         [[level]]\ndepth = 1\nmap = '''{map}\n'''\n\
         legend = {{ W = 'warder', h = 'healing', x = 'hatchet', o = {{ spill = 'oil' }} }}",
        packed(pack)
    ))
}

const HALL: &str = "
#########
#.......#
#@.W.oo>#
#.......#
#########";

const STORE: &str = "
#########
#@.h.x.>#
#########";

fn count(state: &Value, substance: &str) -> usize {
    state["substances"].as_array().unwrap().iter().filter(|it| it["id"] == substance).count()
}

#[test]
fn a_step_that_strikes_is_marked_and_the_panel_shows_poise() {
    let mut player = home("turnspit*", HALL).into_player();
    player.sees("☻*w").sees("Poised to lunge").keys("i").sees("lunges: step up to").keys("esc");
    player.keys("right").sees("You lunge").sees("Off balance").does_not_see("*");
}

#[test]
fn the_enemys_reach_shows_in_colour_and_in_mono_until_it_is_turned_off_for_good() {
    for adapter in ["ega", "mda"] {
        let home = home("cudgel*", HALL);
        let arguments = format!("/t --seed 1 --adapter {adapter}");
        let map = |player: &mut Player| {
            let picture = player.picture();
            image::imageops::crop_imm(&picture, 0, 0, 400, 280).to_image()
        };
        let mut player = home.start(&arguments);
        let (shown, hidden) = (map(&mut player), map(player.keys("o")));
        assert!(shown != hidden, "{adapter}");
        player.finish();
        assert!(map(&mut home.start(&arguments)) == hidden, "{adapter}");
    }
}

#[test]
fn a_brew_is_thrown_by_keys_and_by_pad() {
    let mut player = home("touchwood", HALL).into_player();
    assert_eq!(
        count(&player.keys("T a").sees("Throw which way?").keys("right").state(), "fire"),
        9
    );
    let mut player = home("touchwood", HALL).into_player();
    assert_eq!(count(&player.pad("north south down south right").state(), "fire"), 9);
}

#[test]
fn a_step_into_fire_asks_first() {
    let mut player = home("touchwood", STORE).into_player();
    player.keys("T a right right right right");
    let before = player.at();
    assert_eq!(player.keys("right").sees("Step into the fire?").keys("n").at(), before);
}

#[test]
fn the_first_edition_has_none_of_the_new_keys() {
    let home = Home::new();
    let mut player = home.start("/t --seed 1");
    for key in ["T", "w", "o"] {
        player.is_refused(key, "nothing");
    }
    player.keys("enter").does_not_see("Throw");
}

#[test]
fn a_scroll_of_improvement_asks_at_once_and_can_be_kept_for_later() {
    let mut player = home("cudgel* sacking-coat* improvement", STORE).into_player();
    player.keys("r c").sees("Improve what?").keys("esc").sees("@ Improve gear");
    player.keys("@ b").sees("sacking coat [+3]").does_not_see("@ Improve gear");
}

#[test]
fn exploring_picks_up_what_is_wanted_and_not_what_was_dropped() {
    let mut player = home("healing", STORE).into_player();
    assert_eq!(player.keys("x").pack(), "healing");
    assert_eq!(player.number("pack/0/count"), 2);
    assert_eq!(player.keys("w a").sees("[x] Weapon").keys("esc x").pack(), "healing hatchet");
    assert_eq!(player.keys("d b x").pack(), "healing");
}

#[test]
fn a_full_pack_offers_a_swap() {
    let mut player = home("26shiv", STORE).into_player();
    player.keys("right right").sees("have no room").keys("g").sees("Swap for what?").keys("c");
    let state = player.state();
    assert_eq!(state["pack"][2]["id"], "healing");
    assert!(state["objects"].as_array().unwrap().iter().any(|it| it["id"] == "shiv"));
}

#[test]
fn the_careful_bots_keys_replay_to_the_same_end() {
    let (home, hero) = (Home::new(), "laundress");
    let report = bot(&home, &format!("--seeds B2 --hero {hero} --emit-script keys.txt"));
    let arguments = format!("/t --speed max --seed B2 --hero {hero}");
    let (run, state) = (&report["runs"][0], home.state_after(&arguments, &home.read("keys.txt")));
    assert_eq!([&state["status"], &state["turn"]], [&run["status"], &run["turns"]]);
}

#[test]
fn in_the_first_edition_the_plain_bot_is_the_careful_one() {
    let home = Home::new();
    assert_eq!(bot(&home, "--seeds 1..2 --style plain"), bot(&home, "--seeds 1..2"));
}
