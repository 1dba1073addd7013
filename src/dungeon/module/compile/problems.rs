//! Gathering the errors and warnings of a module.

use std::cell::{Cell, RefCell};

pub use super::report::Place;
use super::report::{MOST_SHOWN, Problem, Report, Warnings};
use crate::{
    base::text,
    dungeon::module::{Edition, source::Source},
};

/// The line of the author's that answers for whatever breaks in the base module, whose files the
/// author does not have.
#[derive(Clone)]
pub struct Culprit {
    pub place: Place,
    pub message: String,
    pub cure: String,
}

pub struct Problems {
    errors: RefCell<Vec<Problem>>,
    warnings: RefCell<Vec<Problem>>,
    edition: Cell<Edition>,
    first_own_file: usize,
    culprit: RefCell<Option<Culprit>>,
}

impl Problems {
    pub fn of(source: &Source) -> Self {
        Self {
            errors: RefCell::default(),
            warnings: RefCell::default(),
            edition: Cell::default(),
            first_own_file: source.base.len(),
            culprit: RefCell::default(),
        }
    }

    pub fn edition(&self) -> Edition {
        self.edition.get()
    }

    pub fn set_edition(&self, edition: Edition) {
        self.edition.set(edition);
    }

    pub fn blame_for_base(&self, culprit: Culprit) {
        self.culprit.replace(Some(culprit));
    }

    pub fn add(&self, place: &Place, message: impl ToString) {
        self.add_with_hint(place, message, || None);
    }

    pub fn add_with_hint(
        &self,
        place: &Place,
        message: impl ToString,
        hint: impl FnOnce() -> Option<String>,
    ) {
        note(&self.errors, place, message, hint);
    }

    /// For what is allowed, and probably not meant. The base module is not the author's concern.
    pub fn warn(&self, place: &Place, message: impl ToString) {
        if !self.is_in_base(place) {
            note(&self.warnings, place, message, || None);
        }
    }

    /// An error from `edition` on. Earlier source has compiled with it, and so is only warned.
    pub fn add_since(&self, edition: Edition, place: &Place, message: impl ToString) {
        if self.edition.get() >= edition {
            self.add(place, message);
        } else {
            self.warn(place, message);
        }
    }

    pub fn add_unknown<'a>(
        &self,
        place: &Place,
        message: impl ToString,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        const FEW: usize = 100;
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

    /// Those of another dealing of the same source.
    pub fn adopt_warnings(&self, other: Self) {
        for Problem { place, message, hint } in other.warnings.take() {
            note(&self.warnings, &place, message, || hint);
        }
    }

    /// Of errors alone.
    pub fn count(&self) -> usize {
        self.errors.borrow().len()
    }

    pub fn verdict(&self, source: &Source) -> Result<(), Report> {
        if self.count() == 0 { Ok(()) } else { Err(self.report(source)) }
    }

    pub fn report(&self, source: &Source) -> Report {
        let (in_base, mut errors): (Vec<_>, Vec<_>) =
            self.errors.take().into_iter().partition(|error| self.is_in_base(&error.place));
        errors.extend(in_base.first().map(|first| self.in_authors_file(first)));
        Report::of(errors, source)
    }

    pub fn warnings(&self, source: &Source) -> Warnings {
        Warnings::of(self.warnings.take(), source)
    }

    fn is_in_base(&self, place: &Place) -> bool {
        place.file < self.first_own_file
    }

    fn in_authors_file(&self, error: &Problem) -> Problem {
        match self.culprit.take() {
            Some(Culprit { place, message, cure }) => {
                let hint = format!("the first thing to break there: {}\n{cure}", error.message);
                Problem { place, message, hint: Some(hint) }
            }
            None => {
                let place = Place { file: self.first_own_file, bytes: 0..0 };
                Problem { place, message: error.message.clone(), hint: None }
            }
        }
    }
}

/// A family's mistake is met once for each member, but told once.
fn note(
    problems: &RefCell<Vec<Problem>>,
    place: &Place,
    message: impl ToString,
    hint: impl FnOnce() -> Option<String>,
) {
    let mut problems = problems.borrow_mut();
    if problems.len() > MOST_SHOWN {
        return;
    }
    let message = message.to_string();
    if !problems.iter().any(|known| known.place == *place && known.message == message) {
        problems.push(Problem { place: place.clone(), message, hint: hint() });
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
