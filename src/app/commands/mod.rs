//! What runs on the console, with no PC switched on.

pub mod bot;
pub mod mc;
pub mod morsetup;
pub mod scores;
