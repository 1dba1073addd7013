//! The mouse between its clicks: where it points, and what a held button does.

use super::reading::{Input, Mouse};
use crate::pc::{clock::Ticks, video::Spot};

const FIRST_REPEAT: Ticks = Ticks::from_millis(400);
const NEXT_REPEAT: Ticks = Ticks::from_millis(80);

/// Only a widget that asks for these gets them, so none counts as "any key".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer is on another cell, or has gone.
    Hover,
    /// With the button held since `from`.
    Drag { from: Spot, to: Spot },
    /// The button is still held where it was pressed.
    Repeat(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Input(Input),
    Gesture(Gesture),
}

struct Hold {
    from: Spot,
    /// `None` once it has become a drag.
    next_repeat: Option<Ticks>,
}

#[derive(Default)]
pub struct MouseState {
    pointer: Option<Spot>,
    has_clicked: bool,
    hold: Option<Hold>,
    unread: Option<Gesture>,
}

impl MouseState {
    pub fn pointer(&self) -> Option<Spot> {
        self.pointer
    }

    /// The same, unless it has not moved since a click.
    pub fn hovering(&self) -> Option<Spot> {
        self.pointer.filter(|_| !self.has_clicked)
    }

    pub fn move_to(&mut self, pointer: Option<Spot>) {
        if std::mem::replace(&mut self.pointer, pointer) == pointer {
            return;
        }
        self.has_clicked = false;
        self.unread = match (&mut self.hold, pointer) {
            (Some(hold), Some(to)) => {
                hold.next_repeat = None;
                Some(Gesture::Drag { from: hold.from, to })
            }
            // The last step of a drag outlives the move that follows its release.
            _ => self.unread.or(Some(Gesture::Hover)),
        };
    }

    pub fn hold(&mut self, from: Spot, now: Ticks) {
        self.hold = Some(Hold { from, next_repeat: Some(now + FIRST_REPEAT) });
    }

    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    pub fn let_go(&mut self) {
        self.hold = None;
    }

    /// The block gets out of the way of someone who has taken to the keys or the pad.
    pub fn notice(&mut self, input: Input) {
        match input {
            Input::Mouse(Mouse::Click | Mouse::RightClick, _) => {
                self.unread = None;
                self.has_clicked = true;
            }
            Input::Mouse(..) => {}
            _ => *self = Self::default(),
        }
    }

    pub fn read(&mut self, now: Ticks) -> Option<Gesture> {
        self.unread.take().or_else(|| {
            let hold = self.hold.as_mut()?;
            hold.next_repeat.filter(|due| *due <= now)?;
            hold.next_repeat = Some(now + NEXT_REPEAT);
            Some(Gesture::Repeat(hold.from))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Spot = Spot { column: 3, row: 4 };

    fn repeats(mouse: &mut MouseState, millis: std::ops::Range<u64>) -> Vec<u64> {
        let is_repeat = |gesture| gesture == Gesture::Repeat(HERE);
        millis.filter(|ms| mouse.read(Ticks::from_millis(*ms)).is_some_and(is_repeat)).collect()
    }

    #[test]
    fn a_held_button_repeats_until_it_is_let_go_or_dragged() {
        let mut mouse = MouseState::default();
        mouse.hold(HERE, Ticks(0));
        assert_eq!(repeats(&mut mouse, 0..600), [400, 480, 560]);
        mouse.let_go();
        assert!(repeats(&mut mouse, 600..1000).is_empty());
        mouse.hold(HERE, Ticks(0));
        mouse.move_to(Some(Spot { row: 5, ..HERE }));
        assert!(repeats(&mut mouse, 0..1000).is_empty());
    }
}
