//! The tutorial, by keys.

use crate::rig::*;

#[test]
fn a_script_that_does_what_the_signs_say_wins_the_tutorial() {
    let keys = include_str!("../../fixtures/tutorial-keys.txt");
    let (before, after) = keys.split_once("# Level 4").unwrap();
    let added = include_str!("../../fixtures/tutorial-where-to-stand.txt");
    for (seed, script) in [("1", keys.to_owned()), ("B1", format!("{before}{added}#{after}"))] {
        let state =
            Home::new().state_after(&format!("/t --module tutorial --seed {seed}"), &script);
        assert_eq!(state["status"], "won", "{seed}");
    }
}
