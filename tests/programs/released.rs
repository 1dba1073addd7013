//! Scripts that won the first edition, and the states that they end in. Only the correction of a
//! fault may change one, and its commit says why. `morabis bot --emit-script` wrote them.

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
