//! The three front ends that a [`crate::pc::Pc`] can run in: a window, a terminal and a script.

mod audio;
mod auto_repeat;
pub mod calendar;
mod frontend;
mod gamepad;
mod job_control;
mod pacer;
pub mod png;
pub mod script;
pub mod signals;
pub mod terminal;
pub mod window;
#[cfg(windows)]
pub mod windows_console;

pub use frontend::Frontend;
