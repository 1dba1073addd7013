//! What the window, the terminal and the script have in common.

use crate::pc::host::Host;

pub trait Frontend: Host {
    /// Closes it, and reports what went wrong in it, if that is why the power went off.
    fn finish(self: Box<Self>) -> anyhow::Result<()>;
}
