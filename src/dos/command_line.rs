//! Taking a line apart.

use super::{
    screen::Output,
    stop::{Outcome, fail},
};

/// In characters, as in DOS.
pub const LONGEST_LINE: usize = 127;
pub const READ_ONLY: &str = "The drives of this PC can only be read.";

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '=')
}

/// Cuts before the first such character that is outside quotes.
pub fn split_before(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    let mut is_quoted = false;
    let end = text.find(|character| {
        is_quoted ^= character == '"';
        !is_quoted && is_end(character)
    });
    text.split_at(end.unwrap_or(text.len()))
}

/// A command, apart from its `|`, `<` and `>`.
pub struct Redirected<'a> {
    pub command: &'a str,
    pub input: Option<&'a str>,
    pub output: Option<Output>,
}

impl<'a> Redirected<'a> {
    pub fn of(line: &'a str) -> Outcome<Self> {
        let is_sign = |character| matches!(character, '|' | '<' | '>');
        let (command, mut rest) = split_before(line, is_sign);
        let mut redirected = Self { command, input: None, output: None };
        while let Some((sign, after)) = rest.split_at_checked(1) {
            let target;
            (target, rest) = split_before(after.trim_start_matches('>'), is_sign);
            match (sign, target.trim()) {
                (_, "") => return fail(format!("Something must follow the {sign}")),
                ("<", file) => redirected.input = Some(file),
                ("|", filter) if filter.eq_ignore_ascii_case("MORE") => {
                    redirected.output = Some(Output::Paged)
                }
                ("|", _) => return fail("Only MORE can follow a |"),
                (_, file) if file.eq_ignore_ascii_case("NUL") => {
                    redirected.output = Some(Output::Discarded)
                }
                _ => return fail(READ_ONLY),
            }
        }
        Ok(redirected)
    }
}

/// A switch is a word of its own even with no blank before it, and quotes keep a long name whole.
pub fn words(tail: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), tail.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let (slash, body) = rest.split_at(rest.starts_with('/').into());
        let (word, after) = split_before(body, |it| is_separator(it) || it == '/');
        words.push(format!("{slash}{}", word.replace('"', "")));
        rest = after.trim_start_matches(is_separator);
    }
    words
}

pub struct Arguments {
    pub names: Vec<String>,
    switches: Vec<String>,
}

impl Arguments {
    /// `known` are the command's switches, as in `/W`.
    pub fn of(tail: &str, most_names: usize, known: &[&str]) -> Outcome<Self> {
        let (switches, names): (Vec<_>, Vec<_>) =
            words(tail).into_iter().partition(|word| word.starts_with('/'));
        let switches = Vec::from_iter(switches.iter().map(|switch| switch.to_uppercase()));
        match (
            switches.iter().find(|switch| !known.contains(&switch.as_str())),
            names.get(most_names),
        ) {
            (Some(switch), _) => fail(format!("Unknown switch: {switch}")),
            (_, Some(extra)) => fail(format!("One word too many: {extra}")),
            _ => Ok(Self { names, switches }),
        }
    }

    pub fn none(tail: &str) -> Outcome {
        Self::of(tail, 0, &[]).map(drop)
    }

    pub fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }
}

/// A path's folder, with its last `\` or `:`, and the name that follows.
pub fn split_off_name(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(['\\', ':']).map_or(0, |at| at + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_part_at_blanks_commas_and_switches_but_not_within_quotes() {
        assert_eq!(words("/w/P  a,b;\"c /d\"é/"), ["/w", "/P", "a", "b", "c /dé", "/"]);
    }
}
