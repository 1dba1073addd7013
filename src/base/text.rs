//! Text that comes from people: its encoding, its spelling, and getting it safely to a terminal.

use std::fmt::Display;

/// In characters, for any name or note.
pub const LONGEST_NAME: usize = 60;

/// UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Replaces control characters, which a terminal would obey, one for one. Line ends stay.
pub fn printable(text: &str) -> String {
    let tame = |character: char| match character {
        '\n' => '\n',
        '\t' | '\r' => ' ',
        _ if character.is_control() => '?',
        _ => character,
    };
    text.chars().map(tame).collect()
}

/// The known word that `typed` was probably meant to be.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_TYPO: usize = 60;
    if typed.len() > LONGEST_TYPO {
        return None;
    }
    let typed = typed.to_lowercase();
    known
        .into_iter()
        .filter(|word| word.len().abs_diff(typed.len()) <= 3)
        .map(|word| (strsim::osa_distance(&typed, word), word))
        .filter(|(edits, word)| *edits <= ((word.len() + 1) / 3).clamp(1, 3))
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, word)| word)
}

/// An error with its causes, for a dialog.
pub fn sentence(error: &anyhow::Error) -> String {
    format!("{}.", capitalised(format!("{error:#}").trim_end_matches('.')))
}

/// As in `1 turn` and `2 turns`, for a noun whose plural ends in a plain s.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// As in `1,048,576`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_become_harmless() {
        assert_eq!(printable("a\x1b[2J\u{9b}é\r\n"), "a?[2J?é \n");
    }

    #[test]
    fn a_near_miss_is_suggested_and_a_wild_one_is_not() {
        let known = ["damage", "name", "glyph"];
        assert_eq!(closest("Damgae", known), Some("damage"));
        assert_eq!(closest("weight", known), None);
    }
}
