//! `mc map`.

use crate::{dungeon::gatehouse::GATEHOUSE, rig::*};

#[test]
fn a_map_names_what_is_on_it_with_keys_stairs_and_tags() {
    let home = Home::with_module(GATEHOUSE);
    let map = home.run("mc map module").succeeded();
    for line in [
        " 1 #l@.|.^.!>#",
        "l feature lever (solid) at 1,1",
        "^ side stairs to level cove at 6,1",
        "! locked door (key: key) at 8,1",
        "tag gate at 4,1",
        "$ object key at 2,1",
    ] {
        assert!(map.lines().any(|it| it == line), "no {line:?} in\n{map}");
    }
    let cove = home.run("mc map module --depth Cove").succeeded();
    assert!(cove.contains("object key") && !cove.contains("lever"), "{cove}");
    home.run("mc map module --depth 2").failed(1, "its depths are 1 to 1");
    assert!(!home.path("data").exists());
}

#[test]
fn a_dug_level_is_that_of_its_seed_and_every_line_fits_a_terminal() {
    let home = Home::with_module("edition = 2\nid = 'more'\nextends = 'mrbs1'");
    assert!(home.run("mc map module").succeeded().lines().all(|line| line.chars().count() < 80));
    let map = home.run("mc map module --seed 7 --depth 9").succeeded();
    let rows = Vec::from_iter(map.lines().skip(4).take(20));
    let dump = home.json("dump --seed 7");
    let monsters = dump["levels"][8]["monsters"].as_array().unwrap();
    assert!(!monsters.is_empty());
    for monster in monsters {
        let along = |axis: &str| monster[axis].as_u64().unwrap() as usize;
        let character = rows[along("y")].chars().nth(3 + along("x")).unwrap();
        let entry = format!("\n{character} monster {}", monster["id"].as_str().unwrap());
        assert!(map.contains(&entry), "no {entry:?} in\n{map}");
    }
}

#[test]
fn no_escape_code_in_a_module_reaches_the_terminal() {
    let home = Home::with_module(&GATEHOUSE.replace("name = \"lever\"", "name = \"\x1b[2Jlever\""));
    let ran = home.run("mc map module");
    assert!(ran.err.contains("[2Jlever") && !(ran.out + &ran.err).contains('\x1b'));
}
