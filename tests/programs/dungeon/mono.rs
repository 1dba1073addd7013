//! The dungeon on the MDA, read from its pixels.

use crate::rig::*;

#[derive(Debug, PartialEq)]
enum Shown {
    Normal,
    Underlined,
    Bright,
    BrightUnderlined,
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
        (true, _) => Reversed,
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
###+##/#####",
    );
    player.keys("5 5").sees("hunting");
    assert_eq!(shown(&mut player, '☺'), Reversed);
    assert_eq!(shown(&mut player, 'r'), BrightUnderlined);
    assert!(
        player.screen().lines().any(|row| row.matches('▲').count() == 2),
        "fire hides the hatchet"
    );
    for glyph in ['w', '!', '▲', '>', '+'] {
        assert_eq!(shown(&mut player, glyph), Bright, "{glyph}");
    }
    for glyph in ['l', '■', 'π', '∙'] {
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
fn the_hero_is_steady_in_fire_and_blinks_only_where_a_blow_or_a_flame_is_about_to_fall() {
    let blinks = |player: &mut Player| {
        let first = player.picture();
        (0..4).any(|_| player.send("wait 170").picture() != first)
    };
    let (_home, mut player) = start(
        "
#####
#@F>#
#####",
    );
    assert!(!blinks(player.keys("right y").sees("In live coals")));
    let (_home, mut player) = start(
        "
########
#@OOF.>#
########",
    );
    assert!(blinks(player.keys("right")));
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
fn warned_squares_and_those_in_reach_are_marked_and_only_the_hero_is_a_lit_block() {
    let (_home, mut player) = start(
        "
#######
#@.OF>#
#######",
    );
    assert_eq!(shown(&mut player, '‼'), Bright);
    let (_home, mut player) = start(
        "
########
#@..,R.#
#>...H.#
########",
    );
    assert_eq!(
        [',', '•', '!'].map(|it| shown(&mut player, it)),
        [Underlined, Normal, BrightUnderlined]
    );
    assert_eq!(shown(player.keys("o").does_not_see("•"), ','), Normal);
}

#[test]
fn a_pop_up_leaves_each_row_of_the_panel_whole_or_hides_it() {
    let panel = |screen: String| {
        Vec::from_iter(screen.lines().take(22).map(|row| String::from_iter(row.chars().skip(61))))
    };
    for adapter in ["mda", "ega"] {
        let home = Home::new();
        let mut player = home.start(&format!("/t --seed B1 --adapter {adapter}"));
        let before = panel(player.screen());
        for key in ["enter", "esc", "f1", "m", "i", "@"] {
            for (row, was) in panel(player.keys(key).screen()).iter().zip(&before) {
                let beside = row.rsplit(['║', '╗', '╝', '░', '█', '▲', '▼']).next().unwrap();
                assert!(row == was || beside.trim().is_empty(), "{adapter}, {key}: {row}");
            }
            player.keys("esc");
        }
        let food = |player: &mut Player| {
            let picture = player.picture();
            let left = picture.width() / 80 * 61;
            image::imageops::crop_imm(&picture, left, 28, 40, 14).to_image()
        };
        assert!(food(&mut player) == food(player.keys("enter")), "a shadow falls on the panel");
    }
}
