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

/// A touch pad turns the wheel by parts of a notch, which X11 adds up by itself.
#[cfg(any(windows, target_os = "macos", test))]
#[derive(Default)]
pub struct Wheel(f64);

#[cfg(any(windows, target_os = "macos", test))]
impl Wheel {
    pub fn turn(&mut self, notches_up: f64) -> Vec<Mouse> {
        let turned = self.0 + notches_up;
        self.0 = turned.fract();
        vec![if turned > 0.0 { Mouse::WheelUp } else { Mouse::WheelDown }; turned.abs() as usize]
    }
}

#[test]
fn parts_of_a_notch_add_up_to_whole_turns_of_the_wheel() {
    let mut wheel = Wheel::default();
    let turns = [0.5, 0.25, 0.25, 0.5, -0.75, -2.0].map(|by| wheel.turn(by));
    let (up, down) = (Mouse::WheelUp, Mouse::WheelDown);
    assert_eq!(turns, [vec![], vec![], vec![up], vec![], vec![], vec![down, down]]);
}
