//! Mistakes that no single table shows: ways that are blocked, and things that lead nowhere.
//!
//! Source that passes today must go on passing, so a new check holds only from a new edition. The
//! game must not rely on one for its safety, since a save's module is not checked.

mod checker;
mod first_edition;
mod futile;
mod kinds;
mod places;
mod reach;
mod scripts;
mod tally;
#[cfg(test)]
mod tests;
mod unused;
mod walk;
mod wording;

pub use reach::Outlook;
pub use tally::Tally;

use std::cell::OnceCell;

use super::parse::Parsed;
use crate::dungeon::module::source::Source;
use checker::Checker;

pub struct Checked {
    pub outlook: Outlook,
    /// What the walk took, as the bytes of source that take as long to read.
    pub work: usize,
}

pub fn check(parsed: &Parsed, source: &Source, tally: &Tally) -> Checked {
    const BYTES_PER_PREMISE: usize = 4;
    let Parsed { module, locations, problems, .. } = parsed;
    let (files, scripts) = (source.all_files().collect(), scripts::scripts(module));
    let checker =
        Checker { module, locations, problems, tally, files, scripts, line_ends: OnceCell::new() };
    checker.starts();
    checker.pieces();
    checker.regions();
    checker.launchers();
    checker.packs();
    // A mistyped id would make orphans of much else.
    if problems.count() > 0 {
        return Checked { outlook: Outlook::Unwinnable, work: 0 };
    }
    let (graph, drawings) = walk::survey(module, &checker.scripts);
    let outlook = checker.reach(&graph, &drawings);
    checker.futile(&drawings);
    if outlook != Outlook::Unwinnable && !graph.is_full() {
        checker.unused(&graph);
    }
    Checked { outlook, work: graph.size() * BYTES_PER_PREMISE }
}
