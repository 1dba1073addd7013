//! A batch file's lines, with its parameters put in.

use std::io::Read;

use super::{
    decoding,
    stop::{Outcome, fail},
};
use crate::{base::files::KIB, drives::Found, pc::ansi::END_OF_FILE};

const LARGEST: u64 = 64 * KIB;

pub struct Batch {
    text: String,
    /// `%0` to `%9`.
    parameters: Vec<String>,
}

impl Batch {
    pub fn read(file: &Found, parameters: Vec<String>) -> Outcome<Self> {
        let mut bytes = Vec::new();
        file.node.open()?.take(LARGEST + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > LARGEST {
            return fail(format!("{} is larger than a batch file's limit of 64 K", file.path));
        }
        let decoded = decoding::encoding(file.charset()).decode(&bytes).0;
        let text = decoded.chars().take_while(|it| *it != char::from(END_OF_FILE));
        Ok(Self { text: text.map(decoding::of_the_code_page).collect(), parameters })
    }

    /// Without blank lines and labels.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.split(['\r', '\n']).map(str::trim_start);
        lines.filter(|line| !line.is_empty() && !line.starts_with(':'))
    }

    /// `variable` gives the value of a name in capitals.
    pub fn expand<'v>(&self, line: &str, variable: impl Fn(&str) -> &'v str) -> String {
        let (mut expanded, mut rest) = (String::new(), line);
        while let Some((before, after)) = rest.split_once('%') {
            expanded += before;
            let (value, left) = match (after.as_bytes().first(), after.split_once('%')) {
                (Some(b'%'), _) => ("%", &after[1..]),
                (Some(digit @ b'0'..=b'9'), _) => (
                    self.parameters.get(usize::from(digit - b'0')).map_or("", String::as_str),
                    &after[1..],
                ),
                (_, Some((name, left))) => (variable(&name.to_uppercase()), left),
                (_, None) => ("", after),
            };
            expanded += value;
            rest = left;
        }
        expanded + rest
    }
}
