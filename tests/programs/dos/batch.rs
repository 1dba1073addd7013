//! Batch files.

use super::*;

#[test]
fn a_batch_file_reads_alike_however_it_was_saved() {
    let clean = "@echo off\nrem quiet\necho Café %1-%2\n";
    let wide = clean.encode_utf16().flat_map(u16::to_le_bytes);
    for bytes in [
        b"@ECHO OFF\r\n\r\n  REM quiet\r\n\tEcho Caf\x82 %1-%2\r\n\x1a".to_vec(),
        format!("\u{feff}{}", clean.trim_end()).into_bytes(),
        [0xFF, 0xFE].into_iter().chain(wide).collect(),
    ] {
        assert_eq!(on_drive_d(&home_with(&[("Go.Bat", &bytes)])).answer("go a b"), "Café a-b");
    }
}

#[test]
fn its_lines_are_shown_until_echo_is_off_and_a_wrong_one_does_not_stop_it() {
    let home = home_with(&[("go.bat", b"echo one\n@nonsense\n@echo off\necho two")]);
    let mut player = on_drive_d(&home);
    assert_eq!(
        player.answer("go"),
        "D:\\>echo one\none\nNo such command or program: nonsense. HELP lists them.\ntwo"
    );
    assert_eq!(player.answer("echo"), "ECHO is on");
}

#[test]
fn pause_waits_and_a_break_there_ends_the_file() {
    let home = home_with(&[("go.bat", b"@pause\n@echo second\n@pause\n@echo third")]);
    let mut player = on_drive_d(&home);
    player.enter("go").sees("Press a key").does_not_see("second").keys("a").sees("second");
    assert_eq!(player.keys("ctrl+c").sees("^C").does_not_see("third").last_row(), r"D:\>");
}

#[test]
fn one_that_names_another_does_not_come_back_but_one_that_names_a_program_does() {
    let home = home_with(&[
        ("a.bat", b"@echo off\ntestcard\necho back\nb x\necho never"),
        ("b.bat", b"echo in b with %1"),
    ]);
    let mut player = on_drive_d(&home);
    assert_eq!(player.enter("a").program(), "testcard");
    player.keys("esc").sees("back").sees("in b with x").does_not_see("never");
}

#[test]
fn a_file_or_a_line_past_its_limit_is_refused() {
    let long = format!("@echo {}\n@echo after", "x".repeat(200));
    let home = home_with(&[("big.bat", &[b'\n'; 65 * 1024]), ("long.bat", long.as_bytes())]);
    let mut player = on_drive_d(&home);
    assert!(player.answer("big").contains("limit of 64 K"));
    assert_eq!(
        player.answer("long"),
        "A line is longer than 127 characters, and is left out.\nafter"
    );
}
