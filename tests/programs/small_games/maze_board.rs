//! Invisible Maze's board, as each adapter shows it.

use std::collections::BTreeSet;

use image::RgbImage;

use super::maze::{WAYS, board, board_pixels, route};
use crate::rig::*;

const ADAPTERS: [&str; 4] = ["mda", "cga", "ega", "vga"];
const LARGEST: &str = "maze --size 30x25 --seed 7";

fn cell(picture: &RgbImage, column: i64, row: i64) -> RgbImage {
    let (width, height) = (picture.width() / 80, picture.height() / 25);
    let (x, y) = (column as u32 * width, row as u32 * height);
    image::imageops::crop_imm(picture, x, y, width, height).to_image()
}

fn is_lit(cell: &RgbImage, line: u32) -> bool {
    (0..cell.width()).any(|x| cell[(x, line)].0 != [0; 3])
}

fn is_solid(cell: &RgbImage, line: u32) -> bool {
    (0..cell.width()).all(|x| cell[(x, line)].0 != [0; 3])
}

/// Reads the walls off the hint's pixels, as an eye would, and walks the way that they show.
#[test]
fn the_largest_maze_is_wholly_on_screen_and_can_be_read_on_every_adapter() {
    for adapter in ADAPTERS {
        let home = Home::new();
        let mut player = home.start(&format!("{LARGEST} --adapter {adapter} --no-snow"));
        let picture = player.keys("?").picture();
        let lines = picture.height() / 25;
        // The CGA's posts are its lower halves, and the MDA's top wall its upper.
        let line = if adapter == "cga" { 1 } else { lines * 5 / 8 };
        let is_beside = |x: i64, y| is_lit(&cell(&picture, 2 * x, y), line);
        let is_beneath = |x: i64, y| {
            (lines - 2..lines).any(|line| is_solid(&cell(&picture, 2 * x + 1, y), line))
        };
        let onward = |&(x, y): &(i64, i64)| {
            let is_wall = [
                is_beside(x + 1, y),
                is_beneath(x, y),
                is_beside(x, y),
                y == 0 || is_beneath(x, y - 1),
            ];
            let open = WAYS.iter().zip(is_wall).filter(|(_, is_wall)| !is_wall && (x, y) != (0, 0));
            Vec::from_iter(open.map(|(way, _)| (x + way.1, y + way.2)))
        };
        // From the second square, since on a CGA the wall beneath the walker blinks.
        let way = pathfinding::directed::bfs::bfs(&(1, 0), onward, |pos| *pos == (29, 24));
        player.keys("right");
        for pair in way.expect(adapter).windows(2) {
            let step = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            player.keys(WAYS.iter().find(|way| (way.1, way.2) == step).unwrap().0);
        }
        assert_eq!((player.status(), player.number("bumps")), ("won".into(), 0), "{adapter}");
    }
}

#[test]
fn the_tallest_maze_has_a_top_wall_within_the_picture_on_all_but_the_cga() {
    for adapter in ["mda", "ega", "vga"] {
        let picture =
            Home::new().start(&format!("{LARGEST} --adapter {adapter} --no-snow")).picture();
        let is_whole = |line| (2..60).all(|column| is_solid(&cell(&picture, column, 0), line));
        assert!((0..picture.height() / 25).any(is_whole), "{adapter}");
    }
}

#[test]
fn walker_exit_post_wall_trail_and_route_all_differ_in_the_largest_maze() {
    for adapter in ADAPTERS {
        let home = Home::new();
        let mut player = home.start(&format!("{LARGEST} --adapter {adapter} --no-snow"));
        let walked = player.keys("right down down").picture();
        let given_up = player.keys("g y").picture();
        let things = [(3, 2), (59, 24), (28, 13), (0, 12), (3, 1), (31, 12)]
            .map(|(column, row)| cell(&walked, column, row));
        let looks = things.into_iter().chain([cell(&given_up, 3, 1)]).map(RgbImage::into_raw);
        assert_eq!(BTreeSet::from_iter(looks).len(), 7, "{adapter}");
    }
}

/// The bottom wall is the last to be given codes, and a dialog takes some more.
#[test]
fn no_wall_has_a_seam_at_the_vgas_ninth_dot() {
    for size in
        ["5x5", "7x6", "8x8", "10x8", "12x8", "12x12", "15x12", "20x12", "30x12", "20x25", "30x25"]
    {
        let home = Home::new();
        let mut player = home.start(&format!("maze --size {size} --seed 7 --adapter vga"));
        let picture = player.keys("right down right down g y x").picture();
        let lit = |y| Vec::from_iter((0..61 * 9).filter(|x| picture[(*x, y)].0 != [0; 3]));
        let bottom = (0..400).rev().map(lit).find(|dots| !dots.is_empty()).unwrap();
        assert_eq!(bottom.len() as u32, bottom[bottom.len() - 1] - bottom[0] + 1, "{size}");
    }
}

#[test]
fn as_text_a_board_of_loaded_glyphs_has_the_nearest_characters() {
    for size in ["10x8", "30x25"] {
        let [ega, vga] = ["ega", "vga"].map(|adapter| {
            let options = format!("maze --size {size} --seed 7 --adapter {adapter}");
            board(Home::new().start(&options).keys("right down down ?"))
        });
        assert!(ega == vga && ega.contains('☻') && ega.contains('⌂'), "{ega}");
    }
}

#[test]
fn with_no_loaded_glyphs_a_tall_mazes_walls_keep_to_the_edges_of_cells() {
    for options in ["mda --size 30x25", "mda --size 20x16", "cga --size 30x25", "cga --size 20x16"]
    {
        let shown =
            board(Home::new().start(&format!("maze --seed 7 --adapter {options}")).keys("?"));
        assert!(shown.chars().all(|it| " \n█▀▄▐☺☻⌂".contains(it)), "{shown}");
    }
}

#[test]
fn in_mono_a_tall_maze_has_few_posts_and_they_are_dimmer_than_its_walls() {
    let home = Home::new();
    let mut player = home.start(&format!("{LARGEST} --mono"));
    assert_eq!(board(&mut player).matches('.').count(), 14 * 12);
    let picture = player.picture();
    let light = |column| cell(&picture, column, 13).pixels().map(|dot| dot[1]).max();
    assert!(Some(0) < light(28) && light(28) < light(0));
}

#[test]
fn with_no_loaded_glyphs_a_small_mazes_walker_and_house_are_larger_than_its_trail() {
    for options in ["mda --size 5x5", "mda --size 10x8", "cga --size 5x5", "cga --size 10x8"] {
        let home = Home::new();
        let mut player = home.start(&format!("maze --seed 4 --adapter {options}"));
        let shown = board(player.keys("down right"));
        let count = |set: &str| shown.chars().filter(|it| set.contains(*it)).count();
        assert!(count("█▀▄") >= 18 && (1..=2).contains(&count("■•░")), "{shown}");
    }
}

#[test]
fn the_cgas_cursor_draws_the_wall_beneath_the_walker() {
    let home = Home::new();
    let mut player = home.start(&format!("{LARGEST} --adapter cga --no-snow"));
    let is_ever_underlined = |player: &mut Player| {
        let (x, y) = (player.number("walker/x"), player.number("walker/y"));
        (0..4).any(|_| is_solid(&cell(&player.send("wait 70").picture(), 2 * x + 1, y), 7))
    };
    assert!(!is_ever_underlined(&mut player));
    while player.number("bumps") == 0 {
        player.keys("down");
    }
    assert!(is_ever_underlined(player.send("wait 300")));
}

#[test]
fn a_name_in_any_letters_is_not_spoilt_by_the_glyphs_around_it() {
    let shown = |size: &str| {
        let (home, options) = (Home::new(), format!("maze --size {size} --seed 1"));
        let mut player = home.start(&options);
        let screen =
            player.keys(&route(&options)).send("type ÇüéâäàåçêëèÄ└").sees("ÇüéâäàåçêëèÄ└").screen();
        let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains('Ç')).unwrap();
        let first = line.chars().position(|letter| letter == 'Ç').unwrap();
        let picture = player.picture();
        Vec::from_iter((first..first + 13).map(|column| cell(&picture, column as i64, row as i64)))
    };
    assert!(shown("5x5") == shown("5x13"));
}

#[test]
fn the_usual_font_is_back_in_the_set_up_and_after_the_program() {
    let home = Home::new();
    let mut player = home.start("--speed max");
    let set_up = player.keys("f2").picture();
    player.keys("esc").pad("up up up south").keys("p ?");
    let before = board_pixels(player.send("wait 2000"));
    assert!(player.keys("f2").picture() == set_up);
    assert!(board_pixels(player.keys("esc")) == before);
    assert!(player.keys("x y f2").picture() == set_up);
}

#[test]
fn the_board_follows_a_change_of_adapter() {
    let home = Home::new();
    let mut player = home.start(&format!("{LARGEST} --speed max"));
    player.keys("right down");
    for adapter in ["vga", "mda", "cga", "ega"] {
        player.keys("f2").click("Display adapter").keys("esc");
        let (other, options) = (Home::new(), format!("{LARGEST} --speed max --adapter {adapter}"));
        let expected = board_pixels(other.start(&options).keys("right down"));
        assert!(board_pixels(player.keys("space")) == expected, "{adapter}");
    }
}
