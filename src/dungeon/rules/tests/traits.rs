//! What each trait does.

use super::arena::{letter, plan};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Attitude, Trait},
        rules::{Command, Refusal, state::monster::Gait, world::movement},
    },
};

const _: fn(Trait) -> fn() = |it| match it {
    Trait::Flies => a_flier_crosses_a_chasm_that_stops_a_walker,
    Trait::Swims => a_swimmer_comes_to_the_shore_and_no_further,
    Trait::Burrows => a_burrower_leaves_a_tunnel,
    Trait::Phases => one_that_phases_leaves_the_wall_whole,
    Trait::Charges => a_charge_is_shown_first_and_does_double_to_whoever_stays_on_its_line,
    Trait::Slams => a_slam_is_shown_first_and_does_double_to_whoever_stays_on_its_square,
    Trait::Reach => reach_strikes_over_a_square,
    Trait::Splits => one_that_splits_shares_what_is_left_between_its_halves,
    Trait::Revives => one_that_revives_gets_up_once,
    Trait::Regenerates => one_that_regenerates_regains_a_share_each_turn,
    Trait::Invisible => an_invisible_one_is_seen_only_from_the_next_square,
    Trait::Deflects => missiles_glance_off_one_that_deflects_and_blows_do_not,
    Trait::Flees => one_that_flees_runs_once_when_it_is_down_to_a_third,
    Trait::Guardian => a_guardian_shuts_the_stairs_and_shrugs_off_a_charm,
    Trait::GivesUp => super::fights::volleys::the_last_of_an_encounter_may_give_up,
    Trait::Spared => super::dealings::allies::an_ally_leaves_alone_an_enemy_that_is_to_be_spared,
    Trait::Steady => super::fights::footwork::the_steady_and_guardians_take_the_blow_and_no_more,
};

#[test]
fn a_flier_crosses_a_chasm_that_stops_a_walker() {
    let mut arena = plan("
        #######
        #@.:.F#
        #..:.M#
        #######").monster('F', "traits = ['flies']").monster('M', "").begin();
    arena.wait(3).shows("
        #######
        #@F:..#
        #..:M.#
        #######");
}

#[test]
fn a_swimmer_comes_to_the_shore_and_no_further() {
    let mut arena = plan("
        #######
        #@.~wS#
        #######").legend('S', "monster = 'S', terrain = 'water'").monster('S', "traits = ['swims']")
        .begin();
    arena.wait(9).shows("
        #######
        #@.Sww#
        #######").has_hp(100).keys("6").has_hp(95);
}

#[test]
fn a_burrower_leaves_a_tunnel() {
    let mut arena = plan("
        ########
        #@.###B#
        ########").monster('B', "traits = ['burrows']").begin();
    arena.perform(Command::Dig(None)).wait(3).shows("
        ########
        #@B,,,.#
        ########");
}

#[test]
fn one_that_phases_leaves_the_wall_whole() {
    let mut arena = plan("
        ########
        #@.###P#
        ########").monster('P', "traits = ['phases']").begin();
    arena.perform(Command::Dig(None)).wait(3).shows("
        ########
        #@P###.#
        ########");
}

#[test]
fn a_charge_is_shown_first_and_does_double_to_whoever_stays_on_its_line() {
    let plan = plan("
        ########
        #..@..C#
        #......#
        ########").monster('C', "traits = ['charges']");
    plan.clone().begin().wait(1).told("will charge").has_hp(100).wait(1).has_hp(90);
    plan.begin().keys("52").has_hp(100).shows("
        ########
        #C.....#
        #..@...#
        ########");
}

#[test]
fn a_slam_is_shown_first_and_does_double_to_whoever_stays_on_its_square() {
    let plan = plan("
        #####
        #.@S#
        #####").monster('S', "traits = ['slams']");
    plan.clone().begin().wait(1).told("winds up").has_hp(100).wait(1).has_hp(90);
    plan.begin().keys("54").told("winds up").has_hp(100);
}

#[test]
fn reach_strikes_over_a_square() {
    let mut arena = plan("
        #####
        #@:R#
        #####").monster('R', "traits = ['reach']").begin();
    arena.wait(1).has_hp(95);
}

#[test]
fn one_that_splits_shares_what_is_left_between_its_halves() {
    let mut arena = plan("
        #####
        #@J.#
        #####").monster('J', "traits = ['splits'], hp = 31").begin();
    arena.keys("6").shows("
        #####
        #@JJ#
        #####");
    assert_eq!(Vec::from_iter(arena.all('J').iter().map(|half| half.body.hp)), [11, 10]);
}

#[test]
fn halves_that_heal_split_only_until_the_level_is_crowded() {
    let map = "
        ##############
        #@J..........#
        #............#
        #............#
        #............#
        #............#
        #............#
        #............#
        #............#
        ##############";
    let mut arena = plan(map).monster('J', "traits = ['splits'], damage = 0, on_struck = [{ heal = 99, on = 'self' }]").begin();
    for _ in 0..200 {
        // The newest half is put out of the way, to leave room for the next.
        let far = movement::nearest_free(&arena.game, Pos::new(12, 8), Gait::Walks).unwrap();
        if let [_, .., newest] = &mut arena.game.level.monsters[..] {
            newest.body.pos = far;
        }
        arena.keys("6");
    }
    assert_eq!(arena.all('J').len(), 80);
}

#[test]
fn one_that_revives_gets_up_once() {
    let mut arena = plan("
        ####
        #@Z#
        ####").monster('Z', "traits = ['revives'], hp = 20, damage = 0").begin();
    arena.keys("66").told("collapses").wait(6).told("gets up again");
    assert_eq!(arena.monster('Z').body.hp, 20);
    arena.keys("66").shows("
        ####
        #@.#
        ####");
}

#[test]
fn one_that_regenerates_regains_a_share_each_turn() {
    let mut arena = plan("
        ####
        #@T#
        ####").monster('T', "traits = ['regenerates']").begin();
    assert_eq!(arena.keys("6").monster('T').body.hp, 94);
    assert_eq!(arena.wait(2).monster('T').body.hp, 100);
}

#[test]
fn an_invisible_one_is_seen_only_from_the_next_square() {
    let mut arena = plan("
        ######
        #@..I#
        ######").monster('I', "traits = ['invisible']").begin();
    assert!(!arena.wait(1).sees('I'));
    assert!(arena.wait(1).sees('I'));
}

#[test]
fn missiles_glance_off_one_that_deflects_and_blows_do_not() {
    let mut arena = plan("
        ####
        #@D#
        ####").monster('D', "traits = ['deflects']")
        .carrying('s', "class = 'launcher', damage = 9, accuracy = 100").begin();
    arena.keys("6").perform(Command::Toggle(letter('b'))).perform(Command::Fire(Pos::new(2, 1)))
        .told("glances off");
    assert_eq!(arena.monster('D').body.hp, 90);
}

#[test]
fn one_that_flees_runs_once_when_it_is_down_to_a_third() {
    let mut arena = plan("
        #######
        #@F...#
        #######").monster('F', "traits = ['flees'], hp = 30").begin();
    arena.keys("6").shows("
        #######
        #@F...#
        #######");
    arena.keys("655").shows("
        #######
        #@...F#
        #######");
    arena.wait(12).shows("
        #######
        #@F...#
        #######");
}

#[test]
fn a_guardian_shuts_the_stairs_and_shrugs_off_a_charm() {
    let mut arena = plan("
        #####
        #@>G#
        #####").monster('G', "traits = ['guardian'], hp = 10, behavior = 'still'")
        .carrying('v', "class = 'wand', effects = ['charm']").begin();
    arena.keys("6").perform(Command::Zap(letter('b'), Direction::East)).told("shrugs it off");
    assert_eq!(arena.monster('G').attitude, Attitude::Hostile);
    assert!(matches!(arena.game.perform(Command::TakeStairs), Err(Refusal::Sealed(_))));
    assert!(!arena.keys("6").told("The way down is open")
        .perform(Command::TakeStairs).game.is_playing());
}

#[test]
fn an_alarm_does_not_fetch_a_guardian_that_has_not_been_met() {
    let mut arena = plan("#@#G#M#").monster('G', "traits = ['guardian']").monster('M', "").begin();
    let here = arena.game.here();
    crate::dungeon::rules::world::attitude::make_noise(&mut arena.game, here, u16::MAX);
    assert_eq!(['G', 'M'].map(|it| arena.monster(it).is_hunting()), [false, true]);
    let index = arena.game.level.monster_index(arena.monster('G').pos()).unwrap();
    arena.game[index].start_hunting();
    assert!(!arena.wait(1).monster('G').is_hunting());
}
