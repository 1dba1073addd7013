//! The dungeon on the MDA, read from its pixels.

use crate::rig::*;

#[derive(Debug, PartialEq)]
enum Shown {
    Normal,
    Underlined,
    Bright,
    BrightUnderlined,
    Veiled,
    Reversed,
}

use Shown::*;

/// One drawn level with the kinds of MRBS1.
fn start(map: &str) -> (Home, Player) {
    let home = Home::with_module(&format!(
        "edition = 2\nid = 'test'\nextends = 'mrbs1'\n[[hero]]\nid = 'debtor'\npack = []\n\
         [[level]]\ndepth = 1\nmap = '''{map}\n'''\n[level.legend]\n\
         R = 'cell-rat'\nB = 'rush-burner'\nH = 'healing'\nD = 'old-lag'\n\
         Z = {{ monster = 'warder', asleep = true }}\nF = {{ spill = 'coals' }}\n\
         O = {{ spill = 'oil' }}\nS = {{ spill = 'slops' }}\nX = {{ spill = 'coals', object = 'hatchet' }}"
    ));
    let player = home.start("/t --seed 1 --mono");
    (home, player)
}

/// Of the first such glyph inside the map's frame.
#[track_caller]
fn shown(player: &mut Player, glyph: char) -> Shown {
    let (screen, picture) = (player.screen(), player.picture());
    let place =
        (0..).zip(screen.lines()).take(21).skip(1).find_map(|(y, line)| {
            Some((line.chars().take(60).position(|it| it == glyph)? as u32, y))
        });
    let (x, y) = place.unwrap_or_else(|| panic!("no {glyph} in\n{screen}"));
    let light = |dot: u32| picture[(x * 9 + dot % 9, y * 14 + dot / 9)].0[1];
    let lights = Vec::from_iter((0..9 * 14).map(light));
    let is_bright = lights.iter().any(|it| *it > 0xE0);
    match (lights[8] > 0, lights[12 * 9 + 8] > 0) {
        (true, _) if lights.contains(&0) => Reversed,
        (true, _) => Veiled,
        (false, true) if is_bright => BrightUnderlined,
        (false, true) => Underlined,
        (false, false) if is_bright => Bright,
        (false, false) => Normal,
    }
}

#[test]
fn the_hero_comes_first_then_hunters_then_objects_and_then_terrain() {
    let (_home, mut player) = start(
        "
############
#Z.....&..>#
#..H@.....R#
#D.F.X....~#
######/#####",
    );
    player.keys("5 5").sees("hunting");
    assert_eq!(shown(&mut player, '☺'), Reversed);
    assert_eq!(shown(&mut player, 'r'), BrightUnderlined);
    assert_eq!(shown(&mut player, ')'), Veiled);
    for glyph in ['w', '!', '▲', '>'] {
        assert_eq!(shown(&mut player, glyph), Bright, "{glyph}");
    }
    for glyph in ['l', '■', 'π', '∙', '~'] {
        assert_eq!(shown(&mut player, glyph), Normal, "{glyph}");
    }
}

#[test]
fn floor_in_sight_differs_from_floor_that_is_remembered() {
    let (_home, mut player) = start(
        "
#######
#@....#
#####.#
#>....#
#######",
    );
    player.sees("☺∙∙∙∙").keys("right right right kp3 kp1").sees("│····").sees("∙∙☺∙");
}

#[test]
fn a_hero_who_stands_where_it_hurts_blinks() {
    let (_home, mut player) = start("\n#####\n#@F>#\n#####");
    let blinks = |player: &mut Player| {
        let first = player.picture();
        (0..4).any(|_| player.send("wait 170").picture() != first)
    };
    assert!(!blinks(&mut player));
    assert!(blinks(player.keys("right y").sees("In live coals")));
}

#[test]
fn what_colour_alone_would_tell_apart_has_a_glyph_or_a_bearing() {
    let (_home, mut player) = start(
        "
##########
#@S~{}..R#
#>......B#
##########",
    );
    player.sees("☺-~⌠⌡").sees("- slops").sees("7→1↓");
}

#[test]
fn a_pop_up_has_a_blank_gap_all_round() {
    let home = Home::new();
    let mut player = home.start("--seed B1 --mono");
    let screen = player.keys("s").sees("No game has ended").screen();
    let rows = Vec::from_iter(screen.lines());
    let top = rows.iter().position(|row| row.contains(" Scores ═")).unwrap();
    assert_eq!([rows[top - 1].trim(), rows[top + 3].trim()], ["", ""]);
    assert!(rows[top + 1].starts_with("  ║") && rows[top + 1].ends_with("║  "));
}

#[test]
fn a_row_that_cannot_be_had_has_a_dash_for_its_key() {
    let home = Home::with_module(&drawn("", &["\n####\n#@T#\n####"]));
    home.start("/t --seed 1 --mono").keys("t right a").sees("-  ) sword");
}

#[test]
fn squares_that_are_about_to_burn_are_reversed_and_those_in_reach_underlined() {
    let (_home, mut player) = start("\n#######\n#@.OF>#\n#######");
    assert_eq!(shown(&mut player, '▬'), Reversed);
    let (_home, mut player) = start("\n#######\n#@..,R#\n#>....#\n#######");
    assert_eq!(shown(&mut player, ','), Underlined);
    assert_eq!(shown(player.keys("o"), ','), Normal);
}
