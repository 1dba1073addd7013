use proptest::prelude::*;

use super::*;
use crate::pc::video::Video;

fn typed(file: impl AsRef<[u8]>) -> Video {
    let (mut console, mut video) = (Console::default(), Video::default());
    for change in before_end_of_file(file.as_ref()).iter().flat_map(|byte| console.feed(*byte)) {
        change.apply_to(&mut video.cells);
    }
    video
}

/// With `|` between rows, and no blanks at any end.
fn text_of(file: impl AsRef<[u8]>) -> String {
    let rows = Vec::from_iter(typed(file).rows().map(|row| row.trim_end().to_owned()));
    rows.join("|").trim_end_matches('|').to_owned()
}

#[test]
fn colours_bold_blink_reverse_and_concealment_become_attributes() {
    for (numbers, attribute) in [
        ("31", 0x04),
        ("1;33;44", 0x1E),
        ("5;36;41", 0xC3),
        ("1;5;31;", 0x07),
        ("7", 0x70),
        ("1;8;42", 0x22),
        ("32;38;5;1", 0x02),
    ] {
        let cell = typed(format!("\x1b[{numbers}mx")).cells[0];
        assert_eq!(cell.attribute.0, attribute, "{numbers}");
    }
}

#[test]
fn the_cursor_moves_is_saved_and_stops_at_the_edges() {
    assert_eq!(text_of("\x1b[2;3Ha\x1b[Ab\x1b[2Bc\x1b[4Dd\x1b[0Ce\x1b[ff"), "f  b|  a| d ec");
    assert_eq!(text_of("a\x1b[s\r\nb\x1b[uc\x1b[9A\x1b[9Dd"), "dc|b");
    assert_eq!(typed("\x1b[?7l\x1b[99;99999999Hx").cells[1999].glyph.char(), 'x');
    assert_eq!(text_of("ab\x08c\td\re\nf\x07"), "ec      d|f");
}

#[test]
fn erasing_fills_with_the_present_colours() {
    assert_eq!(text_of("abc\r\ndef\x1b[1;2H\x1b[K"), "a|def");
    assert_eq!(text_of("abc\r\ndef\x1b[2Jg"), "g");
    let cells = typed("\x1b[44m\x1b[K").cells;
    assert_eq!([cells[79].attribute.0, cells[80].attribute.0], [0x17, 0x07]);
}

#[test]
fn a_full_row_wraps_at_once_unless_wrapping_is_off() {
    let row = "x".repeat(79);
    assert_eq!(text_of(format!("{row}ab")), format!("{row}a|b"));
    assert_eq!(text_of(format!("{row}a\r\nb")), format!("{row}a||b"));
    assert_eq!(text_of(format!("\x1b[=7l{row}ab\x1b[=7hcd")), format!("{row}c|d"));
}

#[test]
fn the_screen_scrolls_past_its_last_row() {
    let lines = Vec::from_iter((1..=30).map(|number| number.to_string()));
    assert_eq!(text_of(lines.join("\r\n")), lines[5..].join("|"));
}

#[test]
fn key_redefinition_and_whatever_follows_ctrl_z_leave_no_trace() {
    assert_eq!(text_of("a\x1b[0;68;\"del *.*\";13pb\x1b[6nc\x1aSAUCE00"), "abc");
}

#[test]
fn every_other_byte_is_a_character_of_the_code_page() {
    assert_eq!(text_of(b"\x01\x0c\x9b\xdb"), "☺♀¢█");
}

proptest! {
    #[test]
    fn after_any_bytes_the_console_can_be_put_right(
        noise in prop::collection::vec(prop::sample::select(&b"\x1b\x1b[[;079\"\n\t\x08xABCDHJKsulm"[..]), 0..400)
    ) {
        prop_assert_eq!(text_of([&noise[..], b"\x1b[2Jok"].concat()), "ok");
    }
}
