use super::*;

const CROSS: &str = "
#####
#PPP#
#P@P#
#PPP#
#####";

fn losses(player: &mut Player) -> Vec<i64> {
    (0..8).map(|index| 9000 - player.number(&format!("monsters/{index}/hp"))).collect()
}

#[test]
fn a_and_a_direction_attacks_north_south_east_or_west() {
    let mut player = arena("sword*", CROSS);
    player.keys("a up a left a right a down");
    assert_eq!(losses(&mut player), [0, 30, 0, 30, 30, 0, 30, 0]);
    assert_eq!(player.turn(), 4);
}

#[test]
fn a_diagonal_attack_is_refused_for_free() {
    let mut player = arena("sword*", CROSS);
    for keys in ["a kp7", "a pgup", "kp1", "3"] {
        player.is_refused(keys, "Not on a diagonal");
    }
}

#[test]
fn monsters_strike_and_shoot_only_along_rows_and_columns() {
    let mut player = arena("", "\n#######\n#O....#\n#.@...#\n#.....#\n#....A#\n#######");
    assert_eq!(player.keys("5 5 5 5").hp(), 100);
    assert_eq!(player.keys("left").hp(), 55);
    assert_eq!(player.keys("pgdn down").hp(), 52);
}

#[test]
fn walking_into_an_enemy_attacks_it_and_a_15_15_weapon_does_exactly_30() {
    let mut player =
        Home::with_module(&drawn(&format!("strength = 40\n{}", packed("sword")), &[CROSS]))
            .into_player();
    player.keys("i").sees("sword [+15 +15]").keys("space esc right right");
    assert_eq!(losses(&mut player)[4], 60);
    assert_eq!(player.at(), (2, 2));
}

#[test]
fn with_no_weapon_you_fight_bare_handed() {
    let mut player = arena("sword", CROSS);
    player.sees("bare hands").keys("a up a up a up");
    assert!([3, 6, 9].contains(&losses(&mut player)[1]));
}

#[test]
fn armor_takes_exactly_its_figure_off_a_hit_with_no_minimum() {
    for (pack, left) in [("", 55), ("plate*", 95), ("tower*", 100)] {
        assert_eq!(arena(pack, "\n####\n#@O#\n####").keys("5").hp(), left, "{pack}");
    }
}

#[test]
fn a_monster_that_sees_you_hunts_you_down() {
    let mut player = arena("", "\n#########\n#@......#\n#...#...#\n#......W#\n#########");
    assert!(player.keys("down down 5 5 5 5 5 5 5").hp() < 100);
}

#[test]
fn some_monsters_talk_and_some_ignore_you() {
    let mut player = arena("", "\n#######\n#T.@.P#\n#######");
    player.keys("t right").sees("The post is wood.");
    let before = player.turn();
    player.keys("t left").sees("Fine day for it.").keys("esc");
    assert_eq!(player.turn(), before);
    player.is_refused("t up", "nobody that way");
}

#[test]
fn a_trader_buys_and_sells() {
    let source = drawn(&format!("gold = 70\n{}", packed("sword")), &["\n####\n#T@#\n####"]);
    let mut player = Home::with_module(&source).into_player();
    player.keys("t left a enter").sees("cannot afford").keys("tab enter");
    assert_eq!((player.pack().as_str(), player.number("hero/gold")), ("", 105));
    player.keys("tab enter esc");
    assert_eq!((player.pack().as_str(), player.number("hero/gold")), ("sword", 5));
}
