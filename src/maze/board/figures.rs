//! The walker and the house in the usual font, for squares that have room for more than one cell.

use super::view::Mark;

/// From the largest.
const WALKER: [&[&str]; 3] =
    [&["▄█▀█▀█▄", "█▀███▀█", "▀█▄▄▄█▀"], &["▄▀█▀▄", "▀███▀"], &["▄██▄", "▀██▀"]];
const EXIT: [&[&str]; 3] =
    [&["  ▄█▄  ", "▄█████▄", " █▌ ▐█ "], &[" ▄█▄ ", "▀█▀█▀"], &["▄██▄", "▐▌▐▌"]];

/// One cell's share of the largest figure that fits so many columns and rows, if any does.
pub fn slice(mark: Mark, (columns, rows): (i16, i16), (column, row): (i16, i16)) -> Option<char> {
    let sizes = match mark {
        Mark::Walker => WALKER,
        Mark::Exit => EXIT,
        Mark::Route(_) | Mark::Trail => return None,
    };
    let spare = |art: &[&str]| columns - art[0].chars().count() as i16;
    let art = sizes.into_iter().find(|art| art.len() as i16 == rows && spare(art) >= 0)?;
    let index = usize::try_from(column - spare(art) / 2).ok();
    Some(index.and_then(|index| art[row as usize].chars().nth(index)).unwrap_or(' '))
}
