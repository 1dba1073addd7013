//! The game tells only what the hero knows.

use super::*;

/// Two games that differ in a secret show the same after these keys.
#[track_caller]
fn look_alike(mut one: Player, mut other: Player, keys: &str) {
    for key in keys.split(' ') {
        assert_eq!(one.keys(key).screen(), other.keys(key).screen(), "{key}");
    }
}

#[test]
fn a_trader_offers_the_same_for_any_unknown_object() {
    let brew = |price| {
        object("brew", "potion", &format!("disguise = 'green brew'; price = {price}; weight = 1"))
    };
    let [cheap, dear] = [2, 400].map(|price| scene("brew", &brew(price), "\n####\n#T@#\n####"));
    look_alike(cheap, dear, "t left a tab");
}

#[test]
fn the_cross_hair_finds_no_unseen_wall() {
    let dark = "[[region]]\nid = 'dark'\nlight = 1";
    let [walled, open] = ["#@...#.#", "#@.....#"]
        .map(|row| scene("sling*", dark, &format!("\n########\n{row}\n########")));
    look_alike(walled, open, "a right right right right right");
}

#[test]
fn a_monster_that_poses_is_looked_at_listed_and_sought_like_the_object() {
    let mimic = monster("one", "poses_as = 'coin'");
    let [posing, real] =
        ["#1.@.g#", "#c.@.g#"].map(|row| scene("", &mimic, &format!("\n#######\n{row}\n#######")));
    look_alike(posing, real, "l left L tab tab esc t left");
}

#[test]
fn a_magic_map_shows_no_monster_that_poses() {
    let kinds = monster("one", "poses_as = 'gem'") + &object("plan", "scroll", "effects = ['map']");
    let [posing, real] =
        ['1', 'g'].map(|it| scene("plan", &kinds, &format!("\n#######\n#@+..{it}#\n#######")));
    look_alike(posing, real, "r a");
}

#[test]
fn an_unseen_enemy_is_found_out_only_by_spending_a_turn() {
    let ghost = monster("one", "behavior = 'still'; traits = ['invisible']");
    let mut player = scene("venom", &ghost, "\n######\n#@.1.#\n######");
    assert_eq!(player.keys("q a R").is_told("will not let your wounds close").turn(), 2);

    let keeper = monster("one", "behavior = 'still'; traits = ['guardian']");
    let mut player = scene("", &keeper, "\n######\n#@>#1#\n######");
    assert_eq!(
        player.keys("right e").is_told("The way down is shut.").does_not_see("the one").turn(),
        2
    );
}

#[test]
fn an_unknown_wand_is_found_to_be_spent_only_by_spending_a_turn() {
    let rod = object("rod", "wand", "disguise = 'bent stick'; charges = 0");
    assert_eq!(scene("rod", &rod, ROOM).keys("z a right").is_told("is spent").turn(), 1);
}

#[test]
fn an_unknown_weapon_shows_no_figures() {
    let axe = object("axe", "weapon", "disguise = 'bundle'; damage = [17, 3]");
    scene("axe", &axe, ROOM)
        .keys("i")
        .sees("bundle")
        .does_not_see("+17")
        .keys("space")
        .sees("[+17 +3]");
}

#[test]
fn an_object_does_not_hide_a_known_trap() {
    let mut player = scene("gem", NEEDLE, "\n#####\n#@1>#\n#####");
    player.keys("right d a left").sees("☻^").keys("l right").is_told("A needle. A gem.");
}
