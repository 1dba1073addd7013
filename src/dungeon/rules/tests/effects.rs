//! What each effect does.

use super::arena::{Arena, Plan, letter, plan, zapped};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Action, Attitude, Class, Condition, Depth},
        rules::{Cause, Command, Event, Status},
        words::Chronicle,
    },
};

/// From a scroll, which is the last thing in the pack.
fn read(plan: Plan, effects: &str) -> Arena {
    let mut arena = plan.carrying('s', &format!("class = 'scroll', effects = [{effects}]")).begin();
    let scroll = arena.hero().pack.iter().last().unwrap().letter;
    arena.perform(Command::Read(scroll));
    arena
}

fn alone() -> Plan {
    plan("#@.#")
}

fn with_target() -> Plan {
    plan("#@.M...#").monster('M', "behavior = 'still', frequency = 0")
}

fn in_armor() -> Plan {
    alone().carrying('c', "class = 'armor', protection = 4")
}

const _: fn(Action) -> fn() = |it| match it {
    Action::Perk => super::dealings::account::a_perk_can_be_had_before_its_rank,
    Action::Stagger | Action::Poise => super::builds::poise_can_be_taken_and_given,
    Action::Spill(..) | Action::Mop => super::ground::a_spill_covers_a_square_a_splash_nine_and_a_mop_clears_one,
    Action::Improve(_) | Action::Reclaim => super::builds::improvements_go_where_they_are_put_and_can_be_moved,
    Action::Repay => super::dealings::account::a_payment_takes_all_the_gold_but_no_more_than_is_owed,
    Action::Respite(_) => super::dealings::account::a_respite_keeps_collectors_off_for_so_many_levels,
    Action::HandOver => super::dealings::pleas::one_who_is_talked_round_can_hand_over_what_it_would_have_dropped,
    Action::Order(_) => super::dealings::allies::an_ally_holds_its_square_until_it_is_told_to_follow,
    Action::Note(_) => a_note_goes_into_the_story_of_the_run_and_not_the_messages,
    Action::Heal(_) => healing_stops_at_full_health,
    Action::Harm(_) => harm_goes_past_armor,
    Action::Inflict(..) => a_second_dose_does_not_add_to_the_first,
    Action::Cure => a_cure_ends_ailments_and_leaves_boons,
    Action::Teleport => a_teleport_goes_far_but_only_where_feet_could,
    Action::Push(_) => a_push_throws_back_pulls_and_sends_a_walker_over_the_edge,
    Action::Swap => a_swap_changes_places_but_not_across_a_gap,
    Action::Summon(_) => a_summoned_monster_does_not_strike_on_the_same_key,
    Action::Alarm => an_alarm_wakes_the_whole_level,
    Action::Tunnel(_) => a_tunnel_goes_its_length_and_spares_the_outermost_wall,
    Action::Say(_) => words_are_told_as_written,
    Action::Calm => a_calmed_monster_lets_the_hero_be,
    Action::Charm => a_charmed_monster_fights_its_fellows,
    Action::Anger => an_angered_monster_turns_on_the_hero,
    Action::Leave => a_monster_that_leaves_is_no_kill,
    Action::Transform(_) => a_transformed_monster_is_of_a_kind_that_belongs_there,
    Action::Feed(_) => feeding_fills_the_stomach_and_may_empty_it,
    Action::Strength(_) | Action::Dexterity(_) => {
        strength_and_dexterity_change_for_good_and_stay_above_nothing
    }
    Action::Vigor(_) => vigor_moves_full_health_and_never_kills,
    Action::Experience(_) => experience_brings_ranks_and_their_choices,
    Action::Gold(_) => gold_comes_and_goes_but_no_more_than_there_is,
    Action::Give(_) => a_gift_that_is_too_heavy_falls_at_the_heros_feet,
    Action::Steal => a_thief_takes_what_is_not_in_use_and_drops_it_when_it_dies,
    Action::StealGold => a_cutpurse_takes_a_third_and_more_and_its_killer_gets_it_back,
    Action::EnchantWeapon(_) => an_enchanted_weapon_does_more,
    Action::EnchantArmor(_) => acid_eats_armor_down_to_nothing_unless_it_is_rustproof,
    Action::DestroyArmor => destroyed_armor_is_gone_from_the_pack,
    Action::Curse | Action::Uncurse => cursed_gear_stays_on_until_it_is_freed,
    Action::Recharge(_) => recharging_fills_every_wand_up_to_a_limit,
    Action::Identify => identifying_names_all_that_is_carried_and_nothing_else,
    Action::Map => a_map_shows_the_ground_and_keeps_hidden_doors_hidden,
    Action::Reveal => revealing_finds_doors_and_traps_anywhere,
    Action::Descend => a_fall_goes_to_the_next_level_but_not_past_the_last,
    Action::Rumour(_) => a_rumour_is_always_news,
    Action::Learn(_) => a_secret_is_learnt_once,
    Action::Send(_) => sending_goes_to_a_tagged_square_on_any_level,
    Action::Change(_) => squares_change_their_terrain_feature_trap_and_objects,
    Action::Take(..) => taking_takes_as_many_as_there_are,
    Action::Forget(_) => a_flag_is_silent_and_can_be_forgotten,
    Action::Add(..) | Action::Set(..) => a_counter_keeps_within_its_bounds,
    Action::Start(_) | Action::Stop(_) => a_countdown_can_be_started_and_stopped,
    Action::Play(_) => a_tune_is_handed_to_the_screens,
    Action::Lose(_) => a_lost_ending_is_a_death,
    Action::Group(..) => a_group_does_all_the_first_or_one_by_chance,
    Action::Win(_) => a_win_ends_the_game_before_the_next_effect,
};

#[test]
fn healing_stops_at_full_health() {
    read(alone(), "{ harm = 50 }, { heal = 20 }").has_hp(70);
    read(alone(), "{ harm = 5 }, { heal = 20 }").has_hp(100);
}

#[test]
fn harm_goes_past_armor() {
    read(in_armor(), "{ harm = 9 }").has_hp(91);
    assert_eq!(zapped(with_target(), "{ harm = 9 }").monster('M').body.hp, 91);
}

#[test]
fn a_second_dose_does_not_add_to_the_first() {
    assert_eq!(read(alone(), "{ slow = 5 }, { slow = 3 }").hero().body.conditions, [(Condition::Slow, 5)]);
}

#[test]
fn a_cure_ends_ailments_and_leaves_boons() {
    assert_eq!(read(alone(), "{ poison = 9 }, { haste = 9 }, 'cure'").hero().body.conditions, [(Condition::Haste, 9)]);
}

#[test]
fn a_teleport_goes_far_but_only_where_feet_could() {
    read(plan("#@..........:...#"), "'teleport'").shows("#..........@:...#");
}

#[test]
fn a_push_throws_back_pulls_and_sends_a_walker_over_the_edge() {
    zapped(with_target(), "{ push = 2 }").shows("#@...M.#");
    zapped(with_target(), "{ push = -5 }").shows("#@M....#");
    zapped(plan("#@M.:#").monster('M', ""), "{ push = 2 }").shows("#@..:#")
        .told("goes over the edge");
}

#[test]
fn a_push_onto_a_trap_springs_it_on_whoever_is_pushed() {
    let plan = plan("#@MT#").monster('M', "hp = 9")
        .kind("trap", 'T', "effects = [{ harm = 9 }, { gold = 5 }]");
    let arena = zapped(plan, "{ push = 1 }");
    assert_eq!((arena.hero().kills, arena.hero().gold), (1, 30));
}

#[test]
fn a_swap_changes_places_but_not_across_a_gap() {
    zapped(with_target(), "'swap'").shows("#M.@...#");
    zapped(plan("#@:M#").monster('M', ""), "'swap'").shows("#@:M#");
}

#[test]
fn a_summoned_monster_does_not_strike_on_the_same_key() {
    read(alone().monster('M', ""), "{ summon = 'M' }").shows("#@M#").has_hp(100).wait(1).has_hp(95);
}

#[test]
fn an_alarm_wakes_the_whole_level() {
    let plan = plan("#@#M#").legend('M', "monster = 'M', asleep = true").monster('M', "");
    assert!(read(plan, "'alarm'").monster('M').is_hunting());
}

#[test]
fn a_tunnel_goes_its_length_and_spares_the_outermost_wall() {
    zapped(plan("
        #######
        #@#&###
        #######"), "{ tunnel = 3 }").shows("
        #######
        #@,,,##
        #######");
    read(plan("
        #####
        #####
        ##@##
        #####"), "{ tunnel = 9 }").shows("
        #####
        ##,##
        #,@,#
        #####");
}

#[test]
fn words_are_told_as_written() {
    read(alone(), "{ say = 'Mind the step.' }").told("Mind the step.");
}

#[test]
fn a_calmed_monster_lets_the_hero_be() {
    zapped(plan("#@M#").monster('M', ""), "'calm'").wait(3).has_hp(100);
}

#[test]
fn a_charmed_monster_fights_its_fellows() {
    let hp = zapped(plan("#@MN#").monster('M', "").monster('N', "damage = 0").seed(1), "'charm'")
        .wait(2).monster('N').body.hp;
    assert!(hp < 100);
}

#[test]
fn an_angered_monster_turns_on_the_hero() {
    zapped(plan("#@M#").monster('M', "attitude = 'peaceful'"), "'anger'").has_hp(95);
}

#[test]
fn a_monster_that_leaves_is_no_kill() {
    assert_eq!(zapped(with_target(), "'leave'").shows("#@.....#").hero().kills, 0);
}

#[test]
fn a_transformed_monster_is_of_a_kind_that_belongs_there() {
    let arena = zapped(with_target().monster('N', "hp = 7"), "'transform'");
    assert!(arena.all('M').is_empty());
    assert_eq!((arena.monster('N').body.hp, arena.monster('N').attitude), (7, Attitude::Hostile));
}

#[test]
fn feeding_fills_the_stomach_and_may_empty_it() {
    assert_eq!(read(alone(), "{ feed = 301 }").hero().food, 1500);
    read(alone(), "{ feed = -3000 }").told("starving");
}

#[test]
fn strength_and_dexterity_change_for_good_and_stay_above_nothing() {
    let arena = read(alone(), "{ strength = 2 }, { dexterity = -20 }");
    assert_eq!((arena.hero().strength, arena.hero().dexterity), (12, 1));
}

#[test]
fn vigor_moves_full_health_and_never_kills() {
    assert_eq!(read(alone(), "{ vigor = 7 }").has_hp(107).hero().body.max_hp, 107);
    read(alone(), "{ vigor = -500 }").has_hp(1);
}

#[test]
fn experience_brings_ranks_and_their_choices() {
    let arena = read(alone(), "{ experience = 112 }");
    assert_eq!((arena.hero().rank, arena.hero().growth), (3, 2));
}

#[test]
fn gold_comes_and_goes_but_no_more_than_there_is() {
    assert_eq!(read(alone(), "{ gold = 5 }").hero().gold, 35);
    assert_eq!(read(alone(), "{ gold = -99 }").told("part with 30 gold").hero().gold, 0);
}

#[test]
fn a_gift_that_is_too_heavy_falls_at_the_heros_feet() {
    read(alone(), "{ give = 'club' }").told("You are given a club").keys("6").shows("#.@#");
    read(alone().kind("object", 'A', "class = 'treasure', weight = 999"), "{ give = 'A' }")
        .keys("6").shows("#A@#");
}

#[test]
fn a_thief_takes_what_is_not_in_use_and_drops_it_when_it_dies() {
    let mut arena = plan("#@T#").monster('T', "hp = 10, on_hit = ['steal']")
        .carrying('g', "class = 'treasure'").begin();
    assert_eq!(arena.wait(2).hero().pack.iter().count(), 1);
    arena.keys("6").shows("#@g#");
}

#[test]
fn a_cutpurse_takes_a_third_and_more_and_its_killer_gets_it_back() {
    let mut arena = plan("#@T#").monster('T', "hp = 10, on_hit = ['steal_gold']").begin();
    assert_eq!(arena.wait(1).hero().gold, 15);
    assert_eq!(arena.keys("6").hero().gold, 30);
}

#[test]
fn an_enchanted_weapon_does_more() {
    assert_eq!(zapped(with_target(), "{ enchant_weapon = 3 }").keys("66").monster('M').body.hp, 87);
}

#[test]
fn acid_eats_armor_down_to_nothing_unless_it_is_rustproof() {
    assert_eq!(read(in_armor(), "{ enchant_armor = -9 }").item('b').plus, 0);
    let proof = in_armor().carrying('r', "class = 'ring', powers = { rustproof = 1 }");
    assert_eq!(read(proof, "{ enchant_armor = -9 }").item('b').plus, 4);
}

#[test]
fn destroyed_armor_is_gone_from_the_pack() {
    assert!(read(in_armor(), "'destroy_armor'").hero().pack.get(letter('b')).is_none());
}

#[test]
fn cursed_gear_stays_on_until_it_is_freed() {
    assert!(read(alone(), "'curse'").game.perform(Command::Toggle(letter('a'))).is_err());
    read(alone(), "'curse', 'uncurse'").perform(Command::Toggle(letter('a'))).told("You put away");
}

#[test]
fn recharging_fills_every_wand_up_to_a_limit() {
    let wands = alone().carrying('x', "class = 'wand', charges = 2")
        .carrying('y', "class = 'wand', charges = 98");
    let arena = read(wands, "{ recharge = 3 }");
    assert_eq!([arena.item('b').charges, arena.item('c').charges], [5, 99]);
}

#[test]
fn identifying_names_all_that_is_carried_and_nothing_else() {
    let brews = alone().carrying('x', "class = 'potion', disguise = 'red'")
        .kind("object", 'y', "class = 'potion', disguise = 'blue'");
    let arena = read(brews, "'identify'");
    let kinds = arena.game.view().discoveries(Class::Potion);
    assert_eq!(Vec::from_iter(kinds.iter().map(|kind| kind.known().map(|it| &*it.id))), [Some("x"), None]);
}

#[test]
fn a_map_shows_the_ground_and_keeps_hidden_doors_hidden() {
    let arena = read(plan("#@=~#"), "'map'");
    let row = (1..=3).map(|x| arena.game.level.remembered(Pos::new(x, 0)).unwrap().letter());
    assert_eq!(String::from_iter(row), ".#~");
}

#[test]
fn revealing_finds_doors_and_traps_anywhere() {
    let traps = read(plan("#@#.=T#").kind("trap", 'T', ""), "'reveal'")
        .shows("#@#.+.#").game.view().traps().count();
    assert_eq!(traps, 1);
}

#[test]
fn a_fall_goes_to_the_next_level_but_not_past_the_last() {
    let two_levels = plan("#@>#").table("level", "depth = 2, map = '#<.#'");
    assert_eq!(read(two_levels, "'descend'").game.depth(), Depth(2));
    read(alone(), "'descend'").told("you stay where you are");
}

#[test]
fn a_fall_goes_nowhere_from_a_level_whose_stairs_lead_to_itself() {
    read(plan("#@>#").level("down = 1"), "'descend'").told("you stay where you are");
}

#[test]
fn a_rumour_is_always_news() {
    read(plan("#@#.=.#"), "{ rumour = 'hoard' }").told("a hidden door").shows("#@#.+.#");
    read(alone(), "{ rumour = 'door' }").told("The plan of this level");
}

#[test]
fn a_secret_is_learnt_once() {
    let arena = read(alone().table("secret", "id = 'x', text = 'It floats.'"), "{ learn = 'x' }, { learn = 'x' }");
    assert!(arena.messages().ends_with("You learn: It floats.") && arena.game.knowledge.secrets.len() == 1);
}

#[test]
fn a_win_ends_the_game_before_the_next_effect() {
    let mut arena = read(alone()
        .table("ending", "id = 'x', title = 'X', text = 'X'"), "{ win = 'x' }, { harm = 500 }");
    assert!(matches!(arena.has_hp(100).game.status, Status::Won(_)));
}

#[test]
fn a_monster_can_turn_into_a_named_kind_that_keeps_its_belongings() {
    let plan = plan("#@M#").monster('M', "drops = ['club']").monster('N', "hp = 10");
    zapped(plan, "{ transform = 'N' }").shows("#@N#").keys("6").shows("#@c#");
}

#[test]
fn sending_goes_to_a_tagged_square_on_any_level() {
    read(plan("#@#.x#").legend('x', "tag = 'x'"), "{ send = 'x' }").shows("#.#.@#");
    let plan = plan("#@M>#").monster('M', "behavior = 'still'")
        .table("level", "depth = 2, map = '#<.x#', legend = { x = { tag = 'x' } }");
    read(plan.clone(), "{ send = 'x' }").shows("#<.@#");
    zapped(plan, "{ send = 'x' }").keys("66").perform(Command::TakeStairs).shows("#@.M#");
}

#[test]
fn squares_change_their_terrain_feature_trap_and_objects() {
    let plan = || plan("#@x.#").legend('x', "tag = 'x'").kind("feature", 'F', "solid = true")
        .kind("trap", 'T', "effects = [{ harm = 9 }]");
    read(plan(), "{ terrain = 'bars', at = 'x' }").shows("#@|.#");
    read(plan(), "{ feature = 'F', at = 'x' }").shows("#@F.#");
    read(plan(), "{ feature = 'F', at = 'x' }, { clear = true, at = 'x' }").keys("6")
        .shows("#.@.#");
    read(plan(), "{ trap = 'T', at = 'x' }").keys("6").has_hp(91);
    read(plan(), "{ place = 'club', at = 'x' }, { terrain = 'wall', at = 'x' }").keys("5")
        .shows("#@#.#");
}

#[test]
fn taking_takes_as_many_as_there_are() {
    let plan = alone().carrying('x', "class = 'ammo', count = 5");
    assert_eq!(read(plan.clone(), "{ take = { id = 'x', count = 2 } }").item('b').count, 3);
    assert_eq!(read(plan, "{ take = { id = 'x', count = 9 } }")
        .told("5 xs").hero().pack.iter().count(), 1);
}

#[test]
fn a_flag_is_silent_and_can_be_forgotten() {
    let effects = "{ learn = 'x' }, { harm = 1, needs = 'x' }, { forget = 'x' }, { harm = 9, needs = 'x' }";
    assert!(!read(alone().table("secret", "id = 'x'"), effects)
        .has_hp(99).messages().contains("learn"));
}

#[test]
fn a_counter_keeps_within_its_bounds() {
    let plan = || alone().table("counter", "id = 'x', name = 'Tolls', start = 2, least = 0, most = 5");
    assert_eq!(read(plan(), "{ add = 9, counter = 'x' }").told("Tolls: 5.").counter("x"), 5);
    assert_eq!(read(plan(), "{ set = 1, counter = 'x' }, { add = -9, counter = 'x' }").counter("x"), 0);
}

#[test]
fn a_countdown_can_be_started_and_stopped() {
    let plan = || alone().table("event", "id = 'x', after = 3, effects = [{ harm = 50 }]");
    read(plan(), "{ start = 'x' }").wait(2).has_hp(100).wait(1).has_hp(50);
    read(plan(), "{ start = 'x' }, { stop = 'x' }").wait(9).has_hp(100);
}

#[test]
fn a_tune_is_handed_to_the_screens() {
    assert!(read(alone(), "{ tune = 'C D' }").events.contains(&Event::Tune("C D".parse().unwrap())));
}

#[test]
fn a_lost_ending_is_a_death() {
    let plan = plan("#@>#").table("ending", "id = 'x', text = 'X'")
        .table("ending", "id = 'y', text = 'Y', escape = true");
    assert!(matches!(read(plan, "{ lose = 'x' }").game.status, Status::Dead(Cause::Ending(_))));
}

#[test]
fn a_group_does_all_the_first_or_one_by_chance() {
    let members = "[{ harm = 1, needs = { gold = 99 } }, { harm = 2 }, { harm = 4 }]";
    read(alone(), &format!("{{ all = {members} }}")).has_hp(94);
    read(alone(), &format!("{{ first = {members} }}")).has_hp(98);
    let left = (0..12).map(|seed| read(alone()
        .seed(seed), &format!("{{ random = {members} }}")).hero().body.hp);
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(left)), [96, 98]);
}

#[test]
fn a_gift_can_be_put_in_use() {
    let axe = alone().kind("object", 'x', "class = 'weapon', damage = 3");
    assert_eq!(read(axe, "{ give = { id = 'x', in_use = true } }").game.stats().melee_damage(), 3);
}

#[test]
fn a_silent_effect_takes_place_without_the_games_words_for_it() {
    let effects = "{ all = [{ gold = 5 }, { say = 'Hush.' }, { harm = 1 }], silent = true }";
    let arena = read(alone(), effects);
    assert_eq!(arena.messages(), "You read the s. Hush. You lose 1 HP.");
    assert_eq!(arena.hero().gold, 35);
}

#[test]
fn a_note_goes_into_the_story_of_the_run_and_not_the_messages() {
    let (arena, mut story) = (read(alone(), "{ note = 'Read a thing.' }"), Chronicle::default());
    story.record(arena.game.view(), &arena.events);
    assert_eq!(Vec::from_iter(story.by_level()), [(Depth(1), "Read a thing.".to_owned())]);
    assert!(!arena.messages().contains("a thing"));
}
