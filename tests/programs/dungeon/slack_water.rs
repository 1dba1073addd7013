//! MRBS2, by keys.

use crate::rig::*;

const WIN: &str = include_str!("../../fixtures/slack-water.txt");

fn after(home: &Home, script: &str) -> Player {
    let arguments = script.lines().next().unwrap().split_once("morabis ").unwrap().1;
    let mut player = home.start(&format!("{arguments} --speed max"));
    for line in script.lines().filter(|line| !line.starts_with('#')) {
        player.send(line);
    }
    player
}

#[test]
fn it_can_be_won_with_the_boy_brought_home_and_the_salters_warned() {
    let home = Home::new();
    let mut player = after(&home, WIN);
    player.send("wait 2000");
    assert_eq!(player.state()["status"], "won");
    player.sees("All hands");
}

#[test]
fn whoever_dawdles_once_the_crank_is_turned_is_covered() {
    let home = Home::new();
    let mut player = after(&home, WIN.split_once("# The crank is turned").unwrap().0);
    player.sees("The tide");
    while player.state()["status"] == "playing" {
        player.keys("kp5");
    }
    player.send("wait 2000");
    assert_eq!(player.state()["status"], "dead");
    player.sees("Covered");
}
