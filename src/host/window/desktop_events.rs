//! What the desktop reports beside keys.

use crate::pc::input::Mouse;

/// Counted from the window's corner.
pub type Pixel = (usize, usize);

pub enum MouseReport {
    Pressed(Mouse, Pixel),
    /// The left button.
    Released,
    /// `None` is out of the window.
    Moved(Option<Pixel>),
}

#[derive(Default)]
pub struct DesktopEvents {
    pub mouse: Vec<MouseReport>,
    pub needs_repaint: bool,
    /// However briefly. minifb tells only who has the focus now.
    pub lost_focus: bool,
}
