//! A setting that is turned up and down in whole steps.

use std::{fmt, str::FromStr};

pub const TOP_STEP: u8 = 10;

/// From `LEAST` to [`TOP_STEP`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial<const LEAST: u8>(pub(super) u8);

impl<const LEAST: u8> Dial<LEAST> {
    pub fn all() -> Vec<Self> {
        (LEAST..=TOP_STEP).map(Self).collect()
    }
}

impl<const LEAST: u8> fmt::Display for Dial<LEAST> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl<const LEAST: u8> FromStr for Dial<LEAST> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().ok().filter(|step| (LEAST..=TOP_STEP).contains(step)).map(Self).ok_or(())
    }
}
