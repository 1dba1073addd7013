//! The emulated PC. Programs hold a [`Pc`]; a [`host::Host`] shows it to the world.

pub mod adapter;
pub mod clock;
pub mod config;
pub mod font;
pub mod host;
pub mod input;
pub mod key;
mod keyboard;
mod last_input;
mod machine;
pub mod monitor;
pub mod pad;
pub mod raster;
pub mod sounds;
pub mod speaker;
pub mod tube;
pub mod video;

pub use host::PowerOff;
pub use machine::Pc;
