//! What the desktop reports beside keys.

use crate::pc::input::Mouse;

#[derive(Default)]
pub struct DesktopEvents {
    /// Each with the pointer's pixel.
    pub mouse: Vec<(Mouse, (usize, usize))>,
    pub needs_repaint: bool,
    /// However briefly. minifb tells only who has the focus now.
    pub lost_focus: bool,
}
