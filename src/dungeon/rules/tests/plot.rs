//! Events, endings, riddles, factions, escorts and deals.

use std::collections::BTreeSet;

use super::arena::{Arena, letter, plan};
use crate::{base::{direction::Direction::East, grid::Pos}, dungeon::{module::{Attitude, EndingId}, rules::{Command, Status}}};

#[test]
fn each_sort_of_deed_sets_its_event_off_once() {
    type Deed = fn(&mut Arena) -> &mut Arena;
    let deeds: [(&str, Deed); 6] = [
        ("{ take = 'g' }", |it| it.keys("4").perform(Command::Get)),
        ("{ slay = 'M' }", |it| it.keys("66")),
        ("{ hurt = 'M', health = 50 }", |it| it.keys("6")),
        ("{ use = 'p' }", |it| it.perform(Command::Quaff(letter('b')))),
        ("{ learn = 's' }", |it| it.perform(Command::Quaff(letter('b')))),
        ("{ enter = 'x' }", |it| it.keys("4464")),
    ];
    for (when, deed) in deeds {
        let plan = plan("#xg@M#").legend('x', "tag = 'x'").kind("object", 'g', "class = 'treasure'")
        .monster('M', "hp = 20, behavior = 'still'")
        .carrying('p', "class = 'potion', effects = [{ learn = 's' }]").table("secret", "id = 's'");
        let mut arena = plan.table("event", &format!("id = 'e', when = {when}, effects = [{{ gold = 1 }}]")).begin();
        assert_eq!(arena.wait(2).hero().gold, 30, "{when}");
        assert_eq!(deed(&mut arena).wait(2).hero().gold, 31, "{when}");
    }
}

#[test]
fn an_event_can_repeat_each_time_or_every_so_many_turns() {
    let timed = |keys: &str| plan("#@x#").legend('x', "tag = 'x'")
        .table("event", &format!("id = 'e', {keys}, effects = [{{ gold = 1 }}]")).begin();
    assert_eq!(timed("when = { enter = 'x' }, repeats = true").keys("65546").hero().gold, 32);
    assert_eq!(timed("when = { enter = 'x' }, after = 2, every = 3").keys("6")
        .wait(8).hero().gold, 33);
}

#[test]
fn a_countdown_shows_all_its_turns_and_stops_a_rest_near_its_end() {
    let mut arena = plan("#@x#").legend('x', "tag = 'x'")
        .table("event", "id = 'e', name = 'the roof', when = { enter = 'x' }, after = 12, effects = [{ harm = 100 }]").begin();
    assert_eq!(Vec::from_iter(arena.keys("6").game.view().countdowns().map(|it| it.1)), [12]);
    arena.wait(11).told("The roof: 10 turns. The roof: 5 turns.").has_hp(100).wait(1).has_hp(0);
}

#[test]
fn events_that_set_each_other_off_come_to_an_end_in_each_turn() {
    let by_counter = plan("#@#").table("counter", "id = 'n'")
        .table("event", "id = 'a', when = { counter = 'n', is = 0 }, repeats = true, effects = [{ set = 1, counter = 'n' }, { gold = 1 }]").table("event", "id = 'b', when = { counter = 'n', is = 1 }, repeats = true, effects = [{ set = 0, counter = 'n' }]");
    let by_start = plan("#@#").table("event", "id = 'a', when = 'start', effects = [{ gold = 1 }, { start = 'a' }, { start = 'a' }]");
    for plan in [by_counter, by_start] {
        assert!((32..400).contains(&plan.begin().wait(3).hero().gold));
    }
}

#[test]
fn a_boss_changes_at_half_its_health_and_only_its_second_shape_ends_the_game() {
    let mut arena = plan("#@A#").monster('A', "hp = 20, traits = ['guardian']")
        .monster('B', "hp = 10")
        .table("event", "id = 'e', when = { hurt = 'A', health = 50 }, effects = [{ transform = 'B' }]").table("ending", "id = 'x', text = 'X', slay = 'B'").begin();
    assert!(arena.keys("6").shows("#@B#").has_hp(100).game.is_playing());
    assert!(!arena.keys("6").game.is_playing());
}

#[test]
fn the_first_ending_whose_gate_is_open_is_reached() {
    let escape = |attitude: &str| {
        let plan = plan("#F@>#").monster('F', attitude)
        .table("ending", "id = 'both', text = 'X', escape = true, needs = { with = 'F' }")
        .table("ending", "id = 'alone', text = 'X', escape = true");
        plan.begin().keys("6").perform(Command::TakeStairs).game.status
    };
    assert_eq!([escape("attitude = 'ally'"), escape("attitude = 'peaceful'")], [0, 1].map(|it| Status::Won(EndingId(it))));
}

#[test]
fn a_typed_answer_is_right_in_any_case_and_a_wrong_one_has_its_cost() {
    let riddle = "id = 't', text = 'Q?', choices = [{ text = 'A', answers = ['an echo', 'noise'], effects = [{ gold = 1 }], wrong = { effects = [{ harm = 50 }] } }]";
    let asker = |sort, keys| plan("#@S#").kind(sort, 'S', keys).table("talk", riddle);
    for plan in [asker("monster", "hp = 9, attitude = 'peaceful', talk = 't'"), asker("feature", "solid = true, talk = 't'")] {
        for (typed, gold, hp) in [("The ECHO!", 31, 100), ("noise", 31, 100), ("an", 30, 50), ("", 30, 50)] {
            let mut arena = plan.clone().begin();
            arena.perform(Command::Transact(East))
        .perform(Command::Answer(Pos::new(2, 0), 0, typed.to_owned()));
            assert_eq!(arena.has_hp(hp).hero().gold, gold, "{typed}");
        }
    }
}

#[test]
fn a_faction_takes_offence_everywhere_and_nobody_else_does() {
    let folk = |faction| format!("attitude = 'peaceful', behavior = 'still', faction = '{faction}'");
    let mut arena = plan("#O.>@A#B#").monster('A', &folk('f')).monster('B', &folk('f'))
        .monster('O', &folk('g')).table("faction", "id = 'f', name = 'the Fs'")
        .table("faction", "id = 'g', name = 'the Gs'")
        .table("level", "depth = 2, map = '#<.B#', legend = { B = 'B' }").begin();
    arena.perform(Command::Attack(East)).told("Word of this will reach the Fs");
    assert_eq!(['B', 'O'].map(|id| arena.monster(id).attitude), [Attitude::Hostile, Attitude::Peaceful]);
    assert!(arena.keys("4").perform(Command::TakeStairs).monster('B').is_hostile());
}

#[test]
fn factions_at_feud_fight_where_the_hero_can_see() {
    let feud = |map| plan(map).monster('A', "attitude = 'peaceful', faction = 'f'")
        .monster('B', "attitude = 'peaceful', faction = 'g'")
        .table("faction", "id = 'f', name = 'F', enemies = 'g'")
        .table("faction", "id = 'g', name = 'G'").begin();
    assert!(['A', 'B'].iter().all(|id| feud("#@A..B#").wait(4).monster(*id).body.is_hurt()));
    assert!(!feud("#@#AB#").wait(4).monster('A').body.is_hurt());
}

#[test]
fn an_ally_that_cannot_fight_keeps_up_and_picks_no_quarrel() {
    let mut arena = plan("#.@.E..M#").monster('E', "attitude = 'ally', damage = 0")
        .monster('M', "behavior = 'still'").begin();
    arena.keys("4555").shows("#@.E...M#");
}

#[test]
fn a_seed_deals_one_of_several_tables_and_all_that_goes_with_an_option() {
    let dealt = |seed| {
        let plan = plan("#@#").table("deal", "id = 'd', options = ['p', 'q', 'r'], count = 2")
        .table("event", "id = 'a', when = 'start', effects = [{ gold = 1, only = 'p' }, { gold = 2, only = 'q' }, { gold = 4, only = 'r' }]").table("event", "id = 'b', one_of = 'x', when = 'start', effects = [{ harm = 1 }]").table("event", "id = 'b', one_of = 'x', when = 'start', effects = [{ harm = 2 }]");
        let arena = plan.seed(seed).begin();
        (arena.hero().gold, arena.hero().body.hp)
    };
    let all = BTreeSet::from_iter((0..40).map(dealt));
    assert_eq!(Vec::from_iter(all), [(33, 98), (33, 99), (35, 98), (35, 99), (36, 98), (36, 99)]);
}

#[test]
fn an_ally_steps_off_a_line_that_is_about_to_be_struck() {
    let shooter = "behavior = 'still', shoots = { damage = 9, warns = true }";
    let mut arena = plan("
        #######
        #E@..N#
        #.....#
        #######").monster('N', shooter)
        .monster('E', "attitude = 'ally', damage = 0").begin();
    arena.keys("53").told("takes aim");
    assert!(!arena.monster('E').body.is_hurt());
}

#[test]
fn an_ally_that_cannot_fight_keeps_out_of_an_enemys_reach() {
    let mut arena = plan("
        ######
        #....#
        #.@EM#
        #....#
        ######").monster('M', "behavior = 'still'")
        .monster('E', "attitude = 'ally', damage = 0").begin();
    assert!(arena.wait(6).monster('E').body.hp >= 95);
}

#[test]
fn a_step_onto_a_known_trap_that_loses_the_game_is_a_fatal_one() {
    let mut arena = plan("#@t#").kind("trap", 't', "effects = [{ lose = 'l' }]")
        .table("ending", "id = 'l', text = 'Lost.'").begin();
    arena.game.level.traps[0].known = true;
    assert!(arena.game.view().fatal_step(East).is_some());
}

#[test]
fn whom_an_event_kills_is_no_kill_of_the_heros() {
    let mut arena = plan("#@.M#").monster('M', "attitude = 'ally', experience = 20")
        .table("event", "id = 'e', when = 'start', after = 2, effects = [{ harm = 999, whom = 'M' }]")
        .begin();
    arena.wait(3).shows("#@..#");
    assert_eq!((arena.hero().kills, arena.hero().experience), (0, 0));
}

#[test]
fn an_ending_that_is_lost_does_not_let_the_only_goal_leave() {
    plan("#@M#").monster('M', "on_struck = [{ leave = true, on = 'self' }]")
        .table("ending", "id = 'w', slay = 'M', text = 'Won.'")
        .table("ending", "id = 'l', text = 'Lost.'").begin()
        .keys("6").shows("#@M#");
}

#[test]
fn last_words_are_said_and_an_epilogue_tells_what_holds() {
    let mut arena = plan("#@M#").monster('M', "hp = 1")
        .table("event", "id = 'e', when = { slay = 'M' }, effects = [{ say = 'Rosebud.' }]")
        .table("ending", "id = 'w', slay = 'M', text = 'Won.', epilogue = [\
            { text = 'Rich.', needs = { gold = 31 } }, { text = 'Poor.', unless = { gold = 31 } }]")
        .begin();
    assert_eq!(arena.keys("6").told("Rosebud.").game.view().epilogue(), ["Won.", "Poor."]);
}

#[test]
fn a_recruit_who_stood_still_comes_along() {
    plan("#M@....#").monster('M', "attitude = 'peaceful', behavior = 'still'")
        .table("event", "id = 'e', when = 'start', effects = [{ charm = true, whom = 'M' }]")
        .begin().keys("6666").shows("#...M.@#");
}
