//! The `$` codes of `PROMPT`.

use super::dates;
use crate::{base::calendar::Calendar, drives::DosPath};

pub const BARE: &str = "$N$G";
pub const VERSION: &str = concat!("Morabis DOS, version ", env!("CARGO_PKG_VERSION"));

pub fn expand(codes: &str, folder: &DosPath, calendar: Calendar) -> String {
    let (mut text, mut codes) = (String::new(), codes.chars());
    while let Some(character) = codes.next() {
        if character != '$' {
            text.push(character);
            continue;
        }
        text += match codes.next().map(|code| code.to_ascii_uppercase()) {
            Some('P') => folder.to_string(),
            Some('N') => folder.drive.to_string(),
            Some('D') => dates::date((calendar.now)()),
            Some('T') => dates::time((calendar.now)()),
            Some(code) => fixed(code).to_owned(),
            None => String::new(),
        }
        .as_str();
    }
    text
}

fn fixed(code: char) -> &'static str {
    match code {
        'V' => VERSION,
        'G' => ">",
        'L' => "<",
        'B' => "|",
        'Q' => "=",
        '$' => "$",
        '_' => "\n",
        'E' => "\x1b",
        'H' => "\x08 \x08",
        _ => "",
    }
}
