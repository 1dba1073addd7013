use crate::rig::*;

#[test]
fn a_script_that_does_what_the_signs_say_wins_the_tutorial() {
    let state = Home::new().state_after(
        "/t --module tutorial --seed 1",
        include_str!("../../fixtures/tutorial-keys.txt"),
    );
    assert_eq!(state["status"], "won");
}
