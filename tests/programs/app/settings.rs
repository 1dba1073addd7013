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
        ("window = '1x1'", "line 2: a window's size"),
        ("[keys]\nh = 'sideways'", "line 3: \"sideways\" is not a key"),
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
