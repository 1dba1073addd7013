//! What each condition does while it lasts.

use super::arena::{Arena, Plan, letter, plan, zapped};
use crate::dungeon::{module::Condition, rules::{Command, Refusal}};

fn drunk(plan: Plan, effects: &str) -> Arena {
    let plan = plan.carrying('p', &format!("class = 'potion', effects = [{effects}]"));
    let mut arena = plan.carrying('s', "class = 'scroll'").begin();
    arena.perform(Command::Quaff(letter('b')));
    arena
}

fn duel() -> Plan {
    plan("####\n#@M#\n####").monster('M', "")
}

fn hunter_down_a_corridor() -> Plan {
    plan("#########\n#@...M..#\n#########").monster('M', "")
}

const _: fn(Condition) -> fn() = |it| match it {
    Condition::Haste => haste_gives_two_turns_for_one,
    Condition::Slow => slowness_gives_one_turn_for_two,
    Condition::Poison => poison_takes_a_share_each_turn_until_it_wears_off,
    Condition::Confusion => confusion_sends_some_steps_astray,
    Condition::Blindness => the_blind_feel_only_the_next_square_and_cannot_read,
    Condition::Sleep => a_sleeper_does_nothing_until_it_is_wounded,
    Condition::Fear => fear_drives_a_monster_off_but_a_cornered_one_fights,
    Condition::Hold => whoever_is_held_strikes_but_does_not_move,
    Condition::Invisibility => an_invisible_hero_is_not_noticed_from_afar,
    Condition::Telepathy => telepathy_shows_monsters_through_walls_while_it_lasts,
    Condition::Mending => mending_heals_even_beside_an_enemy,
};

#[test]
fn haste_gives_two_turns_for_one() {
    drunk(duel(), "{ haste = 9 }").wait(5).has_hp(85);
    zapped(duel(), "{ haste = 9 }").wait(2).has_hp(70);
}

#[test]
fn slowness_gives_one_turn_for_two() {
    drunk(duel(), "{ slow = 9 }").wait(2).has_hp(70);
    zapped(duel(), "{ slow = 9 }").wait(5).has_hp(85);
}

#[test]
fn poison_takes_a_share_each_turn_until_it_wears_off() {
    drunk(plan("#@#"), "{ poison = 4 }").wait(4).has_hp(90).told("no longer poisoned");
}

#[test]
fn confusion_sends_some_steps_astray() {
    let astray = (0..20).filter(|seed| {
        let room = plan("
        #####
        #...#
        #.@.#
        #...#
        #####").seed(*seed);
        drunk(room, "{ confusion = 9 }").keys("6").game.here().x != 3
    });
    assert!((3..15).contains(&astray.count()));
}

#[test]
fn the_blind_feel_only_the_next_square_and_cannot_read() {
    let mut arena = drunk(hunter_down_a_corridor(), "{ blindness = 9 }");
    assert!(!arena.sees('M') && arena.wait(2).sees('M'));
    assert_eq!(arena.game.perform(Command::Read(letter('c'))), Err(Refusal::CannotSee));
}

#[test]
fn a_sleeper_does_nothing_until_it_is_wounded() {
    zapped(duel(), "{ sleep = 9 }").wait(5).has_hp(100).keys("6").has_hp(95);
    assert_eq!(drunk(hunter_down_a_corridor(), "{ sleep = 9 }").has_hp(95).game.turn, 4);
}

#[test]
fn fear_drives_a_monster_off_but_a_cornered_one_fights() {
    zapped(hunter_down_a_corridor(), "{ fear = 9 }").wait(3).shows("
        #########
        #@.....M#
        #########");
    zapped(duel(), "{ fear = 9 }").has_hp(95);
}

#[test]
fn whoever_is_held_strikes_but_does_not_move() {
    zapped(hunter_down_a_corridor(), "{ hold = 9 }").wait(3).shows("
        #########
        #@...M..#
        #########");
    zapped(duel(), "{ hold = 9 }").has_hp(95);
    drunk(plan("#@.#"), "{ hold = 2 }").keys("66").shows("#@.#").keys("6").shows("#.@#");
}

#[test]
fn an_invisible_hero_is_not_noticed_from_afar() {
    drunk(hunter_down_a_corridor(), "{ invisibility = 9 }").wait(5).shows("
        #########
        #@...M..#
        #########");
}

#[test]
fn telepathy_shows_monsters_through_walls_while_it_lasts() {
    let mut arena = drunk(plan("#@#M#").monster('M', ""), "{ telepathy = 3 }");
    assert!(arena.sees('M') && !arena.wait(3).sees('M'));
}

#[test]
fn mending_heals_even_beside_an_enemy() {
    drunk(duel(), "{ harm = 50 }, { mending = 9 }").wait(2).has_hp(50 - 15 + 12);
}
