//! The pointer, hovering and dragging.

use crate::rig::*;

#[test]
fn the_pointer_inverts_one_cell_until_a_key_is_pressed() {
    let home = Home::new();
    let mut player = home.start("dos");
    let lit = |player: &mut Player| {
        let picture = player.picture();
        [60, 61].map(|column| picture[(column * 8 + 4, 20 * 14 + 7)].0 != [0; 3])
    };
    assert_eq!(lit(player.send("point 60 20")), [true, false]);
    assert_eq!(lit(player.send("point 61 20")), [false, true]);
    assert_eq!(lit(player.keys("a")), [false, false]);
}

#[test]
fn hovering_moves_a_menus_highlight_and_chooses_nothing() {
    let home = Home::new();
    let mut player = home.start("");
    let (column, row) = player.place_of("WinNumbers");
    assert_eq!(player.send(&format!("point {column} {row}")).state()["program"], "morabis");
    assert_eq!(player.keys("enter").state()["program"], "numbers");
}

#[test]
fn hovering_over_the_map_describes_a_square_and_takes_no_turn() {
    let mut player = arena("", "\n#######\n#@..g.#\n#######");
    let (before, (column, row)) = (player.digest(), player.place_of("☻"));
    let calm = player.screen();
    player.send(&format!("point {} {row}", column + 3));
    assert!(!calm.contains("A gem."));
    player.sees("A gem.");
    assert_eq!(player.digest(), before);
}

#[test]
fn a_scroll_bars_thumb_is_dragged_to_the_end_and_back() {
    let home = Home::new();
    let mut player = home.start("/t --seed 3");
    let top = player.keys("f1").screen();
    let bottom = player.keys("end").screen();
    let (column, row) = player.keys("home").place_of("▲");
    let words = |screen: &str| Vec::from_iter(screen.lines().take(20).map(str::to_owned));
    player.send(&format!("drag {column} {} {column} 24", row + 1));
    assert_eq!(words(&player.screen()), words(&bottom));
    let (_, row) = player.place_of("▼");
    player.send(&format!("drag {column} {} 10 0", row - 1));
    assert_eq!(words(&player.screen()), words(&top));
    assert_ne!(words(&top), words(&bottom));
}
