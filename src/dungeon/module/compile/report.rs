//! How the errors and warnings of a module are shown.

use std::{fmt, ops::Range};

use codespan_reporting::{
    diagnostic::{Diagnostic, Label, Severity},
    files::SimpleFiles,
    term::{self, Chars, Config, DisplayStyle},
};

use crate::dungeon::module::source::Source;

pub const MOST_SHOWN: usize = 200;
const LONGEST_LINE_SHOWN: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// Counted through the base's files and then the module's own.
    pub file: usize,
    pub bytes: Range<usize>,
}

pub struct Problem {
    pub place: Place,
    pub message: String,
    pub hint: Option<String>,
}

/// Problems of one severity, each with its line of source.
#[derive(Debug)]
struct Listing {
    text: String,
    first: String,
    count: usize,
    has_more: bool,
}

impl Listing {
    fn of(mut problems: Vec<Problem>, severity: Severity, source: &Source) -> Self {
        let files = Vec::from_iter(source.all_files());
        let mut database = SimpleFiles::new();
        for file in files.iter().filter(|_| !problems.is_empty()) {
            database.add(file.name.as_str(), file.text.as_str());
        }
        let has_more = problems.len() > MOST_SHOWN;
        problems.truncate(MOST_SHOWN);
        problems.sort_by_key(|problem| (problem.place.file, problem.place.bytes.start));
        let mut text = String::new();
        for problem in &problems {
            let source = files.get(problem.place.file).map_or("", |file| &file.text);
            let (bytes, line_length) = first_line_of(&problem.place.bytes, source);
            let diagnostic = Diagnostic::new(severity)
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
                .unwrap_or_else(|_| format!("{}\n", problem.message));
        }
        let first = problems.first().map(|problem| problem.message.clone()).unwrap_or_default();
        Self { text, first, count: problems.len(), has_more }
    }
}

/// Cuts a span at the end of its first line, and gives that line's length.
fn first_line_of(bytes: &Range<usize>, source: &str) -> (Range<usize>, usize) {
    let start = source.floor_char_boundary(bytes.start);
    let line_start = source[..start].rfind('\n').unwrap_or(0);
    let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
    (start..source.floor_char_boundary(bytes.end.clamp(start, line_end)), line_end - line_start)
}

/// Every error that was found, ready to print.
#[derive(Debug, thiserror::Error)]
pub struct Report(Listing);

impl Report {
    /// Its errors may be those of some seeds only.
    pub(super) fn when_dealt(mut self, dealt: &str) -> Self {
        if !dealt.is_empty() {
            self.0.text += &format!("This is with these dealt: {dealt}.");
        }
        self
    }

    pub(super) fn of(errors: Vec<Problem>, source: &Source) -> Self {
        Self(Listing::of(errors, Severity::Error, source))
    }

    /// In one line, for a reader who does not have the source.
    pub fn first_mistake(&self) -> &str {
        &self.0.first
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Listing { text, count, has_more, .. } = &self.0;
        let more = if *has_more { "more than " } else { "" };
        let plural = if *count == 1 { "" } else { "s" };
        write!(out, "the module has {more}{count} error{plural}\n\n{}", text.trim_end())
    }
}

/// What an author should hear of a module that compiles, ready to print.
#[derive(Debug)]
pub struct Warnings(Listing);

impl Warnings {
    pub(super) fn of(warnings: Vec<Problem>, source: &Source) -> Self {
        Self(Listing::of(warnings, Severity::Warning, source))
    }

    pub fn is_empty(&self) -> bool {
        self.0.count == 0
    }
}

impl fmt::Display for Warnings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let more = if self.0.has_more { "\n\nThere are more warnings than these." } else { "" };
        write!(out, "{}{more}", self.0.text.trim_end())
    }
}
