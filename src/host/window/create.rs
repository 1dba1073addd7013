//! Making a minifb window.

use minifb::{ScaleMode, Window, WindowOptions};

use crate::pc::video::adapter::Size;

/// Why no window can be opened.
#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[cfg(all(unix, not(target_os = "macos")))]
    #[error("no display")]
    NoDisplay,
    #[error("the display cannot be used ({0})")]
    Unusable(String),
}

pub fn create(Size { width, height }: Size) -> Result<Window, NoWindow> {
    // minifb's own stretching gives uneven strokes, so it is handed finished pixels.
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..<_>::default() };
    let mut window =
        Window::new("Morabis", width, height, options).map_err(|error| match error {
            minifb::Error::WindowCreate(cause) => NoWindow::Unusable(cause),
            other => NoWindow::Unusable(other.to_string()),
        })?;
    window.set_target_fps(0);
    Ok(window)
}
