//! Each command, and the line that it is typed on.

use super::*;
use crate::small_games::numbers::corner;

fn furnished() -> Home {
    home_with(&[
        ("read.me", b"Caf\x82\r\nopen\r\n"),
        ("a.txt", b"12345"),
        ("Long name one.txt", b"one"),
        ("Long name two.txt", b"two"),
        ("game.exe", b"MZ"),
        ("sub/inner/deep", b"deep"),
    ])
}

#[test]
fn dir_lists_by_pattern_with_short_names() {
    let home = furnished();
    let mut player = on_drive_d(&home);
    for (line, names) in [
        ("dir /b", "SUB A.TXT GAME.EXE LONGNA~1.TXT LONGNA~2.TXT READ.ME"),
        ("DIR/B *.txt", "A.TXT LONGNA~1.TXT LONGNA~2.TXT"),
        ("dir ?.* /b", "A.TXT"),
        ("dir read /b", "READ.ME"),
        ("dir *. /b", "SUB"),
        ("dir sub\\inner /b", "DEEP"),
        ("dir c:\\dos\\*.exe /b", "SETUP.EXE TESTCARD.EXE"),
    ] {
        assert_eq!(player.answer(line).replace('\n', " "), names, "{line}");
    }
    let full = player.answer("dir *.txt");
    for part in [
        "Directory of D:\\",
        "A        TXT          5 ",
        "Long name two.txt",
        "3 files",
        "11 bytes",
    ] {
        assert!(full.contains(part), "no {part} in\n{full}");
    }
    assert!(player.answer("dir /w").contains("[SUB]           A.TXT           GAME.EXE"));
}

#[test]
fn each_drive_keeps_its_own_directory() {
    let home = furnished();
    let mut player = on_drive_d(&home);
    for (line, directory) in [
        ("cd sub\\inner", r"D:\SUB\INNER"),
        ("cd..", r"D:\SUB"),
        ("cd c:\\games", r"D:\SUB"),
        ("c:", r"C:\GAMES"),
        ("chdir ..\\usr\\.\\module", r"C:\USR\MODULE"),
        ("cd\\", r"C:\"),
        ("d:", r"D:\SUB"),
    ] {
        assert_eq!(player.enter(line).state()["cwd"], directory, "{line}");
        assert_eq!(player.last_row(), format!("{directory}>"));
    }
}

#[test]
fn a_line_gets_its_answer() {
    let home = furnished();
    let mut player = on_drive_d(&home);
    for (line, answer) in [
        ("type read.me", "Café\nopen"),
        ("TYPE longna~2.txt", "two"),
        ("type \"long name one.txt\"", "one"),
        ("more < a.txt", "12345"),
        ("type a.txt > nul", ""),
        ("echo Hello,  there", "Hello,  there"),
        ("echo", "ECHO is on"),
        ("rem a > b", ""),
        ("cd c:", r"C:\"),
        ("path", r"PATH=C:\USR\MORABIS;C:\GAMES;C:\DOS"),
    ] {
        assert_eq!(player.answer(line), answer, "{line}");
    }
    assert!(player.answer("ver").contains(env!("CARGO_PKG_VERSION")));
    assert!(player.answer("mem").contains("655360 bytes"));
    assert!(player.answer("date").starts_with("The date is "));
    assert_eq!(player.answer("time /t").matches(':').count(), 2);
}

#[test]
fn a_wrong_line_is_told_its_cause() {
    let home = furnished();
    let mut player = on_drive_d(&home);
    for (line, cause) in [
        ("dri", "No such command or program: dri. Did you mean DIR?"),
        ("dir *.zip", "File not found"),
        ("dir /z", "Unknown switch: /Z"),
        ("dir a b", "One word too many: b"),
        ("cd nowhere", "No such directory"),
        ("cd a.txt", "is a file, not a directory"),
        ("q:", "There is no drive Q:"),
        ("type", "Name a file"),
        ("type gone.txt", "File not found"),
        ("type sub", "directory"),
        ("game", "this PC runs only its own programs"),
        ("del a.txt", "can only be read"),
        ("echo x > a.txt", "can only be read"),
        ("dir | sort", "Only MORE"),
        ("date 1-1-91", "cannot be set"),
        ("mode 40", "only 80 columns"),
        ("help nothing", "No such command: nothing"),
        ("invmaze now", "takes nothing after its name"),
    ] {
        let answer = player.answer(line);
        assert!(answer.contains(cause), "{line}: {answer}");
    }
    assert!(home.start("dos").answer("d:").contains("--drive"));
}

#[test]
fn help_lists_only_what_explains_itself() {
    let home = Home::new();
    let mut player = home.start("dos --speed max");
    let help = player.answer("help");
    let cells =
        help.lines().filter(|row| row.is_ascii()).flat_map(|row| [row.get(..10), row.get(40..50)]);
    let is_name = |word: &&str| !word.is_empty() && word.chars().all(|it| it.is_ascii_uppercase());
    let names = Vec::from_iter(cells.flatten().map(str::trim).filter(is_name));
    assert_eq!(names.len(), 17 + 7, "{help}");
    for name in names {
        assert!(player.answer(&format!("{name} /?")).contains(&format!(".\n\n{name}")), "{name}");
    }
}

#[test]
fn path_decides_what_can_be_run_and_prompt_what_is_shown() {
    let home = Home::new();
    let mut player = home.start("dos");
    assert!(player.enter("path ;").answer("morabis /v").contains("No such command"));
    assert!(player.answer("\\usr\\morabis\\morabis.exe /v").starts_with("Morabis"));
    assert_eq!(player.enter("prompt $n$q$$$b$p$g").last_row(), r"C=$|C:\>");
    assert_eq!(player.enter("prompt").last_row(), "C>");
}

#[test]
fn mode_changes_the_adapter_and_stores_nothing() {
    let home = Home::new();
    let mut player = home.start("dos --adapter vga");
    assert_eq!(player.enter("mode mono").picture().dimensions(), (720, 350));
    assert_eq!(player.enter("mode co80").picture().dimensions(), (720, 400));
    assert!(!home.path("data/settings.toml").exists());
}

#[test]
fn paging_loses_no_line_and_can_be_left() {
    let text = String::from_iter((1..=60).map(|line| format!("line {line}.\r\n")));
    let home = home_with(&[("long.txt", text.as_bytes())]);
    for line in ["more long.txt", "type long.txt | more"] {
        let mut player = on_drive_d(&home);
        player.enter(line).sees("line 1.").sees("line 24.").sees("-- More --");
        player.keys("space").sees("line 25.").sees("line 48.");
        assert_eq!(player.keys("esc").does_not_see("line 49.").last_row(), r"D:\>");
    }
}

#[test]
fn earlier_lines_come_back_and_tab_finishes_a_name() {
    let home = furnished();
    let mut player = on_drive_d(&home);
    player.enter("echo one").enter("echo two");
    for (typed, keys, line) in [
        ("", "up up", "echo one"),
        ("", "up up down", "echo two"),
        ("ech x", "home right right right o", "echo x"),
        ("mors", "tab", "MORSETUP"),
        ("type l", "tab tab", "type LONGNA~2.TXT"),
        ("cd sub\\", "tab", "cd sub\\INNER"),
        ("cd a", "tab", "cd a"),
    ] {
        if !typed.is_empty() {
            player.send(&format!("type {typed}"));
        }
        assert_eq!(player.keys(keys).last_row(), format!("D:\\>{line}"));
        player.keys("esc");
    }
}

#[test]
fn winnumbers_finds_a_background_on_the_drives() {
    let home = Home::new();
    let mut player = home.start("dos");
    let before = corner(player.enter("winnum"));
    player.keys("alt+f").keys("l").sees("C:\\").sees("GAMES");
    player.keys("g enter").sees("WINNUM3.BMP").keys("end enter");
    assert!(corner(player.does_not_see("Drive").sees("Lightman")) != before);
}
