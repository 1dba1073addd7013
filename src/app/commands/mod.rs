//! The commands that answer on the console, and `mc try`, which starts from there.

pub mod bot;
pub mod mc;
pub mod morsetup;
pub mod scores;
