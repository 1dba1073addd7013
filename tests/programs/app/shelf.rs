//! The modules in the data folder, as the welcome screen offers them.

use super::zips::zip_of;
use crate::rig::*;

const STAIRS: &str = "\n####\n#@>#\n####";
const LANDING: &str = "\n#####\n#<.>#\n#####";

fn titled(title: &str, hero: &str, maps: &[&str]) -> String {
    let source = drawn(hero, maps).replace("'test'", &format!("'{title}'"));
    format!("title = 'The {title}'\nauthor = 'Ann {title}'\nversion = 1.10\n{source}")
}

/// One module in each form.
fn stocked() -> Home {
    let home = Home::new();
    home.write("data/modules/attic/module.toml", titled("Attic", "hp = 11", &[STAIRS, LANDING]));
    home.write("barn/module.toml", titled("Barn", "hp = 22", &[STAIRS]));
    home.run("mc build barn -o data/modules/barn.mrb").succeeded();
    let crypt = titled("Crypt", "hp = 33", &["\n####\n#@O#\n####"]);
    home.write("data/modules/crypt.zip", zip_of(&[("crypt/module.toml", crypt)]));
    home
}

#[track_caller]
fn row(player: &mut Player, title: &str) -> String {
    let screen = player.screen();
    let line =
        screen.lines().find(|line| line.contains(title)).unwrap_or_else(|| panic!("{screen}"));
    let words = line.split(|letter: char| !letter.is_ascii_graphic());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

#[test]
fn each_module_is_listed_with_its_title_author_and_progress() {
    let home = stocked();
    let mut player = home.start("");
    assert_eq!(row(player.keys("o"), "Barn"), "The Barn Ann Barn not begun");
    player.sees("Dungeons of Morabis").keys("b").sees("The Barn, by Ann Barn, version 1.10");
    player.finish();
    home.state_after("data/modules/attic /t", "key right e");
    home.state_after("barn /t", "key right e");
    home.state_after("data/modules/crypt.zip /t", "key 5 5 5 5 5 5 5 5 5");
    home.state_after("/t", "key 5");
    let mut player = home.start("");
    player.keys("o");
    assert_eq!(
        ["Attic", "Barn", "Crypt"].map(|title| row(&mut player, title)),
        ["The Attic Ann Attic level 2", "The Barn Ann Barn won", "The Crypt Ann Crypt dead"]
    );
    assert!(row(&mut player, "Dungeons of Morabis").ends_with("level 1"));
}

#[test]
fn keys_mouse_and_pad_play_a_module_from_the_shelf() {
    let home = stocked();
    assert_eq!(
        home.start("").keys("o a enter").sees("by Ann Attic, version 1.10").keys("p").hp(),
        11
    );
    assert_eq!(home.start("").click("Other adventures").click("The Barn").click("Play").hp(), 22);
    assert_eq!(home.start("").pad(&"down ".repeat(5)).pad("south up south south").hp(), 33);
}

#[test]
fn there_is_a_way_back_from_the_shelf_from_the_tutorial_and_to_a_module_that_lies_elsewhere() {
    let home = stocked();
    home.write("dell/module.toml", titled("Dell", "", &[STAIRS]));
    let mut player = home.start("dell");
    player.keys("o esc").sees("by Ann Dell").sees("Quit");
    player.keys("o a enter t").sees("Walking and fighting").keys("esc w t").sees("by Ann Attic");
    player.keys("o").click("The Dell").sees("by Ann Dell").sees("Quit");
}

#[test]
fn a_bad_module_is_named_with_its_cause_and_hides_no_other() {
    let home = stocked();
    home.write("data/modules/x-typo/module.toml", "id = 'x'\nlevles = 2");
    home.write("data/modules/y-cut.zip", "PK\x03\x04");
    home.write("data/modules/z-packed.rar", "Rar!");
    home.write("data/modules/README.txt", "");
    home.write("data/modules/.DS_Store", "");
    let mut player = home.start("");
    assert_eq!(row(player.keys("o"), "x-typo"), "x-typo faulty");
    player.does_not_see("README").does_not_see("DS_Store");
    player.keys("x").sees("x-typo cannot be played: unknown key `levles`");
    player.keys("y").sees("not a whole zip");
    player.keys("z enter").sees("OK").keys("enter").sees("neither a folder");
    assert_eq!(player.keys("a enter p").hp(), 11);
}

#[cfg(unix)]
#[test]
fn a_pipe_on_the_shelf_is_not_waited_for_and_a_name_stays_text() {
    let home = stocked();
    home.make_pipe("data/modules/pipe\x1b[2J\n.zip");
    home.start("")
        .keys("o p")
        .sees("pipe?[2J?.zip")
        .sees("a pipe or a device")
        .does_not_see("\x1b");
}

#[test]
fn a_zip_that_was_unpacked_into_a_folder_of_its_own_is_found() {
    let home = Home::new();
    home.write("data/modules/dell/dell/module.toml", titled("Dell", "hp = 44", &[STAIRS]));
    assert_eq!(home.start("").keys("o d enter p").hp(), 44);
}

#[test]
fn a_module_that_another_copy_is_playing_is_listed_and_refused() {
    let home = stocked();
    let mut other = home.start("data/modules/attic /t");
    other.state();
    home.start("").keys("o a enter").sees("already playing").keys("enter").sees("level 25");
}

#[test]
fn among_hundreds_a_module_is_read_only_when_its_row_comes_into_view() {
    let home = Home::new();
    let write = |number: u32, title: &str| {
        let source = format!("id = 'm{number}'\ntitle = '{title} {number}'");
        home.write(&format!("data/modules/{number:03}/module.toml"), source);
    };
    (0..400).for_each(|number| write(number, "Early"));
    let mut player = home.start("");
    player.keys("o").sees("Early 0");
    write(399, "Late");
    player.keys("end").sees("Late 399").sees("Early 387");
    player.pad("left left").sees("Early 379").keys("2 enter").sees("Early 200").sees("Quit");
}
