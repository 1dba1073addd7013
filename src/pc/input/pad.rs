//! A gamepad's controls, and what a host reports of them.

use std::str::FromStr;

use strum::EnumString;

use crate::base::direction::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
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
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not on the pad; use up down left right south east west north lb rb select or start"
)]
pub struct UnknownControl(String);

impl FromStr for Control {
    type Err = UnknownControl;

    fn from_str(name: &str) -> Result<Self, UnknownControl> {
        Ok(match name.to_lowercase().as_str() {
            "up" => Self::Arrow(Direction::North),
            "down" => Self::Arrow(Direction::South),
            "left" => Self::Arrow(Direction::West),
            "right" => Self::Arrow(Direction::East),
            button => Self::Button(button.parse().map_err(|_| UnknownControl(name.to_owned()))?),
        })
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
