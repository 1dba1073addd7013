//! MC, the module compiler: from source to a [`Module`], or to every mistake in it.
//!
//! `parse` reads tables, and refuses only what has no meaning or would be unsafe to play. `check`
//! looks for mistakes in a module that has been read. A save's module is parsed and never
//! checked, so what parses today must parse for good, and to the same ids. A stricter rule belongs
//! in `check`.

mod check;
mod locations;
mod parse;
mod problems;
mod report;
#[cfg(test)]
mod slip_tests;
mod sort;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Module, source::Source};
use crate::base::dice::Seed;
pub use check::Outlook;
use check::{Checked, Tally};
use parse::{Dealing, Parsed};
pub use report::{Report, Warnings};

const MOST_ROUNDS: usize = 40;
const SAMPLE_SEEDS: u64 = 6;
/// All the readings of a module together take no longer than one of the largest.
const MOST_WORK: usize = super::source::LARGEST as usize;

/// A module with the source that makes it, its base included.
pub struct Compiled {
    pub module: Module,
    pub source: Source,
    pub warnings: Warnings,
    /// One of the first edition may compile although it cannot be won.
    pub outlook: Outlook,
}

pub fn compile(mut source: Source) -> Result<Compiled, Report> {
    if source.base.is_empty() {
        source.base = parse::base_of(&source).map(|base| base.files).unwrap_or_default();
    }
    let tally = Tally::default();
    let (first, Checked { mut outlook, mut work }) = checked(&source, Dealing::From(0), &tally)?;
    let size: usize = source.all_files().map(|file| file.text.len()).sum();
    // Each option is seen once, and some of the ways in which those of different deals can meet.
    let rounds = (1..first.largest_deal.min(MOST_ROUNDS)).map(Dealing::From);
    let samples =
        (0..SAMPLE_SEEDS).filter(|_| first.largest_deal > 1).map(|seed| Dealing::By(Seed(seed)));
    let mut seen = 1;
    for dealing in rounds.chain(samples) {
        work += size;
        if work + size > MOST_WORK {
            break;
        }
        let (parsed, checked) = checked(&source, dealing, &tally)?;
        first.problems.adopt_warnings(parsed.problems);
        outlook = if checked.outlook == Outlook::Sound { outlook } else { checked.outlook };
        (work, seen) = (work + checked.work, seen + 1);
    }
    if seen >= first.largest_deal {
        tally.warn(&first.problems);
    } else {
        let message = format!(
            "only {seen} of the {} options of the largest deal were checked, since each takes a \
             reading of the whole module",
            first.largest_deal
        );
        first.problems.warn(&first.locations.top(), message);
    }
    let warnings = first.problems.warnings(&source);
    Ok(Compiled { module: module_of(first, &source), source, warnings, outlook })
}

fn checked(source: &Source, dealing: Dealing, tally: &Tally) -> Result<(Parsed, Checked), Report> {
    let parsed = parse::parse(source, dealing)?;
    let checked = check::check(&parsed, source, tally);
    parsed.problems.verdict(source).map_err(|report| report.when_dealt(&parsed.dealt))?;
    Ok((parsed, checked))
}

fn module_of(parsed: Parsed, source: &Source) -> Module {
    Module {
        source_to_deal: (parsed.largest_deal > 0).then(|| Arc::new(source.clone())),
        ..parsed.module
    }
}

/// For source that the release which stored it has checked: a save's, or a built-in module's.
pub fn parse_stored(source: &Source) -> Result<Module, Report> {
    read(source, Dealing::From(0))
}

/// The same, as the game of this seed has it.
pub fn parse_dealt(source: &Source, seed: Seed) -> Result<Module, Report> {
    read(source, Dealing::By(seed))
}

pub fn deal(module: Arc<Module>, seed: Seed) -> Result<Arc<Module>, Report> {
    match &module.source_to_deal {
        Some(source) => parse_dealt(source, seed).map(Arc::new),
        None => Ok(module),
    }
}

fn read(source: &Source, dealing: Dealing) -> Result<Module, Report> {
    let parsed = parse::parse(source, dealing)?;
    parsed.problems.verdict(source).map_err(|report| report.when_dealt(&parsed.dealt))?;
    Ok(module_of(parsed, source))
}
