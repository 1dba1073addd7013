//! The self-test, and a small DOS: a prompt over the drives and the table of programs.
//!
//! To add a command, write its function in `commands/` and give it a row in the table there.

mod batch;
mod command_line;
mod commands;
mod dates;
mod decoding;
mod prompt;
mod screen;
mod search;
mod self_test;
mod session;
mod shell;
mod stop;
mod typing;

pub use self_test::run as self_test;
pub use session::run;
pub use shell::{Call, Setup};
