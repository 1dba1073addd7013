//! Keys, and how scripts and settings spell them.

use std::str::FromStr;

use strum::EnumString;

use crate::base::direction::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Code {
    /// What was typed, so Shift is already part of it.
    #[strum(disabled)]
    Char(char),
    /// A digit key of the numeric keypad, whatever NumLock says.
    #[strum(disabled)]
    Keypad(u8),
    #[strum(disabled)]
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PgUp,
    PgDn,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: Code,
    pub modifiers: Modifiers,
}

/// The keypad's keys 1 to 9 with NumLock off. Key 5 has no second meaning.
const KEYPAD: [(u8, Code); 8] = [
    (1, Code::End),
    (2, Code::Down),
    (3, Code::PgDn),
    (4, Code::Left),
    (6, Code::Right),
    (7, Code::Home),
    (8, Code::Up),
    (9, Code::PgUp),
];

impl Code {
    /// A keypad key as its twin in the cursor block.
    pub fn navigation(self) -> Self {
        let twin = KEYPAD.iter().find(|(digit, _)| self == Self::Keypad(*digit));
        twin.map_or(self, |(_, twin)| *twin)
    }

    /// From the keypad, the cursor block or the top row of digits.
    pub fn direction(self) -> Option<Direction> {
        Direction::of_keypad(match self {
            Self::Keypad(digit) => digit,
            Self::Char(character) => character.to_digit(10)? as u8,
            _ => KEYPAD.iter().find(|(_, twin)| *twin == self)?.0,
        })
    }
}

impl Key {
    /// Gives every way of reporting a press one form, so that keys can be compared.
    pub fn new(code: Code, modifiers: Modifiers) -> Self {
        let Code::Char(character) = code else { return Self { code, modifiers } };
        let is_chord = modifiers.ctrl || modifiers.alt;
        let character = latin_on_same_key(character).unwrap_or(character);
        let character = if is_chord { character.to_ascii_lowercase() } else { character };
        Self { code: Code::Char(character), modifiers: Modifiers { shift: false, ..modifiers } }
    }

    /// The key, unless Ctrl or Alt is held.
    pub fn plain(self) -> Option<Code> {
        (!self.modifiers.ctrl && !self.modifiers.alt).then_some(self.code)
    }
}

impl From<Code> for Key {
    fn from(code: Code) -> Self {
        Self::new(code, Modifiers::default())
    }
}

/// The code page has no Cyrillic, so those letters stand for the Latin ones on the same keys.
fn latin_on_same_key(character: char) -> Option<char> {
    const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюіЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІ";
    const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.sQWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>S";
    CYRILLIC.chars().zip(LATIN.chars()).find(|pair| pair.0 == character).map(|pair| pair.1)
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not a key; use one character, up down left right home end pgup pgdn, kp0 to kp9, \
     enter esc space tab backspace delete or f1 to f12, perhaps after shift+, ctrl+ or alt+"
)]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let unknown = || UnknownKey(text.to_owned());
        let mut modifiers = Modifiers::default();
        let mut name = text;
        while let Some((prefix, rest)) = name.split_once('+').filter(|_| name != "+") {
            match prefix.to_lowercase().as_str() {
                "shift" => modifiers.shift = true,
                "ctrl" => modifiers.ctrl = true,
                "alt" => modifiers.alt = true,
                _ => return Err(unknown()),
            }
            name = rest;
        }
        let lower = name.to_lowercase();
        let numbered = |prefix: &str| lower.strip_prefix(prefix)?.parse::<u8>().ok();
        let code = match (name.parse::<char>(), numbered("kp"), numbered("f")) {
            (Ok(typed), ..) if modifiers.shift => Code::Char(typed.to_ascii_uppercase()),
            (Ok(typed), ..) => Code::Char(typed),
            (_, Some(digit @ 0..=9), _) => Code::Keypad(digit),
            (_, _, Some(number @ 1..=12)) => Code::Function(number),
            _ if lower == "space" => Code::Char(' '),
            _ => lower.parse().map_err(|_| unknown())?,
        };
        Ok(Self::new(code, modifiers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_key_are_equal() {
        for (one, other) in
            [("shift+d", "D"), ("Ctrl+N", "ctrl+n"), ("PgUp", "pgup"), ("ы", "s"), ("Й", "Q")]
        {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("d"), key("D"));
        assert_eq!(key("ctrl++").code, Code::Char('+'));
    }

    #[test]
    fn names_of_no_key_are_refused() {
        for name in ["", "kp10", "f13", "f0", "meta+a", "ctrl+", "char", "sideways"] {
            assert!(name.parse::<Key>().is_err(), "{name}");
        }
    }
}
