use crate::rig::*;

#[test]
fn a_script_that_does_what_the_signs_say_wins_the_tutorial() {
    for seed in ["1", "B1"] {
        let state = Home::new().state_after(
            &format!("/t --module tutorial --seed {seed}"),
            include_str!("../../fixtures/tutorial-keys.txt"),
        );
        assert_eq!(state["status"], "won", "{seed}");
    }
}
