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
use parse::{Dealing, Parsed};
pub use report::{Report, Warnings};

const MOST_ROUNDS: usize = 40;
const SAMPLE_SEEDS: u64 = 6;

/// A module with the source that makes it, its base included.
pub struct Compiled {
    pub module: Module,
    pub source: Source,
    pub warnings: Warnings,
}

pub fn compile(mut source: Source) -> Result<Compiled, Report> {
    if source.base.is_empty() {
        source.base = parse::base_of(&source).map(|base| base.files).unwrap_or_default();
    }
    let first = checked(&source, Dealing::From(0))?;
    // Each option is seen once, and some of the ways in which those of different deals can meet.
    let rounds = (1..first.largest_deal.min(MOST_ROUNDS)).map(Dealing::From);
    let samples =
        (0..SAMPLE_SEEDS).filter(|_| first.largest_deal > 1).map(|seed| Dealing::By(Seed(seed)));
    for dealing in rounds.chain(samples) {
        first.problems.adopt_warnings(checked(&source, dealing)?.problems);
    }
    let warnings = first.problems.warnings(&source);
    Ok(Compiled { module: module_of(first, &source), source, warnings })
}

fn checked(source: &Source, dealing: Dealing) -> Result<Parsed, Report> {
    let parsed = parse::parse(source, dealing)?;
    check::check(&parsed.module, &parsed.locations, &parsed.problems);
    parsed.problems.verdict(source).map_err(|report| report.when_dealt(&parsed.dealt))?;
    Ok(parsed)
}

fn module_of(parsed: Parsed, source: &Source) -> Module {
    Module {
        source_to_deal: (parsed.largest_deal > 0).then(|| Arc::new(source.clone())),
        ..parsed.module
    }
}

/// For source that the release which stored it has checked: a save's, or a frozen edition.
pub fn parse_stored(source: &Source) -> Result<Module, Report> {
    read(source, Dealing::From(0))
}

/// The module as the game of this seed has it.
pub fn deal(module: Arc<Module>, seed: Seed) -> Result<Arc<Module>, Report> {
    match &module.source_to_deal {
        Some(source) => read(source, Dealing::By(seed)).map(Arc::new),
        None => Ok(module),
    }
}

fn read(source: &Source, dealing: Dealing) -> Result<Module, Report> {
    let parsed = parse::parse(source, dealing)?;
    parsed.problems.verdict(source).map_err(|report| report.when_dealt(&parsed.dealt))?;
    Ok(module_of(parsed, source))
}
