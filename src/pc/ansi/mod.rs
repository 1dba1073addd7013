//! ANSI.SYS: bytes go in one at a time, and changes to the text screen come out.
//!
//! It holds no cells, so that its user may keep them in a picture, or pay for each in a PC's time.
//! To add a sequence, give it an arm in `Console::obey`.

mod change;
mod console;
mod parser;
mod pen;
#[cfg(test)]
mod tests;

pub use change::Change;
pub use console::Console;

/// Ctrl+Z. It ends a text file for DOS, which is how a SAUCE record stays hidden.
pub const END_OF_FILE: u8 = 0x1A;

/// The part of a file that `TYPE` sends to the console.
pub fn before_end_of_file(file: &[u8]) -> &[u8] {
    file.split(|byte| *byte == END_OF_FILE).next().unwrap_or_default()
}
