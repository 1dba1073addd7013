//! A module's own picture on the welcome screen.

use std::fs;

use super::zips::zip_of;
use crate::rig::*;

/// A yellow block on blue, a red one, some words, and a SAUCE record.
const PICTURE: &[u8] = b"\x1b[1;33;44m\xdb\xdf\x1b[0;31m\xdb OLD MILL\r\n\x1aSAUCE00";

fn source(name: &str) -> String {
    format!("title = 'Mill'\ngoal = 'Grind.'\npicture = '{name}'\n{}", drawn("", &[ROOM]))
}

fn with_picture(picture: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("mill/module.toml", source("title.ans"));
    home.write("mill/TITLE.ANS", picture);
    home
}

#[test]
fn the_picture_takes_the_place_of_the_logo_in_its_colours_and_in_shades_in_mono() {
    let home = with_picture(PICTURE);
    let mut player = home.start("mill");
    player.sees("█▀█ OLD MILL").does_not_see("D U N G E O N S").does_not_see("SAUCE");
    let shot = player.picture();
    assert_eq!(
        [(4, 4), (12, 12), (20, 4)].map(|(x, y)| shot.get_pixel(x, y).0),
        [[0xFF, 0xFF, 0x55], [0, 0, 0xAA], [0xAA, 0, 0]]
    );
    player.finish();
    home.start("mill --mono").sees("█▀▒ OLD MILL");
}

#[test]
fn the_picture_travels_in_a_compiled_file_a_zip_and_a_save() {
    let home = with_picture(PICTURE);
    home.run("mc build mill -o mill.mrb").succeeded();
    let files =
        [("m/module.toml", source("title.ans").into_bytes()), ("m/title.ans", PICTURE.into())];
    home.write("mill.zip", zip_of(&files));
    home.start("--module mill").sees("OLD MILL");
    fs::remove_dir_all(home.path("mill")).unwrap();
    for module in ["mill", "mill.mrb", "mill.zip"] {
        home.start(&format!("--module {module}")).sees("█▀█ OLD MILL");
    }
}

#[test]
fn a_changed_picture_shows_without_a_new_dungeon() {
    let home = with_picture(PICTURE);
    home.state_after("mill /t", "key 5");
    home.write("mill/TITLE.ANS", "NEW MILL");
    home.start("mill").sees("NEW MILL").sees("Play on");
}

#[test]
fn a_picture_that_overflows_the_screen_keeps_its_top_and_leaves_the_menu_usable() {
    let home = with_picture([b"TOP\x1b[5;8;47m".as_slice(), &[0xB1; 9000]].concat());
    for adapter in ["vga", "mda"] {
        let mut player = home.start(&format!("mill --adapter {adapter}"));
        assert_eq!(player.sees("TOP").sees("Grind.").sees("Quit").click("Play").hp(), 100);
    }
}

#[test]
fn a_picture_that_is_missing_outside_the_module_too_large_or_in_utf_8_is_refused() {
    let home = with_picture("██ MILL");
    home.run("mc check mill").failed(1, "code page 437");
    home.write("mill/TITLE.ANS", vec![b' '; 4 << 20]);
    home.run("mc check mill").failed(1, "4 MiB");
    home.write("outside.ans", PICTURE);
    let outright = home.path("outside.ans").display().to_string();
    for (name, saying) in [
        ("gone.ans", "there is no picture `gone.ans`"),
        ("../outside.ans", "with no folder"),
        (&outright, "with no folder"),
        ("module.toml", "an ANSI file"),
    ] {
        home.write("mill/module.toml", source(name));
        home.run("mc check mill").failed(1, saying);
    }
}

#[cfg(unix)]
#[test]
fn a_picture_that_is_a_link_is_refused() {
    let home = Home::new();
    home.write("mill/module.toml", source("title.ans"));
    home.write("diary.txt", "Dear diary");
    std::os::unix::fs::symlink("../diary.txt", home.path("mill/title.ans")).unwrap();
    home.run("mc check mill").failed(1, "title.ans: it is a link");
}
