//! The only way to the console, so that no text from a file or a player can carry an escape code.

use std::io::{self, Write};

use anyhow::Context;

use crate::base::text::printable;

/// A reader that has had enough, as `head` soon has, is no failure.
pub fn print(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{}", printable(text)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

pub fn complain(text: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}
