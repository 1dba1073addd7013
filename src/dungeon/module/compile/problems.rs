//! Mistakes in a module, and how they are shown.

use std::{cell::RefCell, fmt, ops::Range};

use codespan_reporting::{
    diagnostic::{Diagnostic, Label},
    files::SimpleFiles,
    term::{self, Chars, Config, DisplayStyle},
};

use crate::{base::text, dungeon::module::source::Source};

const MOST_SHOWN: usize = 200;
const LONGEST_LINE_SHOWN: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// Counted through the base's files and then the module's own.
    pub file: usize,
    pub bytes: Range<usize>,
}

struct Problem {
    place: Place,
    message: String,
    hint: Option<String>,
}

#[derive(Default)]
pub struct Problems(RefCell<Vec<Problem>>);

impl Problems {
    pub fn add(&self, place: &Place, message: impl ToString) {
        self.add_with_hint(place, message, || None);
    }

    /// A family's mistake is met once for each member, but told once.
    pub fn add_with_hint(
        &self,
        place: &Place,
        message: impl ToString,
        hint: impl FnOnce() -> Option<String>,
    ) {
        let mut problems = self.0.borrow_mut();
        if problems.len() > MOST_SHOWN {
            return;
        }
        let message = message.to_string();
        if !problems.iter().any(|known| known.place == *place && known.message == message) {
            problems.push(Problem { place: place.clone(), message, hint: hint() });
        }
    }

    pub fn add_unknown<'a>(
        &self,
        place: &Place,
        message: impl ToString,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        const FEW: usize = 60;
        self.add_with_hint(place, message, || {
            let known: Vec<&str> = known.into_iter().collect();
            match text::closest(typed, known.iter().copied()) {
                Some(meant) => Some(format!("did you mean `{meant}`?")),
                None => (1..=FEW)
                    .contains(&known.len())
                    .then(|| format!("choose from: {}", known.join(", "))),
            }
        });
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn verdict(&self, source: &Source) -> Result<(), Report> {
        if self.count() == 0 { Ok(()) } else { Err(self.report(source)) }
    }

    pub fn report(&self, source: &Source) -> Report {
        let files = Vec::from_iter(source.all_files());
        let mut database = SimpleFiles::new();
        for file in &files {
            database.add(file.name.as_str(), file.text.as_str());
        }
        let mut problems = self.0.take();
        let has_more = problems.len() > MOST_SHOWN;
        problems.truncate(MOST_SHOWN);
        problems.sort_by_key(|problem| (problem.place.file, problem.place.bytes.start));
        let mut text = String::new();
        for problem in &problems {
            let source = files.get(problem.place.file).map_or("", |file| &file.text);
            let (bytes, line_length) = first_line_of(&problem.place.bytes, source);
            let diagnostic = Diagnostic::error()
                .with_message(&problem.message)
                .with_label(Label::primary(problem.place.file, bytes))
                .with_notes_iter(problem.hint.clone());
            let display_style = if line_length > LONGEST_LINE_SHOWN {
                DisplayStyle::Short
            } else {
                DisplayStyle::Rich
            };
            let config = Config { display_style, chars: Chars::ascii(), ..Config::default() };
            text += &term::emit_into_string(&config, &database, &diagnostic)
                .unwrap_or_else(|_| format!("error: {}\n", problem.message));
        }
        let first = problems.first().map(|problem| problem.message.clone()).unwrap_or_default();
        Report { text, first, count: problems.len(), has_more }
    }
}

/// Cuts a span at the end of its first line, and gives that line's length.
fn first_line_of(bytes: &Range<usize>, source: &str) -> (Range<usize>, usize) {
    let start = source.floor_char_boundary(bytes.start);
    let line_start = source[..start].rfind('\n').unwrap_or(0);
    let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
    (start..source.floor_char_boundary(bytes.end.clamp(start, line_end)), line_end - line_start)
}

/// Every mistake that was found, ready to print.
#[derive(Debug, thiserror::Error)]
pub struct Report {
    text: String,
    first: String,
    count: usize,
    has_more: bool,
}

impl Report {
    /// In one line, for a reader who does not have the source.
    pub fn first_mistake(&self) -> &str {
        &self.first
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let more = if self.has_more { "more than " } else { "" };
        let plural = if self.count == 1 { "" } else { "s" };
        write!(out, "the module has {more}{} error{plural}\n\n{}", self.count, self.text.trim_end())
    }
}

/// A word from the source, short enough to repeat in a message.
pub fn quoted(word: &str) -> String {
    let shown: String = word.chars().take(text::LONGEST_NAME).flat_map(tame).collect();
    format!("`{shown}`")
}

fn tame(character: char) -> Vec<char> {
    if character.is_control() { character.escape_default().collect() } else { vec![character] }
}
