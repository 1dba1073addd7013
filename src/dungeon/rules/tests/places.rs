//! Features, locks, rooms, undiggable walls and the ways between levels.

use super::arena::{Plan, plan};
use crate::{base::{direction::Direction::East, grid::Pos}, dungeon::rules::{Command, Status}};

const STAIRS: Command = Command::TakeStairs;

#[test]
fn a_solid_feature_is_used_by_walking_into_it_and_a_flat_one_from_on_top() {
    let mut arena = plan("#@L#").kind("feature", 'L', "solid = true, on_use = [{ gold = 1 }]")
        .begin();
    assert_eq!(arena.keys("66").shows("#@L#").hero().gold, 32);
    let mut arena = plan("#@A#").kind("feature", 'A', "glyph = '_', on_use = [{ gold = 1 }]")
        .begin();
    assert_eq!(arena.keys("6").told("Press g").perform(Command::Get).hero().gold, 31);
}

#[test]
fn a_feature_can_work_once_turn_into_another_or_want_something_first() {
    let chest = |keys| plan("#@C#").kind("feature", 'C', keys).kind("feature", 'E', "solid = true")
        .begin();
    chest("solid = true, once = true, on_use = [{ gold = 1 }]").keys("6")
        .refuses(Command::Step(East), "nothing to be done");
    chest("solid = true, becomes = 'E'").keys("6").shows("#@E#");
    chest("solid = true, becomes = 'E', needs = { gold = 99 }, refusal = 'Stuck.'")
        .refuses(Command::Step(East), "Stuck.");
}

#[test]
fn a_flat_feature_answers_to_each_step_of_the_heros_and_to_no_monsters() {
    let plate = plan("#@P.M#").kind("feature", 'P', "on_enter = [{ gold = 1 }]")
        .monster('M', "hp = 1");
    assert_eq!(plate.begin().wait(2).keys("6646").hero().gold, 32);
}

#[test]
fn a_lock_opens_to_its_key_and_to_no_pick() {
    let door = |keys| plan("
        ######
        #k@D.#
        ######").legend('D', keys).kind("object", 'k', "class = 'treasure'").begin();
    let mut arena = door("terrain = 'door', key = 'k'");
    arena.refuses(Command::Step(East), "It takes a k").refuses(Command::Dig(Some(East)), "no mark");
    arena.keys("4").perform(Command::Get).keys("666").shows("
        ######
        #../@#
        ######");
    assert_eq!(arena.hero().pack.iter().count(), 2);
    let mut arena = door("key = 'k', spends = true");
    assert_eq!(arena.keys("4").perform(Command::Get).keys("66").hero().pack.iter().count(), 1);
    door("terrain = 'door', needs = { gold = 30 }").keys("66");
    door("terrain = 'door', unless = { gold = 30 }, refusal = 'Paupers only.'")
        .refuses(Command::Step(East), "Paupers");
}

#[test]
fn nothing_gets_through_bedrock_or_the_walls_of_an_undiggable_level() {
    let by_wall = plan("
        #######
        #@.%.B#
        #######");
    for plan in [by_wall, plan("
        #######
        #@.#.B#
        #######").level("diggable = false")] {
        let mut arena = plan.monster('B', "traits = ['burrows']").kind("feature", 'x', "")
        .table("event", "id = 'e', when = 'start', effects = [{ tunnel = 9 }, 'alarm']").begin();
        arena.keys("6").refuses(Command::Dig(Some(East)), "bedrock").wait(9).has_hp(100);
    }
}

#[test]
fn a_rooms_text_is_told_once_wherever_it_is_entered() {
    let mut arena = plan("
        #######
        #@+..r#
        #######").legend('r', "room = 'Dust.'").begin();
    assert!(!arena.keys("6").messages().contains("Dust"));
    assert_eq!(arena.keys("664466").messages(), "Dust.");
}

#[test]
fn a_flood_drowns_enemies_and_washes_the_hero_friends_and_objects_ashore() {
    let cellar = plan("
        ##########
        #...+@fMc#
        ##########").legend('f', "monster = 'F', tag = 'low', fill = true")
        .legend('c', "object = 'club'").monster('F', "attitude = 'peaceful', behavior = 'still'")
        .monster('M', "behavior = 'still'");
    let mut arena = cellar.table("event", "id = 'e', when = 'start', after = 2, effects = [{ terrain = 'water', at = 'low' }]").begin();
    arena.wait(3).told("You scramble clear").shows("
        ##########
        #..@Fwwww#
        ##########");
    assert_eq!(arena.game.level.objects[0].pos.x, 3);
}

#[test]
fn an_effect_reaches_a_tag_on_another_level_if_this_one_has_none() {
    let lever = plan("#L@>#").kind("feature", 'L', "solid = true, on_use = [{ terrain = 'floor', at = 'g' }, { summon = 'M', at = 'g' }]").monster('M', "behavior = 'still'");
    let plan = lever.table("level", "depth = 2, map = '#<.g#', legend = { g = { terrain = 'bars', tag = 'g' } }");
    plan.begin().keys("46").perform(STAIRS).shows("#@.M#");
}

fn hub() -> Plan {
    plan("#A@B>#").legend('A', "stairs = 'cove'")
        .legend('B', "stairs = 'cove', needs = { gold = 30 }")
        .table("level", "id = 'cove', name = 'the Cove', branch = true, map = '#<.>#', down = 'deep'").table("level", "id = 'deep', depth = 9, branch = true, dug = true")
}

#[test]
fn a_branch_leads_back_to_the_stairs_that_it_was_entered_by() {
    for (key, map) in [("4", "#@.^>#"), ("6", "#^.@>#")] {
        let mut arena = hub().begin();
        assert_eq!(arena.keys(key).told("Press e for the Cove").perform(STAIRS).level_id(), "cove");
        assert_eq!(arena.keys("66").perform(STAIRS).level_id(), "deep");
        arena.perform(STAIRS).shows("#<.@#").keys("44").perform(STAIRS).shows(map);
    }
}

#[test]
fn stairs_can_be_barred_and_can_name_where_they_come_out() {
    let mut arena = plan("#@>S#").legend('>', "needs = { gold = 99 }, refusal = 'Toll.'")
        .legend('S', "stairs = 2, arrive = 'x'")
        .table("level", "depth = 2, map = '#<.x>#', legend = { x = { tag = 'x' } }").begin();
    arena.keys("6").refuses(STAIRS, "Toll.").keys("6").perform(STAIRS).shows("#<.@>#");
}

#[test]
fn a_goal_can_have_to_be_carried_home() {
    let mut arena = plan("#<@g#").kind("object", 'g', "class = 'treasure'")
        .table("ending", "id = 'e', text = 'E', home = true, needs = { has = 'g' }, refusal = 'Not without it.'").begin();
    arena.keys("4").refuses(STAIRS, "Not without it.").keys("66").perform(Command::Get).keys("44")
        .perform(STAIRS);
    assert!(matches!(arena.game.status, Status::Won(_)));
}

#[test]
fn only_an_opaque_feature_hides_what_is_behind_it() {
    let sees = |keys| plan("#@FM#").kind("feature", 'F', keys).monster('M', "").begin().sees('M');
    assert!(sees("solid = true") && !sees("opaque = true"));
}

#[test]
fn reading_a_feature_takes_no_turn() {
    let mut arena = plan("#@N#").kind("feature", 'N', "solid = true, on_use = [{ say = 'Lost.' }]").begin();
    assert_eq!(arena.keys("6").told("Lost.").game.turn, 0);
}

#[test]
fn a_hero_who_stands_still_sees_each_change_of_the_ground_and_of_the_light() {
    let after = |effects: &str| {
        let plan = plan("#@.x..M#").legend('x', "tag = 'x'").monster('M', "behavior = 'still'")
            .kind("feature", 'F', "glyph = '_'").kind("substance", 'o', "")
            .table("substance", "id = 's', gas = true, opaque = true")
            .kind("object", 'r', "class = 'ring', powers = { light = -60 }");
        let mut arena = plan.table("event", &format!("id = 'e', when = 'start', after = 2, effects = [{effects}]")).begin();
        assert!(arena.wait(1).sees('M'));
        arena.wait(2);
        arena
    };
    for veil in ["{ terrain = 'wall', at = 'x' }", "{ spill = 's', at = 'x' }", "{ give = { id = 'r', in_use = true } }"] {
        assert!(!after(veil).sees('M'), "{veil}");
    }
    assert!(after("{ feature = 'F', at = 'x' }").game.view().feature_at(Pos::new(3, 0)).is_some());
    assert!(after("{ spill = 'o', at = 'x' }").game.level.spills.remembered(Pos::new(3, 0)).is_some());
}

#[test]
fn what_is_passed_blind_goes_on_the_map_when_sight_returns() {
    let mut arena = plan("#@+....#").table("event", "id = 'e', when = 'start', effects = [{ blindness = 4 }]").begin();
    assert!(arena.keys("66").game.view().remembered(Pos::new(6, 0)).is_none());
    assert!(arena.wait(5).game.view().remembered(Pos::new(6, 0)).is_some());
}
