//! What the window shows, and at what size.

use std::fs;

use crate::rig::{
    desktop::{Desktop, SCREEN, Window},
    game::{Game, ROOM},
    photo::Photo,
    watch,
};

const FIRST_SIZE: (usize, usize) = (912, 684);

/// The test card with a lit border, which marks the picture's edges.
fn framed_card<'a>(desktop: &'a Desktop, game: &Game, options: &str) -> Window<'a> {
    let window = desktop.open(&mut game.command(&format!("testcard --adapter vga {options}")));
    desktop.press("o");
    window
}

#[track_caller]
fn shows_centred(window: &Window, (width, height): (usize, usize), picture_width: usize) {
    let left = (width - picture_width) / 2;
    let goal = ((width, height), Some((left..left + picture_width, 0..height)));
    let look = || {
        let photo = window.photo();
        (photo.size(), photo.lit_area())
    };
    watch(&format!("{goal:?}"), look, |seen| *seen == goal);
}

#[test]
fn a_window_of_any_shape_has_a_centred_four_by_three_picture() {
    let (desktop, game) = (Desktop::without_manager(), Game::on(ROOM));
    let window = framed_card(&desktop, &game, "");
    for (size, picture_width) in [((1000, 700), 933), ((1366, 768), 1024), ((400, 300), 400)] {
        window.resize(size);
        shows_centred(&window, size, picture_width);
    }
}

#[test]
fn a_window_manager_keeps_the_window_at_four_by_three() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = framed_card(&desktop, &game, "");
    window.resize((800, 700));
    shows_centred(&window, (800, 600), 800);
}

#[test]
fn alt_enter_or_f11_fills_the_screen_and_changes_back() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = framed_card(&desktop, &game, "");
    for key in ["alt+Return", "F11"] {
        desktop.press(key);
        shows_centred(&window, SCREEN, 1024);
        desktop.press(key);
        shows_centred(&window, FIRST_SIZE, FIRST_SIZE.0);
    }
}

#[test]
fn the_fullscreen_option_fills_the_screen_until_alt_enter() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = framed_card(&desktop, &game, "--fullscreen");
    shows_centred(&window, SCREEN, 1024);
    desktop.press("alt+Return");
    shows_centred(&window, FIRST_SIZE, FIRST_SIZE.0);
}

#[test]
fn f12_saves_the_picture_as_a_png() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let _window = framed_card(&desktop, &game, "");
    desktop.press("F12");
    let photo = Photo(image::open(game.screenshot()).unwrap().into_rgb8());
    assert_eq!(photo.lit_area(), Some((0..1440, 0..1080)));
    assert!(photo.0.pixels().any(|pixel| pixel.0 == [0xAA, 0x55, 0]), "the card has brown");
}

#[test]
fn the_mono_monitor_shows_only_its_phosphor() {
    let (normal, bright) = ([0x08, 0xC7, 0x2C], [0x34, 0xFF, 0x5D]);
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("testcard --mono"));
    let last_row = FIRST_SIZE.1 * 24 / 25;
    let is_painted = |bottom: &Option<usize>| *bottom > Some(last_row);
    watch("the whole card", || window.photo().lit_area().map(|area| area.1.end), is_painted);
    let photo = window.photo();
    assert!([normal, bright].iter().all(|glow| photo.0.pixels().any(|pixel| pixel.0 == *glow)));
    // The edges of strokes are blends of black and the two glows.
    for pixel in photo.0.pixels() {
        for channel in [0, 2] {
            let share =
                |glow: [u8; 3]| i32::from(glow[channel]) * i32::from(pixel[1]) / i32::from(glow[1]);
            let blends = share(normal) - 2..=share(bright) + 2;
            assert!(blends.contains(&pixel[channel].into()), "{pixel:?}");
        }
    }
}

#[test]
fn a_window_that_is_asked_for_in_another_shape_keeps_it() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("/t --window 1000x600"));
    crate::rig::linger();
    assert_eq!(window.photo().size(), (1000, 600));
}

/// The window takes no notice of what happens to it in its first moments.
fn settle(desktop: &Desktop, window: &Window) {
    let corner = || {
        let photo = window.photo();
        photo.light_in(photo.cell(79, 0))
    };
    let plain = corner();
    // The turbo key's badge goes after a second and a half of the machine's own time.
    desktop.press("F9");
    watch("the badge", corner, |light| *light != plain);
    watch("the badge to go", corner, |light| *light == plain);
}

#[test]
fn the_window_comes_back_as_it_was_left() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = framed_card(&desktop, &game, "");
    shows_centred(&window, FIRST_SIZE, FIRST_SIZE.0);
    settle(&desktop, &window);
    desktop.xdotool(&format!("windowsize {0} 640 480 windowmove {0} 77 99", window.id));
    shows_centred(&window, (640, 480), 640);
    settle(&desktop, &window);
    let position = window.position();
    desktop.press("alt+Return");
    shows_centred(&window, SCREEN, 1024);
    window.close();

    let window = framed_card(&desktop, &game, "");
    shows_centred(&window, SCREEN, 1024);
    desktop.press("alt+Return");
    shows_centred(&window, (640, 480), 640);
    watch(&position, || window.position(), |seen| *seen == position);
    window.close();

    let window = framed_card(&desktop, &game, "");
    shows_centred(&window, (640, 480), 640);
    watch(&position, || window.position(), |seen| *seen == position);
}

#[test]
fn options_for_the_window_hold_for_one_run_only() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let settings = || fs::read_to_string(game.path("data/settings.toml")).unwrap();
    let before = settings();
    for options in ["--window 640x480", "--fullscreen"] {
        let window = framed_card(&desktop, &game, options);
        crate::rig::linger();
        window.close();
    }
    assert_eq!(settings(), before);
}

#[test]
fn a_position_off_the_screen_is_not_gone_back_to() {
    let (desktop, game) = (Desktop::without_manager(), Game::on(ROOM));
    fs::write(game.path("data/settings.toml"), "position = '3000,40'").unwrap();
    let window = framed_card(&desktop, &game, "");
    shows_centred(&window, FIRST_SIZE, FIRST_SIZE.0);
    assert!(!window.position().contains("3000"));
}

#[test]
fn f2_sizes_the_window_up_to_what_the_screen_holds_and_fills_the_screen() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("testcard --speed max"));
    let becomes = |size| watch("the size", || window.photo().size(), |seen| *seen == size);
    desktop.press("F2 End Up Up Up Up Up Left");
    becomes((800, 600));
    desktop.press("Right Right Right Right");
    becomes((960, 720));
    desktop.press("Up Right");
    becomes(SCREEN);
    desktop.press("Right");
    becomes((960, 720));
}

#[test]
fn behind_green_glass_what_is_wiped_dies_away_with_no_further_key() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let window = desktop.open(&mut game.command("/t --mono --crt soft --speed max"));
    let light = || {
        let photo = window.photo();
        photo.light_in(photo.cell(10, 5))
    };
    desktop.press("F2");
    let lit = watch("the set-up", light, |light| *light > 10_000);
    desktop.press("Escape");
    watch("the dark", light, |light| *light < lit / 20);
}

#[test]
fn f11_keeps_a_use_that_the_player_has_given_it() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    fs::write(game.path("data/settings.toml"), "[keys]\nf11 = 'right'").unwrap();
    let window = desktop.open(&mut game.command("/t"));
    desktop.press("F11");
    watch("a step", || game.progress().x, |x| *x == 4);
    assert_eq!(window.photo().size(), FIRST_SIZE);
}
