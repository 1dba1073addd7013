//! What a program reads, and the player's rebindings of it.

use super::{
    key::{Code, Key},
    pad::{Button, Control},
};
use crate::{base::direction::Direction, pc::video::Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Button(Button),
    /// From the D-pad or the stick.
    Steer(Direction),
    Mouse(Mouse, Spot),
    /// A pad's button as it was pressed, while the buttons are being learned.
    Unbound(Control),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Click,
    RightClick,
    WheelUp,
    WheelDown,
    /// Made by the widgets, from a [`super::Gesture`] that one of them wants.
    Move,
}

impl Input {
    pub fn is_ctrl_c(self) -> bool {
        matches!(self, Self::Key(key) if key.code == Code::Char('c') && key.modifiers.ctrl)
    }

    /// Whether it breaks off a command of DOS.
    pub fn is_break(self) -> bool {
        self.is_ctrl_c() || self == Self::Button(Button::East)
    }
}

/// What the player last used, so that hints can name its keys or buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
}

/// Keys and pad controls that stand for something else. Each list is looked in once, so two
/// may be swapped. A control that stands for a button gets that button's key too.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    pub keys: Vec<(Key, Key)>,
    pub controls: Vec<(Control, Control)>,
    pub buttons_to_keys: Vec<(Button, Key)>,
}

impl Bindings {
    pub fn apply(&self, input: Input) -> Input {
        let key = match input {
            Input::Key(key) => bound(&self.keys, key),
            Input::Button(button) => bound(&self.buttons_to_keys, button),
            Input::Steer(_) | Input::Mouse(..) | Input::Unbound(_) => None,
        };
        key.map_or(input, Input::Key)
    }

    pub fn control(&self, pressed: Control) -> Control {
        bound(&self.controls, pressed).unwrap_or(pressed).usual()
    }

    /// Returns whether that is a change. It replaces all that the file's line for `pressed` said.
    pub fn bind(&mut self, pressed: Control, button: Button) -> bool {
        let is_change = self.control(pressed) != Control::Button(button);
        if is_change {
            self.buttons_to_keys.retain(|pair| Control::Button(pair.0) != pressed);
            self.controls.retain(|pair| pair.0 != pressed);
            self.controls.push((pressed, Control::Button(button)));
        }
        is_change
    }
}

fn bound<From: PartialEq, To: Copy>(pairs: &[(From, To)], pressed: From) -> Option<To> {
    pairs.iter().find(|pair| pair.0 == pressed).map(|pair| pair.1)
}
