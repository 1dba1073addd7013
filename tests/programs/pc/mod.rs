//! The machine, whatever runs on it.

mod adapters;
mod gamepad;
mod machine;
mod mouse;
