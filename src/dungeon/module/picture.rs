//! A module's title picture: an ANSI file, which travels among the source's texts.

use std::{collections::BTreeSet, io, path::Path};

use crate::base::{cp437::Glyph, files};

pub const ENDING: &str = ".ans";

pub fn is_picture(name: &str) -> bool {
    name.to_lowercase().ends_with(ENDING)
}

/// The pictures that a source has in quotes, in lower case. These only choose among the files that
/// a module is seen to hold, so no word of a stranger's is ever opened as a path.
pub fn quoted_in<'a>(texts: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
    let ends_as_one = |piece: &&str| {
        let ending = piece.get(piece.len().saturating_sub(ENDING.len())..);
        ending.is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING))
    };
    let pieces = texts.flat_map(|text| text.split('"').chain(text.split('\'')));
    pieces.filter(ends_as_one).map(str::to_lowercase).collect()
}

/// A link would let a stranger's folder show any file, and copy it into whatever is built from it.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if path.is_symlink() {
        return Err(io::Error::other("it is a link, and a picture must be in the module itself"));
    }
    files::read_limited(path, limit)
}

/// Each byte as its character of code page 437, but for the null, which shares the space's.
pub fn to_text(file: &[u8]) -> String {
    file.iter().map(|&byte| if byte == 0 { '\0' } else { Glyph(byte).char() }).collect()
}

pub fn to_bytes(text: &str) -> Vec<u8> {
    let byte = |character| if character == '\0' { 0 } else { Glyph::or_question_mark(character).0 };
    text.chars().map(byte).collect()
}

/// Whether it has blocks or lines in UTF-8, each of which would show as three wrong characters.
pub fn is_utf8_art(file: &[u8]) -> bool {
    str::from_utf8(file)
        .is_ok_and(|text| text.contains(|character| ('─'..='▟').contains(&character)))
}

#[test]
fn every_byte_comes_back_from_text() {
    let bytes = Vec::from_iter(0..=u8::MAX);
    assert_eq!(to_bytes(&to_text(&bytes)), bytes);
}
