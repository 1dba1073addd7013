//! F2 and `settings.toml`.

use crate::rig::*;

const FILE: &str = "data/settings.toml";

fn picture_height(home: &Home, arguments: &str, script: &str) -> u32 {
    home.run_script(arguments, &format!("{script}\nshot a.png")).succeeded();
    image::image_dimensions(home.path("a.png")).unwrap().1
}

#[test]
fn a_change_under_f2_shows_at_once_and_is_stored_and_an_option_overrides_it_for_one_run() {
    let home = Home::new();
    assert_eq!(picture_height(&home, "/t --speed 8", "key f2 down right"), 400);
    assert!(!home.read(FILE).contains("speed"));
    assert_eq!(picture_height(&home, "testcard --adapter CGA", ""), 200);
    assert_eq!(picture_height(&home, "testcard", ""), 400);
}

#[test]
fn f2_keeps_the_rest_of_the_players_file() {
    let home = Home::new();
    home.write(FILE, "# mine\nAdapter = 'cga' # old\n\n[keys]\nh = 'left'\n");
    home.run_script("testcard", "key f2 down right up left").succeeded();
    assert_eq!(
        home.read(FILE),
        "# mine\nAdapter = \"ega\" # old\nspeed = \"8mhz\"\n\n[keys]\nh = 'left'\n"
    );
}

#[test]
fn a_file_as_notepad_saves_it_reads_like_a_clean_one() {
    let text = "\u{feff}\r\nSPEED = 4.77\r\n\r\nadapter = \"VGA\"\r\nDark-Grey = 'Black'\r\npalette = 5153\r\n";
    for bytes in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let home = Home::new();
        home.write(FILE, bytes);
        assert_eq!(picture_height(&home, "testcard", ""), 400);
    }
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_file_is_left_alone() {
    for (mistake, saying) in [
        ("speed = 'warp'", "line 2: speed is one of"),
        ("sped = 8", "line 2: there is no setting `sped` (did you mean `speed`?)"),
        ("speed = ", "line 2"),
        ("speed\u{a0}= 8", "line 2: this is a no-break space"),
        ("adapter = “cga”", "line 2: `“` is a curly quote"),
        (r#"font = "fonts\mine.psf""#, "needs single quotes"),
        (r#"font = "fonts\thin.psf""#, "needs single quotes"),
        ("window = '1x1'", "line 2: a window's size"),
        ("[keys]\nh = 'sideways'", "line 3: \"sideways\" is not a key"),
        ("[keys]\nspeed = 8", "line 3: `speed` is a setting, and must stand above [keys]"),
        ("[pad]\nspeed = 8", "line 3: `speed` is a setting, and must stand above [pad]"),
        ("[pad]\nstart = 'dos'", "line 3: `start` is a setting"),
        ("[pad]\n\nzl = 'x'", "line 4: \"zl\" is not on the pad"),
    ] {
        let (home, text) = (Home::new(), format!("snow = false\n{mistake}\n"));
        home.write(FILE, &text);
        home.run_script("/t", "key f2 right").failed(1, saying);
        assert_eq!(home.read(FILE), text);
    }
}

#[test]
fn a_mistake_made_during_play_is_not_overwritten_either() {
    let home = Home::new();
    let mut player = home.start("testcard");
    player.state();
    home.write(FILE, "oops");
    player.keys("f2 right").sees("line 1");
    assert_eq!(home.read(FILE), "oops");
}

#[test]
fn keys_and_pad_buttons_can_be_rebound_but_typed_text_is_left_alone() {
    let home = Home::with_module(&drawn(&packed("gem"), &[ROOM]));
    home.write(FILE, "[keys]\nh = 'left'\n[pad]\nup = 'down'\nnorth = 'pgup'");
    let mut player = home.start("/t");
    assert_eq!(player.keys("h").at(), (3, 3));
    assert_eq!(player.pad("up").at(), (3, 4));
    assert_eq!(player.pad("north").at(), (4, 3));
    assert_eq!(player.keys("c a h enter").state()["pack"][0]["name"], "gem \"h\"");
}

#[test]
fn each_pad_button_can_stand_for_a_key() {
    for button in ["south", "east", "west", "north", "lb", "rb", "select", "start"] {
        let home = Home::with_module(&drawn("", &[ROOM]));
        home.write(FILE, format!("[pad]\n{button} = 'pgup'"));
        assert_eq!(home.start("/t").pad(button).at(), (5, 2), "{button}");
    }
}

fn to_row(row: usize) -> String {
    format!("f2{}", " down".repeat(row))
}

#[test]
fn the_glass_the_knobs_and_the_window_are_set_under_f2_and_kept() {
    let home = Home::new();
    let keys = "right right down right down left down down right down right down right";
    home.start("testcard").keys(&to_row(9)).keys(keys).sees("Tube").sees("960x720").finish();
    let stored = home.read(FILE);
    let lines = stored.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    assert_eq!(
        Vec::from_iter(lines).join("; "),
        r#"crt = "tube"; brightness = "6"; contrast = "4"; fullscreen = true; window = "960x720"; integer_scaling = true"#
    );
    home.start("testcard --crt SOFT").keys("f2").sees("Soft").sees("4 of 10").sees("960x720");
}

#[test]
fn a_knob_stops_at_its_ends_and_shows_in_the_picture() {
    let darkest = |arguments: &str, keys: &str| {
        let home = Home::new();
        let picture = home.start(arguments).keys(&to_row(10)).keys(keys).keys("esc").picture();
        picture.pixels().map(|pixel| pixel.0).min().unwrap()
    };
    assert_eq!(darkest("testcard --brightness 1", "left left"), [0; 3]);
    assert_eq!(darkest("testcard --brightness 9", "right right"), [32; 3]);
    assert_eq!(darkest("testcard --brightness 10 --mono --phosphor amber", "right"), [32, 22, 5]);
    Home::new().run("--contrast 11").failed(2, "contrast is one of");
}

#[test]
fn f2_steps_through_the_folder_of_fonts_and_past_a_file_that_is_none() {
    let home = Home::new();
    // The cursor blinks further down.
    let letters = |player: &mut Player| player.picture().into_raw()[..640 * 200 * 3].to_vec();
    let ours = letters(&mut home.start("testcard"));
    let mut player = home.start("testcard");
    player.keys(&to_row(12)).keys("right").sees(&native("no file in data/fonts"));
    home.write("data/fonts/a readme.txt", "Fonts!");
    home.write("data/fonts/Bars.F14", [0x55; 3584]);
    player.keys("right").sees("stays as it was").keys("right").sees("Bars.F14");
    let theirs = letters(player.keys("esc"));
    assert!(theirs != ours && home.read(FILE).contains("font = \"fonts/Bars.F14\""));
    assert!(letters(&mut home.start("testcard")) == theirs);
    home.start("testcard").keys(&to_row(12)).keys("right").sees(". Morabis");
    assert!(letters(&mut home.start("testcard")) == ours);
}

#[test]
fn a_stored_font_that_has_gone_is_reported_with_the_way_out() {
    let home = Home::new();
    home.write(FILE, "font = 'fonts/gone.psf'");
    home.run_script("testcard", "")
        .failed(1, &native("Take the font's line out of data/settings.toml"));
}
