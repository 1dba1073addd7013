//! From a file's bytes to characters.

use encoding_rs::{Encoding, UTF_8, X_USER_DEFINED};

use crate::{base::cp437::Glyph, drives::Charset};

/// `X_USER_DEFINED` keeps each high byte whole, as a character from here on.
const HIGH_BYTES: u32 = 0xF700;

/// Each gives way to a byte order mark. What it decodes goes through [`of_the_code_page`].
pub fn encoding(charset: Charset) -> &'static Encoding {
    match charset {
        Charset::CodePage => X_USER_DEFINED,
        Charset::Utf8 => UTF_8,
    }
}

pub fn of_the_code_page(decoded: char) -> char {
    let byte = u32::from(decoded).checked_sub(HIGH_BYTES).and_then(|it| u8::try_from(it).ok());
    byte.map_or(decoded, |byte| Glyph(byte).char())
}
