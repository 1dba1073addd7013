use serde_json::json;

use super::*;

#[test]
fn c_renames_an_object_or_leaves_a_message_on_one_on_the_floor() {
    let mut player = arena("sword", "\n#####\n#@g.#\n#####");
    player.send("key c a\ntype Biter\nkey enter");
    assert_eq!(player.state()["pack"][0]["name"], "sword \"Biter\"");
    player
        .send("key right c enter\ntype back soon\nkey enter right l left")
        .sees("A gem \"back soon\"");
    assert_eq!(player.turn(), 2);
}

#[test]
fn d_drops_one_object_to_a_square_and_none_on_stairs_doors_or_fountains() {
    let mut player = arena("gem bread", "\n######\n#@>+{#\n######");
    assert_eq!(player.keys("d a").state()["objects"], json!([{ "id": "gem", "x": 1, "y": 1 }]));
    player.is_refused("d b", "one object to a square");
    for place in ["stairs down", "a doorway", "a fountain"] {
        player.keys("right").is_refused("d b", &format!("cannot drop anything on {place}"));
    }
}

#[test]
fn cursed_armor_rings_and_weapons_neither_come_off_nor_drop_until_the_curse_is_lifted() {
    let mut player = arena("hexmail hexring hexblade plate pardon", ROOM);
    assert_eq!(
        player.keys("i space b 1 c space esc").pack(),
        "hexmail* hexring* hexblade* plate pardon"
    );
    for keys in [
        "i a space esc",
        "i b 1 esc",
        "i b 2 esc",
        "i c space esc",
        "i d space esc",
        "d a",
        "d b",
        "d c",
    ] {
        player.is_refused(keys, "will not come off");
    }
    assert_eq!(player.keys("r e i space b 1 esc d c").pack(), "hexmail hexring plate");
}

#[test]
fn you_get_hungry_and_eating_helps() {
    let mut player = arena("bread", ROOM);
    player.send(&"key 5\n".repeat(850)).sees("Hungry").keys("E a").does_not_see("Hungry");
    assert_eq!(player.pack(), "");
    player.send(&"key s\n".repeat(383)).sees("Starving");
    assert!(player.keys("5 5").hp() < 100);
}

#[test]
fn some_food_is_poisoned() {
    let mut player = arena("toadstool", ROOM);
    player.keys("E a").sees("It was poisoned!");
    assert!(player.keys("5 5 5").hp() < 95);
}

#[test]
fn g_takes_what_is_underfoot_and_ammunition_stacks() {
    let mut player = arena("3arrow", "\n#####\n#@sa#\n#####");
    player.is_refused("g", "nothing here");
    assert_eq!(player.keys("right g right g").pack(), "arrow sword");
    assert_eq!(player.number("pack/0/count"), 13);
    assert_eq!(player.state()["objects"], json!([]));
}

#[test]
fn the_pack_holds_26_objects() {
    let mut player = arena("25stick", "\n#####\n#@gs#\n#####");
    assert_eq!(player.keys("right g").state()["pack"][25]["letter"], "z");
    player.keys("right").is_refused("g", "no more than 26");
}

#[test]
fn the_pack_holds_12_times_your_weight() {
    let mut player = arena("", "\n#####\n#@ng#\n#####");
    assert_eq!(player.keys("@").sees("12 times that, 120").keys("esc right g").pack(), "anvil");
    player.keys("right").is_refused("g", "too heavy");
}

#[test]
fn g_on_a_fountain_drinks_from_it() {
    let mut player = arena("", "\n####\n#@{#\n####");
    player.is_refused("g", "nothing here");
    assert_eq!(player.keys("right g").sees("It sparkles.").number("hero/max_hp"), 105);
}

#[test]
fn in_the_pack_keys_and_letters_move_the_highlight_and_space_toggles() {
    let mut player = arena("sword gem plate 5arrow", ROOM);
    for (keys, pack) in [
        ("i space", "sword* gem plate arrow"),
        ("end space", "sword* gem plate arrow*"),
        ("up space", "sword* gem plate* arrow*"),
        ("home space", "sword gem plate* arrow*"),
        ("D space", "sword gem plate* arrow"),
        ("b down space", "sword gem plate arrow"),
    ] {
        assert_eq!(player.keys(keys).pack(), pack, "{keys}");
    }
    assert_eq!(player.keys("esc right").at(), (5, 3));
}

#[test]
fn in_the_pack_1_is_the_right_hand_and_2_the_left_but_not_on_the_keypad() {
    let mut player = arena("band band gem", ROOM);
    player.keys("i 1").sees("right hand").keys("kp2 2").sees("left hand");
    assert_eq!(player.number("hero/strength"), 16);
    assert_eq!(player.keys("home kp1").sees("It winks.").pack(), "band* band* gem");
    assert_eq!(player.keys("a 1 b 2").pack(), "band band gem");
}

#[test]
fn brews_work_for_good_or_ill_and_are_learned_by_use() {
    let mut player = arena("tonic", "\n####\n#@v#\n####");
    assert_eq!(player.keys("q a").hp(), 110);
    assert!(player.keys("right g").state()["pack"][0]["name"].as_str().unwrap().ends_with(" brew"));
    assert_eq!(player.keys("q a").sees("You quaff the venom").hp(), 100);
}

#[test]
fn one_scroll_destroys_armor_and_one_teleports() {
    let mut player = arena("plate* ruin blink", ROOM);
    assert_eq!(player.keys("r b").pack(), "blink");
    assert_ne!(player.keys("r c").at(), (4, 3));
}
