//! Nothing typed or read leaves a drive, changes a file or holds the prompt.

use std::{fs, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;

const SECRET: &str = "classified";
const COMMANDS: &str = "dir cd chdir type more cls ver mem date time path prompt echo mode help rem pause mc \
                        del copy c: d: a: noise loop noise.ans sub\\..\\loop";
const PIECES: &str = "\\ \\ .. .. ... . ..\\ ../ / /w /p /b /? * ? *.* c: d: : \" | < > >> more nul con %1 % $p $e[ $_ \
                      ; , = ~1 é 日 sub out door noise.ans outside.txt usr module mrbs1";

/// Beside drive D: is a file that no path may reach, and on it are links to that.
fn with_a_secret(noise: &[u8]) -> Home {
    let home = home_with(&[
        ("noise.ans", noise),
        ("noise.bat", noise),
        ("loop.bat", b"@loop"),
        // Windows allows no such name.
        #[cfg(unix)]
        ("sub/\x1b[31m\n.txt", b"odd"),
    ]);
    home.write("outside.txt", SECRET);
    home.write(SECRET, "");
    #[cfg(unix)]
    for (link, target) in
        [("d/out", "../outside.txt"), ("d/door", ".."), ("d/sub/in", "../loop.bat")]
    {
        std::os::unix::fs::symlink(target, home.path(link)).unwrap();
    }
    home
}

fn contents(home: &Home) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let entries = walkdir::WalkDir::new(home.path("")).sort_by_file_name().into_iter().flatten();
    let paths = entries.map(walkdir::DirEntry::into_path).filter(|it| !it.ends_with("script.txt"));
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn no_path_leads_off_a_drive() {
    let home = with_a_secret(b"");
    let mut player = on_drive_d(&home);
    for line in [
        "type ..\\outside.txt",
        "type sub\\..\\..\\outside.txt",
        "type \"../outside.txt\"",
        "type out",
        "type door\\outside.txt",
        "dir ..",
        "dir door",
        "dir c:\\..\\..",
    ] {
        let answer = player.answer(line).to_lowercase();
        assert!(!answer.is_empty() && !answer.contains("classi"), "{line}: {answer}");
    }
    assert_eq!(player.enter("cd ..").enter("cd door").state()["cwd"], "D:\\");
    #[cfg(unix)]
    assert_eq!(player.answer("type sub\\in"), "@loop");
}

#[test]
fn random_lines_and_bytes_leave_the_prompt_standing_and_the_host_as_it_was() {
    let (commands, pieces) =
        (Vec::from_iter(COMMANDS.split_whitespace()), Vec::from_iter(PIECES.split_whitespace()));
    for seed in 0..how_many("MORABIS_SEEDS", 8) {
        let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
        let noise = Vec::from_iter((0..1500).flat_map(|_| match luck.random_range(0..8) {
            0 => b"\x1b[".to_vec(),
            1..4 => vec![*b"0123456789;;=\"ABCDHJKfhlmnpsu\n".choose(&mut luck).unwrap()],
            _ => Vec::from_iter(Some(luck.random()).filter(|byte| *byte != 0x1A)),
        }));
        let home = with_a_secret(&noise);
        home.run_script("dos", "").succeeded();
        let (before, mut script) = (contents(&home), "type d:\nkey enter\n".to_owned());
        for _ in 0..100 {
            script += &format!("type {}", commands.choose(&mut luck).unwrap());
            for place in 0..luck.random_range(0..6) {
                script +=
                    if luck.random_ratio(if place == 0 { 3 } else { 1 }, 4) { " " } else { "" };
                script += pieces.choose(&mut luck).unwrap();
            }
            script += ["\nkey", "\nkey tab"][usize::from(luck.random_ratio(1, 5))];
            script += " enter\nscreen\nkey ctrl+c\n";
        }
        let out = home.run_script("dos --drive d --speed max", &(script + "state")).succeeded();
        assert!(out.lines().last().unwrap().contains("\"cwd\""), "seed {seed}");
        assert!(!out.to_lowercase().contains("classi"), "seed {seed}");
        assert!(!out.contains(|it: char| it.is_control() && it != '\n'), "seed {seed}");
        assert!(contents(&home) == before, "seed {seed}");
    }
}

#[test]
fn an_endless_batch_file_a_huge_file_and_a_huge_folder_are_each_broken_off_at_once() {
    let home = home_with(&[("loop.bat", b"@loop"), ("many/0", b"")]);
    fs::File::create(home.path("d/huge.txt")).unwrap().set_len(100_000_000).unwrap();
    for number in 1..50_000 {
        fs::File::create(home.path(&format!("d/many/a long name {number}"))).unwrap();
    }
    for speed in ["4.77", "max"] {
        let mut player = home.start(&format!("dos --drive d --speed {speed}"));
        for line in ["loop", "type huge.txt", "type huge.txt > nul", "dir many"] {
            let before =
                player.enter("d:").enter("cls").send(&format!("type {line}")).number("clock_us");
            let millis = (player.keys("enter ctrl+c").number("clock_us") - before) / 1000;
            assert!(millis < 300, "{line} at {speed}: {millis}");
            assert_eq!(player.sees("^C").last_row(), r"D:\>");
        }
        player.enter("loop").pad("east").sees("^C");
    }
}
