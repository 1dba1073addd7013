//! From a file's text to TOML values, as many as can be had in spite of broken lines.

use std::cell::LazyCell;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    base::typing,
    dungeon::module::compile::{
        problems::{Place, Problems},
        sort::Sort,
    },
};

const MOST_ERRORS: usize = 1000;

/// Going on after errors keeps every one in memory, so in a very large file the first one ends it.
pub fn parse_toml(text: &str) -> (Spanned<DeTable<'_>>, Vec<toml::de::Error>) {
    const LARGEST_TO_RECOVER: usize = 256 << 10;
    match DeTable::parse(text) {
        Ok(table) => (table, Vec::new()),
        Err(_) if text.len() <= LARGEST_TO_RECOVER => DeTable::parse_recoverable(text),
        Err(first) => {
            let before = &text[..text.floor_char_boundary(first.span().unwrap_or_default().start)];
            let sound = DeTable::parse(&before[..before.rfind('\n').unwrap_or(0)]);
            (sound.unwrap_or_else(|_| Spanned::new(0..0, DeTable::default())), vec![first])
        }
    }
}

pub fn document<'a>(
    file: usize,
    text: &'a str,
    problems: &Problems,
    broken_lines: &mut Vec<Place>,
) -> Spanned<DeValue<'a>> {
    let (table, errors) = parse_toml(text);
    // In a comment it does no harm, but in a map and its legend all such characters become one.
    if let Some(at) = text.find(typing::is_garbled) {
        let message = "this file is not UTF-8: save it as UTF-8";
        problems.warn(&Place { file, bytes: at..at + 1 }, message);
    }
    let slips = LazyCell::new(|| Vec::from_iter(typing::slips_in_toml(text).take(MOST_ERRORS)));
    for error in errors.iter().take(MOST_ERRORS) {
        let bytes = error.span().unwrap_or_default();
        let at = text.floor_char_boundary(bytes.start);
        let line_end = text[at..].find('\n').map_or(text.len(), |length| at + length);
        let line =
            Place { file, bytes: text[..at].rfind('\n').map_or(0, |end| end + 1)..line_end + 1 };
        if !broken_lines.contains(&line) {
            let header = text[line.bytes.start..line_end].trim().trim_matches(['[', ']']);
            let hint = || {
                header
                    .parse::<Sort>()
                    .ok()
                    .map(|sort| format!("each of several starts with [[{sort}]]"))
            };
            match slips.iter().find(|slip| line.bytes.contains(&slip.bytes.start)) {
                Some(slip) => {
                    problems.add(&Place { file, bytes: slip.bytes.clone() }, &slip.message)
                }
                None => problems.add_with_hint(&Place { file, bytes }, error.message(), hint),
            }
            broken_lines.push(line);
        }
    }
    Spanned::new(0..0, DeValue::Table(table.into_inner()))
}
