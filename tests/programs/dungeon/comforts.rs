//! What the manual does not have.

use crate::rig::*;

const TWO_ROOMS: &str = "
###############
#@..#####.....#
#.c.+___+...>.#
#...#####.....#
###############";

#[test]
fn exploring_gathers_gold_and_uncovers_the_level_and_then_the_stairs_can_be_travelled_to() {
    let mut player = arena("", TWO_ROOMS);
    player.is_refused(">", "no stairs down");
    assert_eq!(player.keys("x").sees("Nothing is left").number("hero/gold"), 7);
    assert_eq!(player.keys(">").at(), (12, 2));
}

#[test]
fn a_click_travels_to_that_square() {
    assert_eq!(arena("", ROOM).send("click 26 8").at(), (1, 1));
}

#[test]
fn a_run_goes_on_to_the_wall_or_the_next_door() {
    let mut player = arena("", TWO_ROOMS);
    assert_eq!(player.keys("shift+right").at(), (3, 1));
    assert_eq!(player.keys("pgdn shift+kp6").at(), (8, 2));
}

#[test]
fn exploring_stops_for_a_monster_that_comes_into_view() {
    let mut player = arena("", &TWO_ROOMS.replace('>', "W"));
    assert_eq!((player.keys("x").sees("wolf").at(), player.hp()), ((8, 2), 100));
}

#[test]
fn resting_goes_on_until_healed_but_not_with_a_hunter_near() {
    let mut player = arena("venom", ROOM);
    assert_eq!(player.keys("q a R").hp(), 100);
    assert!((10..20).contains(&player.turn()));
    arena("venom", "\n#######\n#@...W#\n#######").keys("q a").is_refused("R", "Not with the wolf");
}

#[test]
fn a_plainly_fatal_step_asks_first() {
    let mut player = arena("", "\n####\n#@x#\n####");
    player.keys("s s s s s").sees("^").is_refused("right", "spike pit");
    assert_eq!(player.keys("enter").at(), (1, 1));
    assert_eq!(player.keys("right y").state()["status"], "dead");
}

#[test]
fn an_announced_blow_can_be_stepped_away_from() {
    let map = "\n#####\n#.@B#\n#####";
    assert_eq!(arena("", map).keys("5").sees("winding up!").keys("left").hp(), 100);
    assert_eq!(arena("", map).keys("5 5").state()["status"], "dead");
}

#[test]
fn looking_anywhere_tabs_through_the_sights_for_free() {
    let mut player = arena("", "\n#######\n#@..g.#\n#...O.#\n#######");
    player.is_refused("L tab", "An ogre");
    player.is_refused("tab", "It winks.");
}

#[test]
fn the_log_folds_repeats_and_the_discoveries_list_what_is_known() {
    let mut player = arena("tonic", ROOM);
    player
        .keys("s s s q a m")
        .sees("find nothing. (x3)")
        .keys("esc \\")
        .sees("Brews: 1 of 2 known")
        .sees("Tonic");
}

#[test]
fn the_command_menu_puts_the_fitting_command_first() {
    assert_eq!(arena("", "\n####\n#@g#\n####").keys("right enter enter").pack(), "gem");
}

#[test]
fn esc_out_of_any_question_costs_no_turn() {
    let mut player = arena("bread tonic blink wand sling", ROOM);
    let before = player.digest();
    for keys in [
        "a", "c", "c a", "d", "D", "E", "i", "l", "L", "q", "r", "t", "z", "z d", "G", "@", "m",
        "\\", "?", "f1", "f2", "enter", "esc",
    ] {
        assert_eq!(player.keys(keys).keys("esc").sees("F1 Help").digest(), before, "{keys}");
    }
}

#[test]
fn exploring_neither_attacks_nor_jams_on_a_monster_in_the_way() {
    let mut player = arena("sword*", "\n########\n#@.#####\n#..P+..#\n########");
    player.keys("x").sees("no way on but past the post");
    assert_eq!(player.number("monsters/0/hp"), 9000);
}

#[test]
fn firing_at_your_own_square_goes_to_the_nearest_enemy_first() {
    let mut player = arena("sling*", "\n######\n#@..P#\n######");
    assert_eq!((player.keys("a enter").number("crosshair/x"), player.turn()), (4, 0));
}

#[test]
fn wares_keep_their_letters_while_others_are_bought() {
    let source = drawn("gold = 900", &["\n####\n#T@#\n####"])
        .replace("stock = [\"sword\"]", "stock = ['gem', 'bread', 'bow']");
    assert_eq!(
        Home::with_module(&source).into_player().keys("t left a a enter b enter").pack(),
        "gem bread"
    );
}

#[test]
fn talk_carries_to_someone_who_is_only_roughly_that_way() {
    arena("", "\n#######\n#@....#\n#....T#\n#######").keys("t right").sees("Fine day");
}
