//! The keyboard, the mouse and the gamepad.

pub mod key;
pub(super) mod keyboard;
pub(super) mod last_input;
pub(super) mod mouse_state;
pub mod pad;
pub(super) mod pad_state;
mod reading;

pub use mouse_state::{Gesture, Reading};
pub use reading::{Bindings, Device, Input, Mouse};
