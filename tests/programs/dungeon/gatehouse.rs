//! A small adventure with a lever, a branch, a lock and a countdown, played by keys.

use serde_json::json;

use crate::rig::*;

pub const GATEHOUSE: &str = include_str!("../../fixtures/gatehouse.toml");
/// Ends on the key's square in the cove, with the countdown begun.
pub const TO_THE_KEY: &str = "left left right right right right e right g";

#[test]
fn two_pulls_open_the_gate_and_the_key_from_the_cove_opens_the_way_out() {
    let mut player = Home::with_module(GATEHOUSE).into_player();
    assert_eq!(player.keys("left right right").state()["counters"], json!({ "pulls": 1 }));
    assert_eq!(player.at(), (3, 1));
    assert_eq!(player.keys("left left").state()["counters"], json!({ "pulls": 2 }));
    player.keys("right right right right right").is_refused("right", "It takes an iron key.");
    let state = player.keys("left e").state();
    assert_eq!((&state["level"], &state["depth"]), (&json!("cove"), &json!(1)));
    assert_eq!(player.keys("right g left e").state()["level"], "1");
    assert_eq!(player.keys("right right right e").status(), "won");
    player.sees("Daylight.");
}

#[test]
fn lingering_with_the_key_brings_the_roof_down() {
    let mut player = Home::with_module(GATEHOUSE).into_player();
    assert_eq!(player.keys(TO_THE_KEY).keys(&"kp5 ".repeat(39)).status(), "playing");
    let state = player.keys("kp5").state();
    assert_eq!([&state["status"], &state["level"]], ["dead", "cove"]);
    assert_eq!(state["counters"], json!({ "pulls": 2 }));
    player.sees("The roof comes down.");
}
