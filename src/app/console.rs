//! The only way to the console, so that no text from a file or a player can carry an escape code.

use std::io::{self, IsTerminal, Write};
#[cfg(windows)]
use std::process::ExitCode;

use anyhow::Context;

use crate::base::text::printable;
#[cfg(windows)]
use crate::host::windows_console;

/// A reader that has had enough, as `head` soon has, is no failure.
pub fn print(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{}", printable(text)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// The last word of a run that failed, which must outlast a console that closes with the program.
pub fn report_failure(text: &str) {
    complain(text);
    #[cfg(windows)]
    if windows_console::is_alone() {
        windows_console::show_error(&printable(text));
    }
}

/// Runs `work` in a console that stays until it has been read, if a double click started us.
#[cfg(windows)]
pub fn keep_open(work: impl FnOnce() -> ExitCode) -> ExitCode {
    let is_double_click = windows_console::is_alone() && std::env::args_os().len() == 1;
    windows_console::open();
    let status = work();
    if is_double_click && status == ExitCode::SUCCESS && print("Enter closes this window.").is_ok()
    {
        io::stdin().lines().next();
    }
    status
}

/// A few words in place of the last, and only on a terminal.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{:40}\r", printable(text));
    }
}

pub fn complain(text: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}
