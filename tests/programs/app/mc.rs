//! The module compiler, as an author meets it.

use crate::rig::*;

const GUIDE: &str = include_str!("../../../docs/modules.md");
const ARENA: &str = include_str!("../../fixtures/arena.toml");

#[test]
fn the_smallest_whole_module_plays_as_it_is_written() {
    let mut player = Home::with_module(ARENA).into_player();
    assert_eq!((player.pack().as_str(), player.at()), ("sword arrow", (1, 1)));
    player.keys("right g i a space c space esc").is_refused("i c space esc", "cursed");
    assert_eq!(player.keys("right").hp(), 95);
    player.keys("right right right");
    assert!([110, 140, 170].contains(&player.number("monsters/0/hp")));
}

#[test]
fn a_new_module_plays_at_once_from_its_folder_and_from_a_built_file() {
    let home = Home::new();
    home.run("mc new My_Cave").succeeded();
    home.run("mc new My_Cave").failed(1, "already holds");
    assert!(home.run("mc check My_Cave").succeeded().contains("is sound"));
    home.run("mc build My_Cave -o cave.mrb").succeeded();
    home.run("mc build My_Cave -o My_Cave/module.toml").failed(1, "another ending");
    let dump = home.run("dump --seed 1 --module My_Cave").succeeded();
    let mut inside = home.command("dump --seed 1");
    assert_eq!(
        Ran::from(inside.current_dir(home.path("My_Cave")).output().unwrap()).succeeded(),
        dump
    );
    std::fs::remove_dir_all(home.path("My_Cave")).unwrap();
    assert_eq!(home.run("dump --seed 1 --module cave.mrb").succeeded(), dump);
    home.start("/t --module cave.mrb").sees("ladle");
    assert!(home.path("data/module-my-cave/current.sav").exists());
}

#[test]
fn every_error_is_reported_in_one_run_with_its_place_its_line_and_a_guess() {
    let home = Home::with_module(
        &ARENA.replace("weight = 5", "wieght = 5").replace("hp = 200", "hp = -3"),
    );
    home.write(
        "module/more.toml",
        "[[object]]\nid = 'bow'\nname = 'bow'\nclass = 'launcher'\nammo = 'arow'\n",
    );
    let ran = home.run("mc check module");
    for saying in [
        "3 errors",
        "module.toml:16:1",
        "wieght = 5",
        "did you mean `weight`?",
        "hp = -3",
        "more.toml:5:8",
        "did you mean `arrow`?",
    ] {
        ran.failed(1, saying);
    }
}

#[test]
fn a_module_as_notepad_saves_it_reads_like_a_clean_one() {
    let dump = |bytes: Vec<u8>| {
        let home = Home::with_module("");
        home.write("module/module.toml", bytes);
        home.run("dump --seed 1").succeeded()
    };
    let text =
        format!("\u{feff}{}", ARENA.replace('\n', "\r\n").replace("O = \"ogre\"", "O = \"OGRE\""));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(dump(bytes), dump(ARENA.into()));
    }
}

#[test]
fn no_escape_code_in_a_module_reaches_the_terminal_and_no_id_names_a_path() {
    let source = ARENA
        .replace("The Arena", "\\u001b[2J")
        .replace("\"arena\"", "\"../../x\"")
        .replace("name = \"ogre\"", "\u{1b}]0;x\u{7} = 1");
    let ran = Home::with_module(&source).run("mc check module");
    ran.failed(1, "an id is 1 to 60 letters");
    assert!(!ran.err.contains(['\u{1b}', '\u{7}']));
}

/// An example that names no module is a file to add to the last one that did.
#[test]
fn the_examples_in_the_guide_compile() {
    let examples: Vec<&str> =
        GUIDE.split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    assert!(examples.len() > 8);
    for parts in examples.chunk_by(|_, next| !next.starts_with("edition = ")) {
        let home = Home::with_module(parts[0]);
        for (number, part) in parts[1..].iter().enumerate() {
            home.write(&format!("module/part-{number:02}.toml"), part);
        }
        let ran = home.run("mc check module");
        assert_eq!(ran.err, "");
        ran.succeeded();
    }
}

#[test]
fn a_first_edition_module_that_cannot_be_won_compiles_but_is_not_called_sound() {
    let goal = "[[ending]]\nid = 'e'\ntext = 'E.'\ntake = 'plate'";
    let check =
        |source: &str| Home::with_module(&format!("{source}\n{goal}")).run("mc check module");
    assert!(check(ARENA).succeeded().contains("is sound"));
    let ran = check(&ARENA.replace("weight = 40", "weight = 400"));
    assert!(ran.err.contains("a weight of 400"), "{}", ran.err);
    assert!(ran.succeeded().contains("cannot be won"));
}

#[test]
fn each_step_of_the_first_module_compiles_and_the_last_can_be_won_and_lost() {
    let page = include_str!("../../../docs/first-module.md");
    let examples = page.split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let [first, people, level, crypt] = Vec::from_iter(examples)[..] else { panic!() };
    let whole = || {
        let home =
            Home::with_module(&(first.split("[[level]]").next().unwrap().to_owned() + level));
        home.write("module/people.toml", people);
        home.write("module/crypt.toml", crypt);
        home
    };
    Home::with_module(first).run("mc check module").succeeded();
    whole().run("mc check module").succeeded();
    for (dawdling, status) in [(0, "won"), (40, "dead")] {
        let mut player = whole().into_player();
        player.keys("left").is_refused("e", "Not without the cat");
        player.keys("t right a down");
        while player.at().0 < 13 {
            player.keys("right");
        }
        player.keys("e down kp3");
        while player.at().0 < 11 {
            player.keys("right");
        }
        player.keys("up");
        while player.at().0 < 15 {
            player.keys("right");
        }
        player.keys(&format!("g{}", " kp5".repeat(dawdling)));
        if dawdling == 0 {
            for stairs in ["e", "up e"] {
                while player.at().0 > 1 {
                    player.keys("left");
                }
                player.keys(stairs);
            }
        }
        assert_eq!(player.state()["status"], status);
    }
}

#[test]
fn ten_lines_add_a_monster_to_the_main_game() {
    let source = "id = 'geese'\nextends = 'mrbs1'\n[[monster]]\nid = 'goose'\nname = 'goose'\nhp = 9\ndamage = '1d6'\ndepths = [1, 3]\nfrequency = 90";
    let dump = Home::with_module(source).json("dump --seed 1");
    let holds = |depth: usize, id: &str| {
        dump["levels"][depth - 1]["monsters"]
            .as_array()
            .unwrap()
            .iter()
            .any(|monster| monster["id"] == id)
    };
    assert!(holds(1, "goose") && !holds(4, "goose") && holds(25, "receiver"));
}

#[test]
fn check_and_build_warn_and_succeed_and_playing_says_nothing() {
    let home = Home::with_module(&ARENA.replace("weight = 5", "weight = 5\nWeight = 6"));
    for command in ["mc check module", "mc build module -o arena.mrb"] {
        let ran = home.run(command);
        assert!(
            ran.err.starts_with("warning: ") && ran.err.contains("module.toml:17:1"),
            "{}",
            ran.err
        );
        ran.succeeded();
    }
    for ran in [home.run("dump --seed 1"), home.run_script("/t", "key right")] {
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn source_that_is_not_read_is_named_with_its_cure() {
    let home = Home::with_module(ARENA);
    for name in ["bat.TOML.txt", "levels/1.toml", ".git/x.toml", "old/module.toml", "notes.txt"] {
        home.write(&format!("module/{name}"), "not even TOML");
    }
    for module in ["module", "module/module.toml"] {
        let ran = home.run(&format!("mc check {module}"));
        assert_eq!(ran.err.matches("is not read").count(), 2, "{}", ran.err);
        assert!(
            ran.err.contains("rename it to bat.TOML") && ran.err.contains("1.toml is not read")
        );
        ran.succeeded();
    }
    home.write("other/module.toml.txt", ARENA);
    home.run("mc check other").failed(1, "rename it to module.toml");
}

#[test]
fn a_file_in_another_encoding_is_told_to_be_saved_as_utf_8() {
    let home = Home::with_module("");
    let utf16 = "id = 'x'\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [b"id = 'x'\ntitle = 'Caf\xe9'".to_vec(), b"id = 'x'\ngoal = 'Caf\x82'".to_vec(), utf16]
    {
        home.write("module/module.toml", bytes);
        home.run("mc check module").failed(1, "as UTF-8");
    }
    home.write("module/module.toml", b"id = 'x' # Caf\xe9");
    let ran = home.run("mc check module");
    assert!(ran.err.contains("as UTF-8"));
    ran.succeeded();
}
