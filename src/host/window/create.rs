//! Making a minifb window.

use minifb::{ScaleMode, WindowOptions};

use crate::pc::video::adapter::Size;

/// Why no window can be opened.
#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[cfg(target_os = "linux")]
    #[error("no display")]
    NoDisplay,
    #[error("the display cannot be used ({0})")]
    Unusable(String),
}

pub fn options() -> WindowOptions {
    // minifb's own stretching gives uneven strokes, so it is handed finished pixels.
    WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() }
}

pub fn create(size: Size, options: WindowOptions) -> minifb::Result<minifb::Window> {
    let mut window = minifb::Window::new("Morabis", size.width, size.height, options)?;
    window.set_target_fps(0);
    Ok(window)
}
