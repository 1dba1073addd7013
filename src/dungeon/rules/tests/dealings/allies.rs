//! Orders, and keeping an ally alive.

use crate::{base::direction::Direction::East, dungeon::rules::{Command, effects::shove::shove, tests::arena::{Plan, plan}}};

const ORDERS: &str = "[allies]\ntalk = 'orders'\nmost = 1\nhp_per_level = 9\ndamage_per_level = 2\nshare_experience = true\n\
    [[talk]]\nid = 'orders'\ntext = 'Orders?'\nchoices = [\
    { text = 'Follow.', effects = [{ order = 'follow' }] }, \
    { text = 'Hold.', effects = [{ order = 'hold' }] }, \
    { text = 'Back.', effects = [{ order = 'keep-back' }] }]";
const FOLLOW: usize = 0;
const HOLD: usize = 1;
const KEEP_BACK: usize = 2;

fn led(map: &'static str) -> Plan {
    plan(map).beside(ORDERS).monster('A', "attitude = 'ally'")
}

#[test]
pub fn an_ally_holds_its_square_until_it_is_told_to_follow() {
    let mut arena = led("#....@A#").begin();
    arena.says('A', HOLD).keys("4444").wait(2).shows("#@....A#");
    arena.says('A', FOLLOW).wait(4).shows("#@.A...#");
}

#[test]
fn an_ally_that_keeps_back_or_is_badly_hurt_stays_out_of_the_fight() {
    let start = || led("#M.@A#\n#....#").monster('M', "behavior = 'still', damage = 0").begin();
    let (mut eager, mut told, mut hurt) = (start(), start(), start());
    let index = hurt.game.level.monster_index(hurt.monster('A').pos()).unwrap();
    hurt.game[index].body.hp = 10;
    told.says('A', KEEP_BACK);
    let wounds = [&mut eager, &mut told, &mut hurt].map(|arena| arena.wait(6).monster('M').body.is_hurt());
    assert_eq!(wounds, [true, false, false]);
}

#[test]
fn an_ally_steps_out_of_fire_even_when_told_to_hold() {
    let mut arena = led("#@x.#").legend('x', "monster = 'A', spill = 'f'").kind("substance", 'f', "harm = 20").begin();
    arena.says('A', HOLD).wait(3).shows("#@fA#");
}

#[test]
fn an_ally_grows_on_each_new_level_and_earns_the_hero_its_kills() {
    let mut arena = led("#@>A#")
        .monster('M', "behavior = 'still', hp = 7, damage = 0, experience = 5")
        .table("level", "depth = 2, map = '<...M', legend = { M = 'M' }")
        .begin();
    arena.keys("6").perform(Command::TakeStairs);
    assert_eq!(arena.monster('A').body.max_hp, 109);
    arena.wait(6).told("for 7");
    assert_eq!((arena.all('M').len(), arena.hero().experience), (0, 5));
}

#[test]
fn no_more_are_recruited_than_the_module_allows() {
    led("#A@M#")
        .monster('M', "attitude = 'peaceful', behavior = 'still', talk = 't'")
        .table("talk", "id = 't', text = 'Yes?', choices = [{ text = 'Come.', effects = ['charm'] }]")
        .begin()
        .cannot_say('M', 0, "Send one home first");
}

#[test]
pub fn an_ally_leaves_alone_an_enemy_that_is_to_be_spared() {
    let mut arena =
        led("#@AM#").monster('M', "behavior = 'still', damage = 0, traits = ['spared']").begin();
    assert!(!arena.wait(6).monster('M').body.is_hurt());
    let mut arena = plan("#@M.S#").monster('M', "behavior = 'still', damage = 0, traits = ['spared']")
        .monster('S', "behavior = 'still', shoots = { verb = 'shoots', damage = 9, effects = [{ harm = 5 }] }").begin();
    assert!(!arena.wait(9).monster('M').body.is_hurt());
}

#[test]
fn a_bystander_who_has_been_pushed_from_its_place_lets_the_hero_by() {
    let mut arena = plan("#@M..#").monster('M', "behavior = 'still', attitude = 'peaceful'").begin();
    arena.refuses(Command::Step(East), "stays put");
    let index = arena.game.level.monster_index(arena.monster('M').pos()).unwrap();
    shove(&mut arena.game, index.into(), East, 1, None);
    arena.keys("66").shows("#.M@.#");
}

#[test]
fn only_the_daunting_hero_moves_a_guardian_and_not_an_ally() {
    let mut arena = plan("#@AG..#").monster('A', "attitude = 'ally', on_hit = [{ push = 1 }, 'stagger']")
        .monster('G', "behavior = 'still', damage = 0, traits = ['guardian']")
        .beside("[hero]\npowers = { daunting = 1 }").begin();
    assert!(arena.wait(3).shows("#@AG..#").monster('G').body.is_hurt());
}

#[test]
fn an_ally_who_is_left_behind_out_of_sight_is_mentioned() {
    led("#@>#A#").table("level", "depth = 2, map = '<.'").begin().keys("6").perform(Command::TakeStairs).told("left behind");
}
