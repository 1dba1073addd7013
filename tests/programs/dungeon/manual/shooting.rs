use serde_json::json;

use super::*;

const RANGE: &str = "
##########
#@..P....#
#........#
##########";

fn damage_done(player: &mut Player) -> i64 {
    9000 - player.number("monsters/0/hp")
}

#[test]
fn with_a_launcher_and_its_ammunition_a_gives_a_cross_hair_and_enter_or_space_fires_one_round() {
    let mut player = arena("bow* 20arrow*", RANGE);
    assert_eq!(player.keys("a").state()["crosshair"], json!({ "x": 1, "y": 1 }));
    assert_eq!(
        player.keys("right right down pgup").state()["crosshair"],
        json!({ "x": 4, "y": 1 })
    );
    assert_eq!(player.keys("enter").number("pack/1/count"), 19);
    assert_eq!(player.state()["crosshair"], json!(null));
    assert_eq!(player.keys("5 a space 5 a space 5 a space").number("pack/1/count"), 16);
    assert!([8, 16, 24, 32].contains(&damage_done(&mut player)));
}

#[test]
fn the_cross_hair_starts_at_the_last_target_until_you_move() {
    let mut player = arena("sling*", RANGE);
    assert_eq!(player.keys("a tab enter 5 a").state()["crosshair"], json!({ "x": 4, "y": 1 }));
    assert_eq!(player.keys("esc down up a").state()["crosshair"], json!({ "x": 1, "y": 1 }));
}

#[test]
fn each_launcher_takes_only_its_own_ammunition_and_a_sling_needs_none() {
    arena("crossbow* 5arrow*", RANGE).is_refused("a", "You need bolts");
    arena("bow* 5arrow", RANGE).is_refused("a", "You need arrows");
    let mut player = arena("sling*", RANGE);
    assert!([3, 6, 9].contains(&damage_done(player.keys("a tab enter 5 a enter 5 a enter"))));
}

#[test]
fn launchers_and_wands_share_one_shot_in_two_rounds() {
    let mut player = arena("sling* wand", RANGE);
    player.keys("a tab enter").sees("Reloading");
    player.is_refused("a enter", "Too soon");
    player.is_refused("z b right", "Too soon");
    assert_eq!(player.keys("5").does_not_see("Reloading").keys("z b right").turn(), 3);
    player.is_refused("a enter", "Too soon");
}

#[test]
fn a_wand_zaps_in_one_of_four_directions() {
    let mut player = arena("wand", RANGE);
    player.is_refused("z a pgdn", "Not on a diagonal");
    assert_eq!(damage_done(player.keys("z a down 5")), 0);
    assert_eq!(damage_done(player.keys("z a right")), 7);
}

/// In a hundred shots over twenty seeds.
fn hits(talent: &str, distance: usize) -> i64 {
    let map = format!("\n{0}\n#@{1}P#\n{0}", "#".repeat(distance + 3), ".".repeat(distance - 1));
    let source = drawn(&format!("{talent}\n{}", packed("sling*")), &[&map]);
    let script = "key a tab enter 5\n".repeat(5);
    let left = |seed| {
        Home::with_module(&source).state_after(&format!("/t --seed {seed}"), &script)["monsters"][0]
            ["hp"]
            .as_i64()
    };
    (1..=20).map(|seed| (9000 - left(seed).unwrap()) / 3).sum()
}

#[test]
fn dexterity_gives_accuracy_at_range() {
    let (clumsy, deft) = (hits("dexterity = 4", 6), hits("dexterity = 16", 6));
    assert!(clumsy < 55 && deft > 78, "{clumsy} {deft}");
}

#[test]
fn strength_gives_distance() {
    assert_eq!(hits("strength = 10", 10), 0);
    assert!(hits("strength = 16", 10) > 35);
}
