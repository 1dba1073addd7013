//! The emulated PC. Programs hold a [`Pc`]; a [`host::Host`] shows it to the world.

pub mod ansi;
pub mod clock;
pub mod config;
pub mod dial;
pub mod disk_drive;
pub mod host;
pub mod input;
mod machine;
pub mod placement;
pub mod sounds;
pub mod speaker;
pub mod video;

pub use host::PowerOff;
pub use machine::Pc;
