//! How the boxes, the lists and the endings read.

use crate::rig::*;

const OGRE: &str = "\n#####\n#@O>#\n#####";

/// A clerk who stands in slops, and a lever that offers a perk.
fn office() -> Player {
    Home::with_module(
        "edition = 2\nid = 'test'\nextends = 'mrbs1'\n\
         [[feature]]\nid = 'tutor'\nname = 'tutor'\nglyph = 'T'\nsolid = true\non_use = ['perk']\n\
         [[level]]\ndepth = 1\nmap = '''\n#######\n#T@.C>#\n#######\n'''\n[level.legend]\n\
         T = { feature = 'tutor' }\nC = { monster = 'clerk', asleep = true, spill = 'slops' }",
    )
    .into_player()
}

#[test]
fn looking_gives_the_odds_the_ways_and_the_square_a_paragraph_each() {
    let mut player = office();
    for keys in ["l right", "L tab"] {
        player.keys(keys).sees("║ A clerk").sees("║ He flicks ink").sees("║ On its square");
        player.sees("☻");
    }
}

#[test]
fn a_perk_is_described_only_while_it_is_highlighted() {
    let mut player = office();
    let mut description = |keys: &str| {
        let screen = player.keys(keys).sees("Choose a perk").screen();
        assert!(screen.lines().nth(1).unwrap().starts_with("║  a  "), "{screen}");
        String::from_iter(screen.lines().nth(5).unwrap().chars().take(60))
    };
    assert_ne!(description("left @"), description("down"));
}

#[test]
fn a_death_is_told_without_the_hints_that_came_before_it() {
    let mut player = Home::with_module(&drawn("hp = 40", &[OGRE])).into_player();
    player.keys("y").sees("That key does nothing").keys("5 y");
    player.sees("killed by an ogre").sees("The ogre hits you").does_not_see("That key");
}

#[test]
fn the_scores_stand_in_columns() {
    let home = Home::with_module(&drawn("hp = 40", &[OGRE]));
    let mut player = home.start("/t --seed 7");
    player.keys("5 y s").sees("    Score  Level  Turns  Seed  Restores  Fate");
    player.sees(" 1    100      1      1     7         0  Killed by an ogre");
}

#[test]
fn in_mono_the_grave_stands_on_a_base_and_has_no_shades() {
    let home = Home::with_module(&drawn("hp = 40", &[OGRE]));
    let mut player = home.start("/t --mono");
    player.keys("5 y").sees("killed by").sees(&"▄".repeat(18)).does_not_see("▒").does_not_see("░");
}

#[test]
fn a_highlighted_row_that_cannot_be_had_is_gray_and_has_a_dash() {
    let mut player = arena("", "\n####\n#@T#\n####");
    let shot = player.keys("t right a").sees("-  ) sword").picture();
    assert_eq!(shot.get_pixel(2 * 8 + 4, shot.height() / 25 + 4).0, [0xAA; 3]);
}
