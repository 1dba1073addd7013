//! A gamepad's controls, and what a host reports of them.

use std::{fmt, str::FromStr};

use strum::{Display, EnumString};

use crate::base::direction::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    South,
    East,
    West,
    North,
    Lb,
    Rb,
    Select,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// One of the D-pad's four switches.
    Arrow(Direction),
    Button(Button),
    /// A button that the system has no name for, by its place on the pad, from 1.
    Numbered(u8),
}

const ARROWS: [(&str, Direction); 4] = [
    ("up", Direction::North),
    ("down", Direction::South),
    ("left", Direction::West),
    ("right", Direction::East),
];

impl Control {
    /// What it is taken for until the player says otherwise.
    pub fn usual(self) -> Self {
        Self::Button(match self {
            Self::Numbered(1) => Button::South,
            Self::Numbered(2) => Button::East,
            Self::Numbered(3) => Button::West,
            Self::Numbered(4) => Button::North,
            Self::Numbered(5) => Button::Lb,
            Self::Numbered(6) => Button::Rb,
            // On a pad with four shoulder buttons, these two come later.
            Self::Numbered(7 | 9) => Button::Select,
            Self::Numbered(8 | 10) => Button::Start,
            _ => return self,
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Arrow(way) => out
                .write_str(ARROWS.iter().find(|arrow| arrow.1 == *way).map_or("", |arrow| arrow.0)),
            Self::Button(button) => button.fmt(out),
            Self::Numbered(number) => write!(out, "button{number}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not on the pad; use up down left right south east west north lb rb select or start, \
     or button1 and so on"
)]
pub struct UnknownControl(String);

impl FromStr for Control {
    type Err = UnknownControl;

    fn from_str(name: &str) -> Result<Self, UnknownControl> {
        let word = name.to_lowercase();
        let arrow = ARROWS.iter().find(|arrow| arrow.0 == word).map(|arrow| Self::Arrow(arrow.1));
        let number = || word.strip_prefix("button")?.parse().ok().filter(|number| *number > 0);
        arrow
            .or_else(|| word.parse().ok().map(Self::Button))
            .or_else(|| number().map(Self::Numbered))
            .ok_or_else(|| UnknownControl(name.to_owned()))
    }
}

/// Axes run from -1 to 1, growing to the right and upward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Pressed(Control),
    Released(Control),
    StickX(f32),
    StickY(f32),
    Unplugged,
}
