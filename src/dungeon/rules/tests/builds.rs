//! Perks, properties and improvements, and the chores that the second edition does away with.

use super::arena::{Arena, Plan, letter, plan};
use crate::{
    base::{direction::Direction::East, grid::Pos},
    dungeon::{module::{Occasion, PerkId}, rules::Command},
};

fn pays_on(occasion: Occasion, plan: Plan) -> Plan {
    plan.perk(&format!("{} = [{{ gold = 1 }}]", occasion.key()))
}

fn with_sling(plan: Plan) -> Arena {
    let mut arena = plan.carrying('s', "class = 'launcher', damage = 10, accuracy = 100").begin();
    arena.perform(Command::Toggle(letter('b')));
    arena
}

#[test]
fn a_knack_answers_to_its_own_occasion_and_no_other() {
    use strum::VariantArray;
    let stage = |occasion, knack| {
        let plan = |map| pays_on(knack, plan(map));
        let mut arena = match occasion {
            Occasion::Kill | Occasion::Hit => plan("#@M#").monster('M', "hp = 10").begin(),
            Occasion::Move => plan("#@M...#").wielding("move = 'push'").monster('M', "").begin(),
            Occasion::Crash => plan("#@M#").wielding("move = 'push'").monster('M', "").begin(),
            Occasion::Shot => with_sling(plan("#@..M#").monster('M', "behavior = 'still'")),
            Occasion::Throw => plan("#@..M#").monster('M', "").begin(),
            Occasion::Struck => plan("#@M#").monster('M', "").begin(),
            Occasion::Dodge => plan("#.@M#").monster('M', "traits = ['slams']").begin(),
            Occasion::Arrive => plan("#@>#").beside("[[level]]\ndepth = 2\nmap = '#<.#'").begin(),
        };
        match occasion {
            Occasion::Shot => arena.perform(Command::Fire(Pos::new(4, 0))),
            Occasion::Throw => arena.perform(Command::Throw(letter('a'), East)),
            Occasion::Struck => arena.wait(1),
            Occasion::Dodge => arena.keys("54"),
            Occasion::Arrive => arena.keys("6").perform(Command::TakeStairs),
            _ => arena.keys("6"),
        };
        arena.hero().gold - 30
    };
    for occasion in Occasion::VARIANTS.iter().copied() {
        let unrelated = if occasion == Occasion::Dodge { Occasion::Struck } else { Occasion::Dodge };
        assert_eq!([stage(occasion, occasion), stage(occasion, unrelated)], [1, 0], "{occasion:?}");
    }
}

#[test]
fn a_kill_can_stagger_those_near_the_body() {
    let plan = plan("#@WM#").monster('W', "hp = 10").monster('M', "");
    plan.perk("on_kill = [{ stagger = true, on = 'near' }]").begin().keys("6").shows("#@.M#");
}

#[test]
fn quick_powers_make_a_deed_free() {
    for (power, command) in [
        ("quick-draw", Command::Toggle(letter('a'))),
        ("quick-drink", Command::Quaff(letter('b'))),
        ("quick-throw", Command::Throw(letter('b'), East)),
    ] {
        for amount in [0, 1] {
            let plan = plan("#@.#").carrying('p', "class = 'potion'");
            let mut arena = plan.perk(&format!("powers = {{ {power} = {amount} }}")).begin();
            assert_eq!(arena.perform(command.clone()).game.turn, 1 - amount, "{power}");
        }
    }
}

#[test]
fn powers_change_the_rules_of_shots_swings_pushes_and_ground() {
    let with = |power, map| plan(map).perk(&format!("powers = {{ {power} = 1 }}"));
    let posts = |plan: Plan| plan.monster('M', "behavior = 'still', damage = 0, hp = 10");
    with_sling(posts(with("pierce", "#@.M.M#"))).perform(Command::Fire(Pos::new(3, 0))).shows("#@....#");
    posts(with("sweeping", "#M@M#")).begin().keys("6").shows("#.@.#");
    with("leverage", "#@M....#").wielding("move = 'push'").monster('M', "").begin().keys("6").shows("#@...M.#");
    with("rooted", "#.@M#").monster('M', "on_hit = [{ push = 1 }, { hold = 9 }]").begin()
        .wait(1).shows("#.@M#").keys("4").shows("#@M.#");
    with("deflecting", "#@..M#").monster('M', "behavior = 'still', shoots = { damage = 9 }").begin()
        .wait(4).has_hp(100).told("glances off you");
    with("splashing", "#@........#").table("substance", "id = 'o'")
        .carrying('p', "class = 'potion', thrown = [{ splash = 'o' }]").begin()
        .perform(Command::Throw(letter('b'), East)).shows("#@..ooooo.#");
    plan("#@f#").legend('f', "spill = 'f'").table("substance", "id = 'f', harm = 9")
        .perk("immune = ['f']").begin().keys("65").has_hp(100);
}

#[test]
pub(super) fn poise_can_be_taken_and_given() {
    let struck = |plan: Plan| plan.monster('M', "on_hit = ['stagger']").begin().wait(1).hero().has_poise();
    assert!(!struck(plan("#@M#")));
    assert!(struck(plan("#@M#").perk("on_struck = ['poise']")));
}

#[test]
fn every_third_rank_offers_the_same_three_perks_until_one_is_taken() {
    let perk = |plan: Plan, id| plan.table("perk", &format!("id = '{id}', name = '{id}', description = 'It is.'"));
    let plan = ['v', 'w', 'x', 'y', 'z'].into_iter().fold(plan("#@.#"), perk);
    let mut arena = plan.carrying('s', "class = 'scroll', reusable = true, effects = [{ experience = 56 }]").begin();
    assert!(arena.perform(Command::Read(letter('b'))).game.view().perks_on_offer().is_empty());
    let offer = arena.perform(Command::Read(letter('b'))).game.view().perks_on_offer();
    assert_eq!((offer.len(), arena.wait(3).game.view().perks_on_offer()), (3, offer.clone()));
    let other = (0..5).map(PerkId).find(|id| !offer.contains(id)).unwrap();
    arena.refuses(Command::TakePerk(other), "nothing to choose").perform(Command::TakePerk(offer[1]))
        .refuses(Command::TakePerk(offer[0]), "nothing to choose");
    assert_eq!(arena.hero().perks, [offer[1]]);
}

#[test]
pub(super) fn improvements_go_where_they_are_put_and_can_be_moved() {
    let mut arena = plan("#@.#").carrying('c', "class = 'armor', protection = 1")
        .carrying('s', "class = 'scroll', effects = [{ improve = 3 }]")
        .carrying('r', "class = 'scroll', effects = ['reclaim']").begin();
    let figures = |arena: &Arena| (arena.game.stats().melee_damage(), arena.game.stats().protection());
    arena.refuses(Command::Improve(letter('a')), "nothing to choose").perform(Command::Read(letter('c')))
        .refuses(Command::Improve(letter('d')), "cannot be used")
        .perform(Command::Improve(letter('b'))).refuses(Command::Improve(letter('b')), "no more")
        .perform(Command::Improve(letter('a')));
    assert_eq!((figures(&arena), arena.hero().improvements), ((12, 2), 1));
    arena.perform(Command::Read(letter('d')));
    assert_eq!((figures(&arena), arena.hero().improvements), ((10, 1), 3));
}

#[test]
fn a_property_is_in_the_name_and_works_while_the_gear_is_in_use() {
    let mut arena = plan("#M@xM#").legend('x', "object = { id = 'x', rare = true }")
        .kind("object", 'x', "class = 'weapon', damage = 10, accuracy = 100").monster('M', "hp = 10, damage = 0, behavior = 'still'")
        .table("property", "id = 'p', name = 'of tolls', description = 'It pays.', class = 'weapon', on_kill = [{ gold = 5 }]")
        .begin();
    arena.keys("6").perform(Command::Get);
    assert_eq!(arena.keys("6").hero().gold, 30);
    assert_eq!(arena.perform(Command::Toggle(letter('b'))).told("x of tolls [+10 +0]").keys("44").hero().gold, 35);
}

#[test]
fn brews_stack_and_a_thief_takes_only_one() {
    let mut arena = plan("#@pp.....M#").kind("object", 'p', "class = 'potion'").monster('M', "on_hit = ['steal']").begin();
    arena.keys("6").perform(Command::Get).keys("6").perform(Command::Get);
    assert_eq!(arena.item('b').count, 2);
    assert_eq!(arena.wait(3).told("stolen").item('b').count, 1);
}

#[test]
fn rounds_that_do_not_break_are_gathered_once_the_fight_is_over() {
    let mut arena = plan("#@..M#").monster('M', "behavior = 'still', hp = 60")
        .carrying('a', "class = 'ammo', count = 6").carrying('l', "class = 'launcher', ammo = 'a', damage = 10, accuracy = 100")
        .begin();
    arena.perform(Command::Toggle(letter('c')));
    for left in (1..=6).rev() {
        assert_eq!(arena.item('b').count, left);
        arena.perform(Command::Fire(Pos::new(4, 0))).wait(1);
    }
    assert!(arena.told("You gather").game.level.objects.is_empty());
    assert!(arena.game.stats().can_load().is_ok());
}

#[test]
fn a_weapon_that_sweeps_already_gets_another_property() {
    for seed in 0..8 {
        let arena = plan("#@x#").legend('x', "object = { id = 'x', rare = true }")
            .kind("object", 'x', "class = 'weapon', damage = 5, sweep = 'around'")
            .kind("property", 'p', "description = 'p', class = 'weapon', powers = { sweeping = 1 }")
            .kind("property", 'q', "description = 'q', class = 'weapon', powers = { daunting = 1 }")
            .seed(seed).begin();
        let property = arena.game.level.objects[0].item.property.unwrap();
        assert_eq!(arena.game.module[property].knack.id, "q");
    }
}
