//! Counts a press once, though Steam may show one pad as two.

use crate::pc::input::pad::{Control, PadEvent};

/// Each control that is down, with the number of the pad that holds it.
#[derive(Default)]
pub struct Held(Vec<(usize, Control)>);

impl Held {
    /// A control goes down with the first pad that presses it, and up with the last that lets go.
    pub fn is_news(&mut self, pad: usize, event: PadEvent) -> bool {
        match event {
            PadEvent::Pressed(control) => {
                let was_down = self.is_down(control);
                if !self.0.contains(&(pad, control)) {
                    self.0.push((pad, control));
                }
                !was_down
            }
            PadEvent::Released(control) => {
                let was_down = self.is_down(control);
                self.0.retain(|held| *held != (pad, control));
                was_down && !self.is_down(control)
            }
            PadEvent::Unplugged => {
                self.0.clear();
                true
            }
            PadEvent::StickX(_) | PadEvent::StickY(_) => true,
        }
    }

    fn is_down(&self, control: Control) -> bool {
        self.0.iter().any(|held| held.1 == control)
    }
}

#[cfg(test)]
mod tests {
    use super::{PadEvent::*, *};
    use crate::pc::input::pad::Button;

    const A: Control = Control::Button(Button::South);

    fn news<const N: usize>(events: [(usize, PadEvent); N]) -> [bool; N] {
        let mut held = Held::default();
        events.map(|(pad, event)| held.is_news(pad, event))
    }

    #[test]
    fn a_pad_that_is_shown_twice_presses_and_releases_once() {
        let twice = [(0, Pressed(A)), (1, Pressed(A)), (0, Released(A)), (1, Released(A))];
        assert_eq!(news(twice), [true, false, false, true]);
    }

    #[test]
    fn an_unplugged_pad_holds_nothing() {
        assert_eq!(news([(0, Pressed(A)), (0, Unplugged), (1, Pressed(A))]), [true; 3]);
    }
}
