//! WinNumbers.

use image::{Rgb, RgbImage};

use crate::rig::*;

pub const GAME: &str = "numbers --seed 3";

pub fn guess(player: &mut Player, number: impl std::fmt::Display) -> &mut Player {
    player.send(&format!("type {number}\nkey enter"))
}

/// Plays a game that has begun, by halving.
fn find(player: &mut Player, make_guess: impl Fn(&mut Player, i32)) -> i32 {
    let (mut least, mut most) = (1, 50);
    loop {
        let number = i32::midpoint(least, most);
        make_guess(player, number);
        match player.state()["hint"].as_str() {
            Some("higher") => least = number + 1,
            Some("lower") => most = number - 1,
            _ => return number,
        }
    }
}

pub fn secret() -> i32 {
    find(Home::new().start(GAME).keys("ctrl+n"), |player, number| _ = guess(player, number))
}

pub fn corner(player: &mut Player) -> Vec<u8> {
    image::imageops::crop_imm(&player.picture(), 0, 14, 640, 42).to_image().into_raw()
}

pub fn colour_at(player: &mut Player, column: u32, row: u32) -> [u8; 3] {
    player.picture()[(column * 8 + 7, row * 14 + 1)].0
}

pub fn bmp(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, |x, y| Rgb(pixel(x, y)))
        .write_to(&mut file, image::ImageFormat::Bmp)
        .unwrap();
    file.into_inner()
}

pub const RED: [u8; 3] = [0xAA, 0, 0];
pub const GREEN: [u8; 3] = [0x55, 0xFF, 0x55];

#[test]
fn the_story_is_told_and_start_new_game_asks_first_if_one_is_running() {
    let home = Home::new();
    let mut player = home.start(GAME);
    assert_eq!(player.sees("Lightman").sees("footprint").sees("Ishtar").status(), "idle");
    guess(player.click("Game").click("Start New Game").sees("Guess 1 of 10"), 1);
    assert_eq!(player.keys("ctrl+n").sees("start a new one?").keys("n").number("attempts"), 1);
    assert_eq!(player.keys("ctrl+n y").number("attempts"), 0);
}

#[test]
fn a_hand_points_down_after_too_high_a_guess_and_up_after_too_low_a_one() {
    let home = Home::new();
    let mut player = home.start(GAME);
    let finger =
        |player: &mut Player| [7, 15].map(|row| colour_at(player, 18, row) == [0xFF, 0xFF, 0x55]);
    assert_eq!(
        finger(guess(player.keys("ctrl+n"), secret() + 1).sees("Lower!").sees("Guess 1:")),
        [false, true]
    );
    assert_eq!(
        finger(guess(&mut player, secret() - 1).sees("Higher!").sees("Guess 2:")),
        [true, false]
    );
    player.sees(&format!("from {0} to {0}", secret())).sees(&format!(
        "{}↓ {}↑",
        secret() + 1,
        secret() - 1
    ));
}

#[test]
fn ten_wrong_guesses_lose_a_right_tenth_wins_and_what_is_no_number_costs_nothing() {
    for (tenth, status) in [(secret(), "won"), (secret() + 1, "lost")] {
        let home = Home::new();
        let mut player = home.start(GAME);
        player.keys("ctrl+n");
        for nonsense in ["", "0", "51", "-3", "2.5", "x", "99999999"] {
            assert_eq!(guess(&mut player, nonsense).sees("not a number").number("attempts"), 0);
        }
        (0..9).for_each(|_| _ = guess(&mut player, secret() - 1));
        assert_eq!(guess(&mut player, tenth).status(), status);
    }
}

#[test]
fn the_mouse_alone_and_the_pad_alone_can_win() {
    let home = Home::new();
    let mut player = home.start(GAME);
    find(player.click("Start New Game"), |player, number| {
        _ = player.send(&format!("click {} {}", 29 + (number - 1) % 10 * 4, 9 + (number - 1) / 10))
    });
    assert_eq!(player.status(), "won");
    player.pad("south");
    while player.status() == "playing" {
        let screen = player.screen();
        let range: Vec<usize> = screen
            .split("It is from ")
            .nth(1)
            .unwrap()
            .split([' ', '.'])
            .take(3)
            .filter_map(|word| word.parse().ok())
            .collect();
        player.pad(&format!("{}south", "right ".repeat(1 + (range[1] - range[0]) / 2)));
    }
    player.sees("Won 2 of 2. Streak 2");
}

#[test]
fn abort_and_exit_ask_first_and_no_process_stays_behind() {
    let home = Home::new();
    let mut player = home.start(GAME);
    assert_eq!(player.keys("ctrl+n ctrl+a enter").status(), "playing");
    assert_eq!(player.keys("ctrl+a y").status(), "idle");
    player.keys("ctrl+x n").sees("Lightman").keys("ctrl+x y");
    player.exits();
}

#[test]
fn background_steps_through_three_pictures_and_show_all_shows_them_but_never_a_loaded_one() {
    let home = Home::new();
    let mut player = home.start(GAME);
    let pictures = [(); 4].map(|()| corner(player.click("Background")));
    assert!(
        pictures[0] == pictures[3]
            && pictures[0] != pictures[1]
            && pictures[1] != pictures[2]
            && pictures[0] != pictures[2]
    );
    player.finish();
    home.write("mine.bmp", bmp(9, 9, |_, _| GREEN));
    let mut player = home.start("numbers --background mine.bmp");
    player.keys("alt+g s");
    for picture in [&pictures[2], &pictures[0], &pictures[1]] {
        assert!(corner(&mut player) == *picture);
        player.send("wait 2600");
    }
    assert_eq!(colour_at(&mut player, 1, 2), GREEN);
    assert!(corner(player.keys("alt+b")) == pictures[1]);
}

#[test]
fn files_in_the_data_folder_replace_the_built_in_pictures_and_a_bad_one_stops_nothing() {
    let home = Home::new();
    home.write("data/winnum1.bmp", bmp(9, 9, |_, _| GREEN));
    home.write("data/WINNUM2.BMP", "BM");
    let mut player = home.start(GAME);
    assert_eq!(colour_at(&mut player, 1, 2), GREEN);
    assert_eq!(
        player.keys("alt+b").sees("WINNUM2.BMP cannot be used").keys("enter ctrl+n").status(),
        "playing"
    );
}

#[test]
fn the_browser_goes_anywhere_opens_on_a_double_click_and_can_be_cancelled() {
    let home = Home::new();
    (0..10_000).for_each(|number| home.write(&format!("many/{number:05}.bmp"), ""));
    // Windows allows no control character in a name.
    let oddity = if cfg!(windows) { 'я' } else { '\u{1b}' };
    home.write(&format!("many/картинка{oddity}.BMP"), bmp(9, 9, |_, _| GREEN));
    home.write("gone/a.bmp", "");
    let mut player = home.start(GAME);
    let before = corner(&mut player);
    player.keys("alt+f l").sees("gone");
    std::fs::remove_dir_all(home.path("gone")).unwrap();
    player.keys("g enter").sees("cannot be read").keys("enter").click("Cancel");
    assert!(corner(&mut player) == before);
    player
        .keys("f10 enter")
        .click("many")
        .does_not_see("00001")
        .click("many")
        .sees("00001")
        .keys("end")
        .click("????????")
        .click("????????");
    assert_eq!(colour_at(&mut player, 1, 2), GREEN);
}

#[test]
fn only_the_top_left_640x400_of_a_picture_is_used_and_a_small_one_is_tiled() {
    let home = Home::new();
    home.write(
        "large.bmp",
        bmp(1500, 900, |x, y| {
            if (320..640).contains(&x) && (200..400).contains(&y) { GREEN } else { RED }
        }),
    );
    home.write("small.bmp", bmp(32, 16, |x, _| if x < 16 { GREEN } else { RED }));
    let mut player = home.start("numbers --background large.bmp");
    assert_eq!(
        [(1, 2), (79, 2), (1, 24), (79, 24), (40, 24)].map(|(x, y)| colour_at(&mut player, x, y)),
        [RED, RED, RED, GREEN, GREEN]
    );
    player.sees("Lightman").finish();
    let mut player = home.start("numbers --background small.bmp");
    assert_eq!(
        [(0, 1), (2, 1), (76, 24), (79, 24)].map(|(x, y)| colour_at(&mut player, x, y)),
        [GREEN, RED, GREEN, RED]
    );
}

#[test]
fn a_file_that_is_no_picture_or_is_cut_short_gets_a_dialog_and_the_old_background_stays() {
    let home = Home::new();
    let usual = corner(&mut home.start(GAME));
    for (file, saying) in [
        (b"Dear diary, this is not a picture at all.".to_vec(), "no BMP picture"),
        (bmp(50, 50, |_, _| RED)[..900].to_vec(), "cut short"),
        ([&b"BM"[..], &[0; 60]].concat(), "damaged"),
    ] {
        home.write("bad.bmp", file);
        let mut player = home.start(GAME);
        player.keys("alt+f l b enter").sees(saying).does_not_see("decoding");
        assert!(corner(player.keys("enter").sees("bad.bmp").sees("Drive").keys("esc")) == usual);
    }
}

#[test]
fn the_box_colours_step_in_order_and_skip_what_would_hide_the_text_or_the_box() {
    let home = Home::new();
    let mut player = home.start(GAME);
    player.keys("ctrl+n █");
    let mut step = |keys: &str| [43, 47].map(|column| colour_at(player.keys(keys), column, 7));
    assert_eq!(step("end"), [[0; 3], [0xFF, 0xFF, 0x55]]);
    player.keys("alt+c b");
    assert_eq!(colour_at(&mut player, 47, 7), [0xFF; 3]);
    player.keys("alt+c b");
    assert_eq!(colour_at(&mut player, 47, 7), [0, 0xAA, 0]);
    player.keys("alt+c f");
    assert_eq!(colour_at(&mut player, 43, 7), [0, 0, 0xAA]);
}

#[test]
fn instructions_version_and_k_free_tell_what_they_should() {
    let home = Home::new();
    let mut player = home.start(GAME);
    player
        .keys("alt+f i")
        .sees("How to play")
        .keys("esc alt+f down f1")
        .sees("Help: Instructions")
        .keys("esc v");
    player.sees(env!("CARGO_PKG_VERSION")).sees("Paul McAleer").sees("Free memory").keys("enter");
    let mut k_free = || {
        player
            .send("wait 1100")
            .screen()
            .split(" K Free")
            .next()
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap()
            .replace(',', "")
            .parse::<u64>()
            .unwrap()
    };
    let (first, mut ballast) = (k_free(), Vec::new());
    assert!(first > 1000);
    assert!((0..20).any(|_| {
        ballast.push(std::hint::black_box(vec![1_u8; 8 << 20]));
        k_free() != first
    }));
}

#[test]
fn the_record_of_wins_and_streaks_is_kept() {
    let home = Home::new();
    for _ in 0..2 {
        find(home.start("numbers").keys("ctrl+n"), |player, number| _ = guess(player, number));
    }
    guess(home.start(GAME).keys("ctrl+n"), secret() + 1)
        .keys("ctrl+a y")
        .sees("Won 2 of 3. Streak 0, best 2.");
    assert!(home.run("scores").succeeded().contains("Won 2 of 3"));
}

#[test]
fn a_game_with_a_guess_in_it_is_lost_once_however_it_is_left() {
    let ways: [fn(&mut Player); 5] = [
        |player| _ = player.keys("ctrl+x").sees("count as lost").keys("y"),
        |player| _ = player.keys("ctrl+a y"),
        |player| _ = player.keys("ctrl+n y"),
        |player| _ = player.finish(),
        |player| player.child.kill().unwrap(),
    ];
    for leave in ways {
        let home = Home::new();
        guess(home.start("numbers --seed 1").keys("ctrl+n"), 25).finish();
        home.start("numbers").keys("ctrl+n").finish();
        let mut player = home.start(GAME);
        leave(guess(player.keys("ctrl+n"), secret() + 1).sees("Won 1 of 1. Streak 1"));
        player.finish();
        assert!(home.run("scores").succeeded().contains("Won 1 of 2. Streak 0, best 1."));
    }
}

#[test]
fn a_number_that_a_seed_has_dealt_before_does_not_count_and_its_next_one_does() {
    let home = Home::new();
    guess(home.start(GAME).keys("ctrl+n"), secret()).finish();
    let mut player = home.start(GAME);
    guess(player.keys("ctrl+n").sees("does not count"), secret()).sees("Won 1 of 1");
    find(player.keys("ctrl+n"), |player, number| _ = guess(player, number));
    player.sees("Won 2 of 2");
}

#[test]
fn a_record_that_cannot_be_written_is_told_of_and_tried_again_at_the_end() {
    for (is_mended, code, shown) in [(true, 0, "Won 1 of 1"), (false, 1, "No game")] {
        let home = Home::new();
        let mut player = home.start(GAME);
        player.state();
        std::fs::create_dir(home.path("data/numbers/record.dat")).unwrap();
        home.write("data/numbers/record.dat.previous/in-the-way", "");
        guess(player.keys("ctrl+n"), secret()).sees("could not be saved");
        let mend = || {
            for name in ["record.dat", "record.dat.previous"] {
                _ = std::fs::remove_dir_all(home.path("data/numbers").join(name));
            }
        };
        if is_mended {
            mend();
        }
        assert_eq!(player.finish(), Some(code));
        mend();
        assert!(home.run("scores").succeeded().contains(shown));
    }
}

#[test]
fn a_double_click_or_a_click_on_a_ruled_out_number_spends_no_guess() {
    let home = Home::new();
    let mut player = home.start("numbers --seed 1");
    assert_eq!(player.keys("ctrl+n").send("click 65 12\nclick 65 12").number("attempts"), 1);
    assert_eq!(player.send("click 65 13").sees("ruled out").number("attempts"), 1);
    assert_eq!(guess(&mut player, 50).number("attempts"), 2);
}
