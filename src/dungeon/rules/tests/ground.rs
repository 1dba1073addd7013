//! Substances: whom they hurt and when, and what they do to each other.

use super::arena::{Arena, Plan, letter, plan};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::rules::{Cause, Command},
};

/// Fire is `f`, oil `o`, and a gas that explodes `g`.
fn ground(map: &'static str) -> Plan {
    let kinds = [
        ('f', "harm = 12, reacts = [{ with = 'o', becomes = 'f' }, { with = 'g', runs = true, harm = 30 }, { with = 'growth', becomes = 'f' }]"),
        ('o', "slippery = true"),
        ('g', "gas = true"),
    ];
    kinds.into_iter().fold(plan(map), |plan, (id, keys)| {
        plan.legend(id, &format!("spill = '{id}'")).table("substance", &format!("id = '{id}', {keys}"))
    })
}

fn thrown(plan: Plan, effects: &str) -> Arena {
    let mut arena = plan.carrying('p', &format!("class = 'potion', thrown = [{effects}]")).begin();
    arena.perform(Command::Throw(letter('b'), Direction::East));
    arena
}

#[test]
fn fire_runs_along_oil_a_square_a_turn_and_each_is_shown_first() {
    let mut arena = ground("#@ooof#").begin();
    arena.keys("6").shows("#.@off#").has_hp(100);
    assert!(arena.game.view().flare_at(Pos::new(2, 0)).is_none());
    assert!(arena.wait(1).has_hp(100).game.view().flare_at(Pos::new(2, 0)).is_some());
    arena.wait(1).has_hp(88).told("You lose 12 HP to the f.").wait(1).told("(x2)");
}

#[test]
fn a_cloud_goes_up_whole_and_fire_eats_growth() {
    let mut arena = ground("#@gggf\"#").begin();
    assert_eq!(arena.game.view().flares().len(), 4);
    arena.keys("6").shows("#.@..ff#").has_hp(70);
}

#[test]
fn new_ground_hurts_a_monster_at_once_and_the_hero_only_after_a_key() {
    let arena = thrown(ground("#@.M#").monster('M', "behavior = 'still'"), "{ spill = 'f' }");
    assert_eq!(arena.monster('M').body.hp, 88);
    let mut arena = thrown(ground("#@.#"), "{ spill = 'f', on = 'self' }");
    arena.has_hp(100).wait(1).has_hp(88);
}

#[test]
fn a_hero_who_is_pushed_into_fire_has_a_key_to_leave_it() {
    let mut arena = ground("#.f@M#").monster('M', "behavior = 'still', on_hit = [{ push = 1 }]").begin();
    arena.wait(1).shows("#.@.M#").has_hp(95).keys("4").has_hp(95);
}

#[test]
fn a_step_into_fire_that_would_kill_is_known_for_that() {
    let arena = ground("#@F#").legend('F', "spill = 'hot'").table("substance", "id = 'hot', harm = 100").begin();
    assert!(matches!(arena.game.view().fatal_step(Direction::East), Some(Cause::Substance(_))));
    assert!(!arena.game.view().safe_ground()[Pos::new(2, 0)]);
}

#[test]
fn monsters_go_round_fire_or_wade_if_they_must_and_some_do_not_mind_it() {
    let hall = "
        #######
        #@.fM.#
        #..f..#
        #.....#
        #######";
    assert_eq!(ground(hall).monster('M', "").begin().wait(5).monster('M').body.hp, 100);
    assert_eq!(ground("#@.fM#").monster('M', "").begin().wait(2).monster('M').body.hp, 88);
    for keys in ["immune = ['f']", "traits = ['flies']"] {
        let mut arena = ground(hall).monster('M', keys).begin();
        assert_eq!(arena.wait(1).monster('M').pos(), Pos::new(3, 1));
        assert_eq!(arena.monster('M').body.hp, 100);
    }
}

#[test]
fn a_pushed_monster_slides_on_oil_and_suffers_what_it_passes() {
    let pushing = |map| ground(map).wielding("move = 'push'").monster('M', "experience = 7");
    let mut arena = pushing("#@M.ooo:#").begin();
    assert_eq!(arena.keys("6").told("goes over the edge").hero().experience, 7);
    assert_eq!(pushing("#@Mf..#").begin().keys("6").monster('M').body.hp, 78);
}

#[test]
fn gas_goes_farther_down_a_passage_than_a_hall_then_fades_and_smoke_hides() {
    let smoke = "id = 's', gas = true, opaque = true, lasts = 7, spreads = 4";
    let plan = plan("#@.......M#").table("substance", smoke).monster('M', "behavior = 'still'");
    let mut arena = thrown(plan, "{ spill = 's' }");
    assert!(!arena.shows("#@....s..M#").sees('M'));
    assert!(arena.wait(3).shows("#@..sssssM#").wait(8).shows("#@.......M#").sees('M'));
}

#[test]
pub(super) fn a_spill_covers_a_square_a_splash_nine_and_a_mop_clears_one() {
    let hall = || ground("
        ##########
        #........#
        #@.......#
        #......#.#
        ##########");
    thrown(hall(), "{ splash = 'o' }, 'mop', { spill = 'g' }").shows("
        ##########
        #....ooo.#
        #@...ogo.#
        #....oo#.#
        ##########");
}

#[test]
fn what_works_once_is_gone_and_water_turns_fire_that_lands_on_it() {
    let web = plan("#@w.#").legend('w', "spill = 'w'")
        .table("substance", "id = 'w', once = true, effects = [{ hold = 2 }]");
    web.begin().keys("66").shows("#.@.#").wait(2).keys("6").shows("#..@#");
    let wet = ground("#@w#").legend('w', "spill = 'w'")
        .table("substance", "id = 'w', reacts = [{ with = 'f', becomes = 'g' }]");
    assert_eq!(thrown(wet, "{ spill = 'f' }").game.view().hazard_at(Pos::new(2, 0)), None);
}

#[test]
fn a_thrown_brew_is_learned_if_it_does_anything_and_a_thrown_weapon_strikes_and_falls() {
    let brew = |effects| {
        let keys = format!("class = 'potion', disguise = 'murk', thrown = [{effects}]");
        let mut arena = ground("#@p.M#").kind("object", 'p', &keys).monster('M', "behavior = 'still'").begin();
        arena.keys("6").perform(Command::Get).perform(Command::Throw(letter('b'), Direction::East));
        arena.messages().contains("That was a p.")
    };
    assert!(brew("{ splash = 'o' }") && !brew(""));
    let mut arena = plan("#@..M#").monster('M', "behavior = 'still'").carrying('p', "class = 'potion'").begin();
    arena.refuses(Command::Throw(letter('a'), Direction::NorthEast), "diagonal")
        .perform(Command::Throw(letter('a'), Direction::East))
        .refuses(Command::Throw(letter('b'), Direction::East), "Too soon");
    assert_eq!((arena.monster('M').body.hp, arena.game.level.objects.len()), (90, 1));
}

#[test]
pub(super) fn an_arena_rule_runs_for_as_long_as_its_keeper_fights() {
    let rule = "id = 'x', when = { fighting = 'M' }, lapses = true, after = 2, every = 2, effects = [{ harm = 10 }]";
    let mut arena = plan("#@M#").monster('M', "hp = 10, damage = 0").table("event", rule).begin();
    arena.wait(5).has_hp(80).keys("6");
    assert_eq!(arena.game.story.countdowns().count(), 0);
}
