//! Input past each stated limit is refused, with 512 MiB of address space to do it in.

use std::fs::File;

use crate::{rig::*, saving::saves::with_version};

fn huge_file(home: &Home, name: &str) {
    home.write(name, "");
    File::create(home.path(name)).unwrap().set_len(4 << 30).unwrap();
}

#[test]
fn a_module_past_4_mib_99_levels_2000_kinds_or_a_name_of_60_is_refused() {
    let kinds = String::from_iter(
        (0..2001).map(|number| format!("[[trap]]\nid = 't{number}'\nname = 't'\n")),
    );
    for (source, saying) in [
        ("levels = 100".to_owned(), "1 to 99"),
        (kinds, "2000 kinds"),
        (format!("title = '{}'", "x".repeat(61)), "limit is 60"),
    ] {
        Home::with_module(&format!("id = 'x'\n{source}"))
            .run_in_little_memory("mc check module")
            .failed(1, saying);
    }
    let home = Home::with_module("");
    huge_file(&home, "module/module.toml");
    home.run_in_little_memory("mc check module").failed(1, "4 MiB");
}

#[test]
fn a_module_that_is_a_million_mistakes_is_refused_within_the_same_memory() {
    let home = Home::with_module(&format!("id = 'x'\n{}", "= =\n".repeat(1_000_000)));
    let ran = home.run_in_little_memory("mc check module");
    ran.failed(1, "has 1 error");
    ran.failed(1, "module.toml:2:");
}

#[test]
fn a_save_that_is_or_unpacks_to_more_than_16_mib_is_refused() {
    let home = Home::new();
    home.write("empty.txt", "");
    huge_file(&home, "data/mrbs1/current.sav");
    home.run_in_little_memory("/t --script empty.txt").failed(1, "16 MiB");
    let bomb = miniz_oxide::deflate::compress_to_vec(&vec![0; 40 << 20], 1);
    let file =
        [b"MORABIS\x1AGAME....".as_slice(), &(bomb.len() as u32).to_le_bytes(), &bomb, b"...."]
            .concat();
    home.write("data/mrbs1/current.sav", with_version(file, 1));
    home.run_in_little_memory("/t --script empty.txt").failed(1, "16 MiB");
}

#[test]
fn a_font_past_32_mib_and_a_script_line_past_64_kib_are_refused() {
    let home = Home::new();
    huge_file(&home, "huge");
    home.run_in_little_memory("testcard --font huge --script -").failed(1, "32 MiB");
    home.run_in_little_memory("testcard --script huge").failed(1, "64 KiB");
}

#[test]
fn a_picture_past_64_megapixels_is_refused() {
    for side in [8001_u32, 2_000_000] {
        let home = Home::new();
        let header = [0, 0, 54, 40, side, side, 24 << 16 | 1, 0, 0, 0, 0, 0, 0]
            .map(u32::to_le_bytes)
            .concat();
        home.write("huge.bmp", [b"BM".as_slice(), &header].concat());
        home.write("script.txt", "screen");
        assert!(
            home.run_in_little_memory("numbers --background huge.bmp --script script.txt")
                .succeeded()
                .contains("megapixels"),
            "{side}"
        );
    }
}

#[test]
fn a_note_stops_at_60_characters() {
    let mut player = arena("gem", ROOM);
    player.send(&format!("key c a\ntype {}\nkey enter", "x".repeat(70)));
    assert_eq!(player.state()["pack"][0]["name"], format!("gem \"{}\"", "x".repeat(60)));
}
