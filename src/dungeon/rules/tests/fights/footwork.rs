//! The moves of weapons, poise, and what comes of a push.

use crate::dungeon::rules::tests::arena::{Plan, letter, plan};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{module::Footwork, rules::Command},
};

const _: fn(Footwork) -> fn() = |it| match it {
    Footwork::Lunge => a_lunge_closes_strikes_and_staggers,
    Footwork::Pass => a_pass_strikes_all_who_are_left_behind,
    Footwork::Circle => circling_strikes_without_poise_and_dodges_a_slam,
    Footwork::Push => a_push_throws_two_squares_and_costs_the_victim_an_action,
    Footwork::Pull => a_pull_drags_an_enemy_in_or_into_what_lies_between,
    Footwork::Swap => a_swap_puts_an_enemy_in_the_way_of_its_fellows_shot,
};

fn with(footwork: &str, map: &'static str) -> Plan {
    plan(map).wielding(&format!("move = '{footwork}'")).monster('M', "")
}

#[test]
fn a_lunge_closes_strikes_and_staggers() {
    let mut arena = with("lunge", "#@.M#").begin();
    arena.keys("6").shows("#.@M#").has_hp(100).told("You lunge. You hit M for 10. M reels.");
    assert!(!arena.hero().has_poise());
}

#[test]
fn a_pass_strikes_all_who_are_left_behind() {
    let mut arena = with("pass", "
        #####
        #...#
        #M@M#
        #####").begin();
    arena.keys("8").has_hp(100);
    assert!(arena.all('M').iter().all(|it| it.body.hp == 90));
}

#[test]
fn circling_strikes_without_poise_and_dodges_a_slam() {
    let mut arena = plan("
        #####
        #...#
        #@S.#
        #####").wielding("move = 'circle'").monster('S', "traits = ['slams']").begin();
    arena.keys("59").has_hp(100).keys("3");
    assert_eq!(arena.monster('S').body.hp, 80);
}

#[test]
fn a_push_throws_two_squares_and_costs_the_victim_an_action() {
    with("push", "#@M...#").begin().keys("6").shows("#@..M.#").wait(1).shows("#@.M..#");
}

#[test]
fn a_pull_drags_an_enemy_in_or_into_what_lies_between() {
    with("pull", "#@..M#").begin().keys("6").shows("#@M..#").has_hp(100);
    with("pull", "#@.:M#").begin().keys("6").shows("#@.:.#").told("goes over the edge");
    with("pull", "#@...M#").begin().keys("6").shows("#.@.M.#");
}

#[test]
fn a_swap_puts_an_enemy_in_the_way_of_its_fellows_shot() {
    let mut arena = with("swap", "#A..@M#")
        .monster('A', "behavior = 'still', shoots = { damage = 30, warns = true }").begin();
    arena.keys("56").shows("#A..M@#").has_hp(95);
    assert_eq!(arena.monster('M').body.hp, 60);
}

#[test]
fn poise_comes_back_by_a_plain_blow_by_a_kill_or_in_quiet_and_an_attack_never_spends_it() {
    let mut arena = with("push", "#@M#").begin();
    arena.perform(Command::Attack(Direction::East));
    assert!(arena.hero().has_poise());
    assert!(!arena.keys("6").wait(12).hero().has_poise());
    assert!(arena.keys("6").hero().has_poise());

    let weak = plan("#@W..W#").wielding("move = 'push'").monster('W', "hp = 10");
    let mut arena = weak.begin();
    assert!(!arena.keys("6").hero().has_poise());
    assert!(arena.perform(Command::Throw(letter('a'), Direction::East)).hero().has_poise());

    let mut quiet = plan("#@t#").kind("trap", 't', "effects = ['stagger']").begin();
    quiet.keys("6");
    assert!(!quiet.wait(6).hero().has_poise());
    assert!(quiet.wait(1).hero().has_poise());
}

#[test]
fn a_crash_hurts_and_staggers_both() {
    let mut arena = with("push", "#@M.M#").begin();
    arena.keys("6").shows("#@.MM#");
    assert_eq!(Vec::from_iter(arena.all('M').iter().map(|it| it.body.hp)), [87, 97]);
}

#[test]
pub fn the_steady_and_guardians_take_the_blow_and_no_more() {
    for traits in ["traits = ['steady']", "traits = ['guardian']"] {
        let plan = || plan("#@S:.#").wielding("move = 'push'").monster('S', traits);
        plan().begin().keys("6").shows("#@S:.#").has_hp(95).told("cannot be staggered");
        plan().perk("powers = { daunting = 1 }").begin().keys("6").has_hp(100);
    }
}

#[test]
fn a_stagger_calls_off_a_blow_that_was_shown() {
    let mut arena = plan("#@S#").wielding("move = 'push'").monster('S', "traits = ['slams']").begin();
    assert!(arena.wait(1).game.view().warned_attack_at(Pos::new(1, 0)).is_some());
    arena.keys("6").has_hp(100);
}

#[test]
fn a_step_on_the_way_elsewhere_strikes_nobody() {
    let mut arena = with("lunge", "#@.M#").begin();
    assert_eq!(arena.game.view().footwork(Direction::East), Some((Footwork::Lunge, Pos::new(2, 0))));
    assert_eq!(arena.perform(Command::Cross(Direction::East)).monster('M').body.hp, 100);
}

#[test]
fn a_cart_rolls_into_an_enemy_and_one_that_cannot_roll_breaks() {
    let cart = |map| plan(map).kind("feature", 'c', "rolls = 9, harm = 12");
    let mut arena = cart("#@c...M#").monster('M', "").begin();
    assert_eq!(arena.keys("6").shows("#@...cM#").monster('M').body.hp, 88);
    cart("#@c#").begin().keys("6").shows("#@.#").told("goes to pieces");
    cart("#@c.:#").begin().keys("6").shows("#@..:#");
    cart("#@.#\n#.c#").begin().refuses(Command::Step(Direction::SouthEast), "rolls only north");
}

#[test]
fn an_enemy_breaks_a_cart_that_bars_its_only_way() {
    plan("#@.cM#").kind("feature", 'c', "rolls = 9").monster('M', "").begin().wait(1).shows("#@..M#");
}
