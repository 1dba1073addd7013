//! Where each sort of monster stands.

use super::arena::plan;
use crate::dungeon::module::Behavior;

const _: fn(Behavior) -> fn() = |it| match it {
    Behavior::Hunter => a_hunter_goes_round_what_is_in_its_way_and_strikes_from_a_side,
    Behavior::Still => one_that_is_still_strikes_only_who_comes_beside_it,
    Behavior::Erratic => an_erratic_one_is_sometimes_late_but_arrives,
    Behavior::Flanker => {
        a_flanker_takes_the_side_opposite_its_fellow_and_from_there_never_misses
    }
    Behavior::Lurker => a_lurker_crouches_on_a_diagonal_and_pounces_from_there,
    Behavior::Skirmisher => a_skirmisher_gives_ground_after_each_blow,
    Behavior::Sniper => a_sniper_steps_onto_the_heros_line_and_shoots_from_there,
    Behavior::Guard => a_guard_follows_only_so_far_from_its_post_and_goes_back,
};

#[test]
fn a_hunter_goes_round_what_is_in_its_way_and_strikes_from_a_side() {
    let mut arena = plan("
        #######
        #@.:.M#
        #.....#
        #######").monster('M', "").begin();
    arena.wait(3).shows("
        #######
        #@M:..#
        #.....#
        #######").has_hp(100).wait(1).has_hp(95);
}

#[test]
fn one_that_is_still_strikes_only_who_comes_beside_it() {
    let mut arena = plan("
        ######
        #@.M.#
        ######").monster('M', "behavior = 'still'").begin();
    arena.wait(9).shows("
        ######
        #@.M.#
        ######").has_hp(100).keys("6").has_hp(95);
}

#[test]
fn an_erratic_one_is_sometimes_late_but_arrives() {
    let late = (0..20).filter(|seed| {
        let plan = plan("
        ##########
        #@......M#
        ##########");
        let mut arena = plan.monster('M', "behavior = 'erratic'").seed(*seed).begin();
        let is_late = arena.wait(6).monster('M').pos().x > 2;
        assert!(arena.wait(20).hero().body.is_hurt());
        is_late
    });
    assert!((5..20).contains(&late.count()));
}

#[test]
fn a_flanker_takes_the_side_opposite_its_fellow_and_from_there_never_misses() {
    let plan = plan("
        #####
        #.S.#
        #.@.#
        #F..#
        #####").monster('S', "behavior = 'still', damage = 0");
    let mut hunting = plan.clone().monster('F', "").begin();
    assert_eq!(hunting.wait(1).monster('F').pos().x, 1);
    let mut arena = plan.monster('F', "behavior = 'flanker', accuracy = 10").begin();
    arena.wait(1).shows("
        #####
        #.S.#
        #.@.#
        #.F.#
        #####").wait(6).has_hp(70);
}

#[test]
fn a_lurker_crouches_on_a_diagonal_and_pounces_from_there() {
    let mut arena = plan("
        ######
        #...L#
        #@...#
        ######").monster('L', "behavior = 'lurker'").begin();
    arena.wait(1).told("crouches").has_hp(100).wait(1).has_hp(95);
    arena.wait(1).has_hp(95).shows("
        ######
        #.L..#
        #@...#
        ######").wait(1).has_hp(90);
}

#[test]
fn a_skirmisher_gives_ground_after_each_blow() {
    let mut arena = plan("
        ######
        #@K..#
        ######").monster('K', "behavior = 'skirmisher'").begin();
    arena.wait(2).shows("
        ######
        #@.K.#
        ######").has_hp(95).wait(2).has_hp(90);
}

#[test]
fn a_sniper_steps_onto_the_heros_line_and_shoots_from_there() {
    let mut arena = plan("
        ########
        #@.....#
        #....N.#
        ########").monster('N', "behavior = 'sniper', shoots = { damage = 7 }").begin();
    arena.wait(2).has_hp(93).wait(2).told("shoots you for 7. (x2)").shows("
        ########
        #@...N.#
        #......#
        ########");
}

#[test]
fn a_guard_follows_only_so_far_from_its_post_and_goes_back() {
    let mut arena = plan("
        ###########
        #..@.....G#
        ###########").monster('G', "behavior = 'guard'").begin();
    arena.wait(3).keys("6").shows("
        ###########
        #...@...G.#
        ###########");
    arena.keys("4").shows("
        ###########
        #..@.....G#
        ###########");
}
