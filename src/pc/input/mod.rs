//! The keyboard, the mouse and the gamepad.

pub mod key;
pub(super) mod keyboard;
pub(super) mod last_input;
pub mod pad;
pub(super) mod pad_state;
mod reading;

pub use reading::{Bindings, Device, Input, Mouse};
