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

use super::{Module, source::Source};
pub use report::{Report, Warnings};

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
    let parsed = parse::parse(&source)?;
    check::check(&parsed.module, &parsed.locations, &parsed.problems);
    parsed.problems.verdict(&source)?;
    let warnings = parsed.problems.warnings(&source);
    Ok(Compiled { module: parsed.module, source, warnings })
}

/// For source that the release which stored it has checked: a save's, or a frozen edition.
pub fn parse_stored(source: &Source) -> Result<Module, Report> {
    let parsed = parse::parse(source)?;
    parsed.problems.verdict(source)?;
    Ok(parsed.module)
}
