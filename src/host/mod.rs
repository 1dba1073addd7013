//! The three worlds that a [`crate::pc::Pc`] can run in: a window, a terminal and a script.

mod audio;
mod auto_repeat;
mod gamepad;
mod job_control;
mod pacer;
pub mod png;
pub mod script;
pub mod signals;
pub mod terminal;
pub mod window;

use crate::pc::host::Host;

pub trait World: Host {
    /// Closes the world, and reports what went wrong in it, if that is why the power went off.
    fn finish(self: Box<Self>) -> anyhow::Result<()>;
}
