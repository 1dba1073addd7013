//! What released seeds and scripts lead to. Only the correction of a fault may change one, and its
//! commit says why. `morabis bot --emit-script` wrote the scripts, which win the first edition.

use serde_json::Value;

use crate::rig::*;

fn ends_as_it_did(script: &str, last_state: &str) {
    let seed = script.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    let mut now = Home::new().state_after(&format!("/t --speed max --seed {seed}"), script);
    let then: Value = serde_json::from_str(last_state).unwrap();
    assert_eq!(then["status"], "won");
    for (key, value) in then.as_object().unwrap() {
        assert_eq!(now[key].take(), *value, "{key}");
    }
}

#[test]
fn the_script_that_won_by_force_ends_as_it_did() {
    ends_as_it_did(
        include_str!("../fixtures/released/by-force.txt"),
        include_str!("../fixtures/released/by-force.json"),
    );
}

#[test]
fn the_script_that_won_by_proof_ends_as_it_did() {
    ends_as_it_did(
        include_str!("../fixtures/released/by-proof.txt"),
        include_str!("../fixtures/released/by-proof.json"),
    );
}

/// The first edition's seeds have a catalogue, in `src/dungeon/generate`.
#[test]
fn seeds_of_the_second_edition_dig_what_they_always_did() {
    for (module, seed, digest) in [
        ("mrbs1", "B0", "d19de78151669d2c"),
        ("mrbs1", "B1", "b67dfdb7c4e47f17"),
        ("mrbs1", "B7", "efc06f3575ea22b9"),
        ("mrbs1", "B731002", "e73090d25a2f7d67"),
        ("mrbs1", "B20261230", "137ae780a0351bc1"),
        ("mrbs1", "B18446744073709551615", "af956fabfe8ee622"),
        ("tutorial", "B1", "8fadfaebe1b99f8f"),
        ("mrbs2", "B1", "13d983e1b693ad24"),
        ("mrbs2", "B2", "ba35a352f4d3ae6f"),
    ] {
        let state = Home::new().state_after(&format!("/t --module {module} --seed {seed}"), "");
        assert_eq!(state["digest"], digest, "{module} {seed}");
    }
}
