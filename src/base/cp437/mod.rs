//! The IBM PC's character set.

mod table;

use std::{collections::BTreeMap, sync::LazyLock};

/// One of the 256 characters of code page 437.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph(pub u8);

static BY_CHARACTER: LazyLock<BTreeMap<char, Glyph>> =
    LazyLock::new(|| Glyph::all().map(|glyph| (glyph.char(), glyph)).collect());

impl Glyph {
    pub const SPACE: Self = Self(b' ');

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    /// Control characters have no glyph, so whatever passes here is safe to print.
    pub fn of(character: char) -> Option<Self> {
        match character {
            ' '..='~' => Some(Self(character as u8)),
            _ => BY_CHARACTER.get(&character).copied(),
        }
    }

    pub fn or_question_mark(character: char) -> Self {
        Self::of(character).unwrap_or(Self(b'?'))
    }

    pub fn char(self) -> char {
        table::CHARACTERS[usize::from(self.0)]
    }
}

/// For a name that may be in any alphabet: each character becomes one that takes one cell.
pub fn with_question_marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| Glyph::or_question_mark(character).char())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_but_the_null_has_a_character_of_its_own() {
        for glyph in Glyph::all().skip(1) {
            assert_eq!(Glyph::of(glyph.char()), Some(glyph));
        }
    }

    #[test]
    fn control_characters_have_no_glyph() {
        assert!(('\0'..'\u{a0}').filter(|c| c.is_control()).all(|c| Glyph::of(c).is_none()));
    }
}
