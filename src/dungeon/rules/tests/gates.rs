//! When each test of `needs` and `unless` holds.

use super::arena::{Plan, letter, plan};
use crate::dungeon::{module::Test, rules::Command};

/// Whether the test holds after `effects`, in the same scroll.
fn holds(plan: Plan, effects: &str, test: &str) -> bool {
    let scroll =
        format!("class = 'scroll', effects = [{effects} {{ say = 'So.', needs = [{test}] }}]");
    let mut arena = plan.carrying('s', &scroll).begin();
    let scroll = arena.hero().pack.iter().last().map_or(letter('b'), |it| it.letter);
    arena.perform(Command::Read(scroll)).messages().contains("So.")
}

/// It does not hold at first, and `effects` make it.
#[track_caller]
fn comes_to_hold(plan: Plan, effects: &str, test: &str) {
    assert!(!holds(plan.clone(), "", test) && holds(plan, &format!("{effects},"), test), "{test}");
}

fn room() -> Plan {
    plan("#@.M#x#")
        .legend('x', "tag = 'x'")
        .monster('M', "behavior = 'still', faction = 'f'")
        .table("faction", "id = 'f', name = 'F'")
}

const _: fn(Test) -> fn() = |it| match it {
    Test::Knows(_) | Test::Counter(..) => secrets_and_counters_are_asked_about,
    Test::Has(..) | Test::Uses(_) => the_pack_is_asked_about,
    Test::With(_) | Test::Alive(_) | Test::Talks(_) | Test::Hurt(..) | Test::Sees(_) | Test::Hostile(_) => {
        monsters_are_asked_about
    }
    Test::AtLeast(..) | Test::DownTo(_) | Test::Under(_) => the_heros_figures_and_conditions_are_asked_about,
    Test::Fighting(_) => super::ground::an_arena_rule_runs_for_as_long_as_its_keeper_fights,
    Test::Hero(_) => which_hero_it_is_can_be_asked,
    Test::OnLevel(_) | Test::StandsOn(_) | Test::StandsIn(_) | Test::Holds(..) => places_are_asked_about,
    Test::Any(_) => all_of_a_list_must_hold_unless_it_says_any,
};

#[test]
fn secrets_and_counters_are_asked_about() {
    comes_to_hold(room().table("secret", "id = 'y'"), "{ learn = 'y' }", "'y'");
    let counted = || room().table("counter", "id = 'n'");
    comes_to_hold(counted(), "{ set = 1, counter = 'n' }", "{ counter = 'n' }");
    comes_to_hold(counted(), "{ set = 3, counter = 'n' }", "{ counter = 'n', is = 3 }");
    comes_to_hold(counted(), "{ set = -1, counter = 'n' }", "{ counter = 'n', most = -1 }");
    assert!(!holds(counted(), "{ set = 4, counter = 'n' },", "{ counter = 'n', least = 2, most = 3 }"));
}

#[test]
fn the_pack_is_asked_about() {
    comes_to_hold(room(), "{ give = 'club' }", "{ has = 'club', count = 2 }");
    let coat = || room().kind("object", 'c', "class = 'armor'");
    comes_to_hold(coat(), "{ give = { id = 'c', in_use = true } }", "{ uses = 'c' }");
    assert!(!holds(coat(), "{ give = 'c' },", "{ uses = 'c' }"));
}

#[test]
fn monsters_are_asked_about() {
    let talker = || plan("#@.T#").monster('T', "talk = 't'").table("talk", "id = 't', text = 'So?'");
    assert!(holds(talker(), "", "{ talks = 'T' }") && !holds(room(), "", "{ talks = 'M' }"));
    assert!(!holds(talker(), "{ harm = 100, whom = 'T' },", "{ talks = 'T' }"));
    comes_to_hold(room(), "{ charm = true, whom = 'M' }", "{ with = 'M' }");
    comes_to_hold(room(), "{ harm = 50, whom = 'M' }", "{ hurt = 'M', health = 50 }");
    assert!(!holds(room(), "{ harm = 49, whom = 'M' },", "{ hurt = 'M', health = 50 }"));
    for (test, undoing) in [("alive = 'M'", "harm = 100"), ("sees = 'M'", "send = 'x'"), ("hostile = 'f'", "calm = true")] {
        let (test, undoing) = (format!("{{ {test} }}"), format!("{{ {undoing}, whom = 'f' }},"));
        assert!(holds(room(), "", &test) && !holds(room(), &undoing, &test), "{test}");
    }
}

#[test]
fn one_who_is_on_another_level_is_alive_from_the_moment_that_it_is_there() {
    let plan = plan("#@>#").monster('M', "").table("level", "depth = 2, map = '<x', legend = { x = { tag = 'x' } }");
    assert!(holds(plan, "{ gold = 1, needs = { alive = 'M' } }, { summon = 'M', at = 'x' },", "{ alive = 'M' }"));
}

#[test]
fn the_heros_figures_and_conditions_are_asked_about() {
    comes_to_hold(room(), "{ strength = 1 }", "{ strength = 11 }");
    comes_to_hold(room(), "{ dexterity = 1 }", "{ dexterity = 11 }");
    comes_to_hold(room(), "{ experience = 28 }", "{ rank = 2 }");
    comes_to_hold(room(), "{ gold = 1 }", "{ gold = 31 }");
    comes_to_hold(room(), "{ haste = 5 }", "{ under = 'haste' }");
    comes_to_hold(room(), "{ harm = 60 }", "{ down_to = 40 }");
    assert!(holds(room(), "", "{ depth = 1 }") && !holds(room(), "", "{ depth = 2 }"));
}

#[test]
fn which_hero_it_is_can_be_asked() {
    let two = || room().beside("hero = [{ id = 'one' }, { id = 'two' }]");
    assert!(holds(two(), "", "{ hero = 'one' }") && !holds(two(), "", "{ hero = 'two' }"));
}

#[test]
fn places_are_asked_about() {
    let with_cove = || room().table("level", "id = 'cove', branch = true, map = '<'");
    assert!(holds(with_cove(), "", "{ in = 1 }") && !holds(with_cove(), "", "{ in = 'cove' }"));
    comes_to_hold(room(), "{ send = 'x' }", "{ in = 'x' }");
    comes_to_hold(room(), "{ terrain = 'bars', at = 'x' }", "{ at = 'x', is = 'bars' }");
    comes_to_hold(room(), "{ place = 'club', at = 'x' }", "{ at = 'x', is = 'club' }");
    comes_to_hold(room(), "{ summon = 'M', at = 'x' }", "{ at = 'x', is = 'M' }");
    let oily = || room().kind("substance", 'o', "");
    comes_to_hold(oily(), "{ spill = 'o', at = 'x' }", "{ at = 'x', is = 'o' }");
    comes_to_hold(oily(), "{ spill = 'o' }", "{ standing_in = 'o' }");
}

#[test]
fn all_of_a_list_must_hold_unless_it_says_any() {
    assert!(!holds(room(), "", "{ gold = 1 }, { gold = 99 }"));
    assert!(holds(room(), "", "{ any = [{ gold = 1 }, { gold = 99 }] }"));
}
