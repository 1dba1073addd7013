//! What word processors, web pages and keyboards put into text in place of its plain form.

use std::ops::Range;

use toml_parser::lexer::{Token, TokenKind};
use unicode_normalization::UnicodeNormalization;

use super::cp437::Glyph;

const NO_BREAK_SPACE: char = '\u{a0}';

/// With each accent joined to its letter.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// With plain quotes, dashes and spaces. Text in code page 437 comes back as it is, and so do
/// other letters and pictures, which a guess would only garble.
pub fn plain(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.nfc() {
        match plain_form(character).filter(|_| character != NO_BREAK_SPACE) {
            Some(form) => plain += form,
            None => plain.push(character),
        }
    }
    plain
}

/// `None` for a character that is no typographer's form of something else.
fn plain_form(character: char) -> Option<&'static str> {
    match character {
        ' ' | '\n' => None,
        _ if character.is_whitespace() => Some(" "),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Some(""),
        _ if Glyph::of(character).is_some() => None,
        '„' => Some("\""),
        '´' | 'ʼ' | '−' | '\u{2010}'..='\u{203a}' | 'ﬀ'..='ﬆ' => {
            deunicode::deunicode_char(character)
        }
        _ => None,
    }
}

/// Decoding leaves the first of these for a byte that is not UTF-8, and UTF-16 is half zeros.
pub fn is_garbled(character: char) -> bool {
    matches!(character, char::REPLACEMENT_CHARACTER | '\0')
}

/// The cause and the cure, for a character that is not what its writer saw.
pub fn explain(character: char) -> Option<String> {
    if is_garbled(character) {
        return Some("this character is not UTF-8: save the file as UTF-8".to_owned());
    }
    let code = format!("U+{:04X}", u32::from(character));
    Some(match (character, plain_form(character)?) {
        ('\t', _) => "this is a tab: type spaces instead".to_owned(),
        ('\r', _) => {
            "this line ends in a bare CR: save the file with LF or CRLF line ends".to_owned()
        }
        (NO_BREAK_SPACE, _) => format!("this is a no-break space ({code}): type a plain space"),
        (_, " ") => format!("this only looks like a space ({code}): type a plain space"),
        (_, "") => format!("there is an invisible character here ({code}): delete it"),
        (_, form @ ("'" | "\"")) => {
            format!("`{character}` is a curly quote: type a straight one, {form}")
        }
        (_, form) => format!("`{character}` is a word processor's character ({code}): type {form}"),
    })
}

/// A likely reason why a line of TOML was refused.
pub struct Slip {
    pub bytes: Range<usize>,
    pub message: String,
}

/// In the order of the text. A TOML parser says only what it expected instead of them.
pub fn slips_in_toml(text: &str) -> impl Iterator<Item = Slip> {
    let tokens = toml_parser::Source::new(text).lex();
    let mut tokens = tokens.filter(|token| token.kind() != TokenKind::Whitespace).peekable();
    std::iter::from_fn(move || {
        let token = tokens.next()?;
        let is_key = tokens.peek().is_some_and(|next| next.kind() == TokenKind::Equals);
        Some(slip_in(text, token, is_key))
    })
    .flatten()
}

fn slip_in(text: &str, token: Token, is_key: bool) -> Option<Slip> {
    let bytes = token.span().start()..token.span().end();
    let word = text.get(bytes.clone())?;
    let explained = |(offset, character): (usize, char)| {
        let start = bytes.start + offset;
        Some(Slip { bytes: start..start + character.len_utf8(), message: explain(character)? })
    };
    let garbled = || word.char_indices().find(|(_, character)| is_garbled(*character));
    let is_bare = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    match token.kind() {
        TokenKind::Newline if word == "\r" => explained((0, '\r')),
        TokenKind::Atom if word.starts_with("```") => {
            let message = "this is Markdown's fence around an example: delete the line".to_owned();
            Some(Slip { bytes, message })
        }
        TokenKind::Atom => word.char_indices().find_map(explained).or_else(|| {
            let stranger = word.chars().find(|character| is_key && !is_bare(*character))?;
            let quote = if stranger == '\\' { '\'' } else { '"' };
            let message = format!(
                "a key with `{stranger}` needs quotes, as in {quote}{stranger}{quote} = ..."
            );
            Some(Slip { bytes: bytes.clone(), message })
        }),
        TokenKind::BasicString | TokenKind::LiteralString => {
            let (opening, rest) = word.split_at(1);
            let closes = |(_, character): &(usize, char)| plain_form(*character) == Some(opening);
            let curly_end = word.char_indices().rfind(closes).filter(|_| !rest.ends_with(opening));
            explained(garbled().or(curly_end)?)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_of_the_code_page_is_already_plain() {
        let all: String = Glyph::all().map(Glyph::char).collect();
        assert_eq!(plain(&all), all);
    }

    #[test]
    fn typography_becomes_plain_and_other_alphabets_are_left_alone() {
        assert_eq!(
            plain("‘a’ „b“ c–d\u{2009}e… ﬁ\u{ad}n\u{200b}e\u{301}"),
            "'a' \"b\" c-d e... finé"
        );
        assert_eq!(plain("крыса 🐀 €"), "крыса 🐀 €");
    }

    #[test]
    fn what_stands_in_a_closed_string_or_a_comment_is_no_slip() {
        let sound = "a = \"“x”\u{a0}\" # ’\n'$' = '''\n“\n$ = 1'''\n";
        assert_eq!(slips_in_toml(sound).count(), 0);
    }
}
