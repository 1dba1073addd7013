//! The shapes of monsters' shots, and who else they hit.

use crate::dungeon::rules::tests::arena::{Plan, plan};
use crate::{base::grid::Pos, dungeon::{module::{Condition, Shape}, rules::{Band, state::body::Actor, world::conditions}}};

const _: fn(Shape) -> fn() = |it| match it {
    Shape::Line => an_enemy_that_is_led_to_kill_its_fellow_earns_the_hero_the_experience,
    Shape::Beam => a_beam_is_shown_and_goes_through_everyone,
    Shape::Cross => a_cross_falls_all_four_ways_and_spares_the_corners,
    Shape::Burst => a_burst_is_lobbed_over_heads_and_leaves_its_mark,
};

fn shooting(keys: &str, map: &'static str) -> Plan {
    plan(map).monster('A', &format!("behavior = 'still', shoots = {{ damage = 20, {keys} }}"))
        .monster('M', "behavior = 'still', damage = 0, hp = 20, experience = 9")
}

#[test]
fn an_enemy_that_is_led_to_kill_its_fellow_earns_the_hero_the_experience() {
    let mut arena = shooting("warns = true", "
        #######
        #...#.#
        #A.@.M#
        #######").begin();
    assert_eq!(arena.keys("58").has_hp(100).hero().experience, 9);
}

#[test]
fn a_beam_is_shown_and_goes_through_everyone() {
    shooting("shape = 'beam'", "#AM.@#").begin().wait(1).has_hp(100).wait(1).has_hp(80).shows("#A..@#");
}

#[test]
fn a_cross_falls_all_four_ways_and_spares_the_corners() {
    shooting("shape = 'cross'", "
        #####
        #.M.#
        #MA@#
        #...#
        #####").begin().keys("52").has_hp(100).shows("
        #####
        #...#
        #.A.#
        #..@#
        #####");
}

#[test]
fn a_burst_is_lobbed_over_heads_and_leaves_its_mark() {
    shooting("shape = 'burst', leaves = 'o'", "
        ########
        #......#
        #AM.@..#
        #......#
        ########").table("substance", "id = 'o'").begin().keys("59").has_hp(100).shows("
        ########
        #...o@.#
        #AMooo.#
        #...o..#
        ########");
}

#[test]
fn a_trail_is_left_behind() {
    plan("#@...M#").table("substance", "id = 'o'").monster('M', "trail = 'o'").begin().wait(2).shows("#@.Moo#");
}

#[test]
fn the_squares_in_reach_are_those_of_plain_blows_and_grow_with_a_crouch() {
    let hall = "
        #######
        #.....#
        #@..M.#
        #.....#
        #######";
    let arena = plan(hall).monster('M', "").begin();
    let sides = Pos::new(4, 2).sides();
    assert_eq!(arena.game.view().squares_in_reach(), sides.into());
    let mut arena = plan(hall).monster('M', "behavior = 'lurker'").begin();
    arena.wait(2).told("crouches");
    assert!(arena.game.view().squares_in_reach().contains(&arena.game.here()));
}

#[test]
pub fn the_last_of_an_encounter_may_give_up() {
    let mut arena = plan("#A..@M#").monster('M', "hp = 20")
        .monster('A', "behavior = 'still', traits = ['gives-up'], experience = 9").begin();
    arena.game.level.monsters.iter_mut().for_each(|it| it.band = Some(Band(0)));
    assert_eq!(arena.wait(15).shows("#A..@M#").keys("66").wait(40).shows("#...@.#").hero().experience, 9);
}

#[test]
fn an_impatient_chaser_crouches_as_it_comes_and_so_strikes_first() {
    plan("#@..M#").monster('M', "patience = 1").begin().wait(1).told("crouches").wait(1).has_hp(95);
    plan("#@..M#").monster('M', "").begin().wait(2).has_hp(100);
}

#[test]
fn an_encounter_leaves_a_hero_in_a_doorway_to_its_shooter() {
    let mut arena = plan("
        ########
        ##.....#
        #@.M..A#
        ##.....#
        ########").monster('M', "").monster('A', "behavior = 'sniper', shoots = { damage = 20, warns = true }").begin();
    arena.game.level.monsters.iter_mut().for_each(|it| it.band = Some(Band(0)));
    arena.wait(2).has_hp(80);
    assert!(!arena.messages().contains("M hits you"));
}

#[test]
fn a_warning_is_withdrawn_as_soon_as_its_giver_falls_asleep() {
    let mut arena = shooting("shape = 'beam'", "#A..@#").begin();
    assert!(arena.wait(1).monster('A').has_warned());
    let shooter = arena.game.level.monster_index(Pos::new(1, 0)).unwrap();
    conditions::inflict(&mut arena.game, Actor::Monster(shooter), Condition::Sleep, 5);
    assert!(!arena.monster('A').has_warned());
}
