//! Modules in zips, and `morabis FILE`.

use std::{
    fs,
    io::{Cursor, Write},
};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::rig::*;

pub fn zip_of(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal_of(zip: &[u8]) -> Ran {
    let home = Home::new();
    home.write("bad.zip", zip);
    home.run_in_little_memory("bad.zip --script -")
}

#[test]
fn a_folder_a_compiled_file_and_zips_as_people_make_them_are_all_one_game() {
    let (home, main, more) = (Home::new(), "title = 'Mill'", drawn("", &[ROOM]));
    home.write("mill/module.toml", main);
    home.write("mill/more.toml", &more);
    home.run("mc build mill -o mill.mrb").succeeded();
    let compiled = fs::read(home.path("mill.mrb")).unwrap();
    let within = |folder: &str| {
        zip_of(&[
            (format!("{folder}module.toml"), main),
            (format!("{folder}more.toml"), &more),
            (format!("{folder}._more.toml"), "\0\x05litter"),
            ("__MACOSX/module.toml".to_owned(), "\0\x05litter"),
            ("README.txt".to_owned(), "Have fun."),
        ])
    };
    home.write("flat.zip", within(""));
    home.write("dotted.zip", within("./"));
    home.write("MILL.ZIP", within("The Mill/"));
    home.write("windows.zip", within("games\\mill\\"));
    home.write(
        "built.zip",
        zip_of(&[("mill/mill.mrb", &compiled), ("__MACOSX/mill.mrb", &compiled)]),
    );
    let ways = [
        "mill /t",
        "/t mill.mrb",
        "flat.zip --mono /t",
        "dotted.zip /t",
        "MILL.ZIP /t",
        "windows.zip /t",
        "built.zip /t",
        "--module flat.zip /t",
    ];
    for (turn, arguments) in (1..).zip(ways) {
        assert_eq!(home.state_after(arguments, "key 5")["turn"], turn, "{arguments}");
    }
    assert!(home.run("mc check MILL.ZIP").succeeded().contains("Mill is sound"));
}

#[test]
fn a_file_on_the_command_line_takes_nothing_from_commands_and_switches() {
    let home = Home::new();
    home.write("maze/module.toml", drawn("", &[ROOM]));
    assert_eq!(home.state_after("maze", "")["program"], "maze");
    assert_eq!(home.state_after("./maze /t", "")["hero"]["hp"], 100);
    assert!(home.run("./maze /v").succeeded().contains("built"));
    home.start("tutorial /t").sees("Walking and fighting");
    home.run("./maze /T").failed(2, "lower case");
    home.run("mase").failed(2, "did you mean `maze`?");
    home.run("gone.zip").failed(2, "no such command, file or folder");
    home.run("./maze --module tutorial").failed(2, "name only one");
}

#[test]
fn a_zip_with_no_module_two_modules_or_damage_is_refused_with_the_cause() {
    let good = zip_of(&[("module.toml", drawn("", &[ROOM]))]);
    refusal_of(&zip_of(&[("notes.txt", "")])).failed(1, "holds neither a module.toml");
    refusal_of(&zip_of(&[("a/module.toml", ""), ("b/module.toml", "")]))
        .failed(1, "several modules");
    refusal_of(&good[..good.len() / 2]).failed(1, "not a whole zip");
    let mut changed = good;
    changed[200] ^= 0xFF;
    refusal_of(&changed).failed(1, "module.toml cannot be unpacked");
}

#[test]
fn a_zip_past_4_mib_unpacked_or_5000_entries_is_refused() {
    let blanks = vec![b' '; 3 << 20];
    let mut bomb = zip_of(&[("module.toml", &blanks), ("more.toml", &blanks)]);
    refusal_of(&bomb).failed(1, "4 MiB");
    // The same, with sizes that lie.
    let size = (blanks.len() as u32).to_le_bytes();
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == size) {
        bomb[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    refusal_of(&bomb).failed(1, "unpack");
    let crowd = Vec::from_iter((0..5001).map(|number| (number.to_string(), "")));
    refusal_of(&zip_of(&crowd)).failed(1, "5000 entries");
}

#[test]
fn no_path_in_a_zip_is_written_to() {
    let home = Home::new();
    let (source, outright) = (drawn("", &[ROOM]), home.path("outright.txt").display().to_string());
    let files = [("module.toml", &*source), ("../climbed.toml", "= ="), (&outright, "")];
    home.write("inner/mill.zip", zip_of(&files));
    assert_eq!(home.state_after("inner/mill.zip /t", "key 5")["turn"], 1);
    let count = |folder| fs::read_dir(home.path(folder)).unwrap().count();
    assert_eq!([count(""), count("inner"), count("data")], [3, 1, 1]);
}
