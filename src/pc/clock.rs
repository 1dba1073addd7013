//! Emulated time, and what work costs in it.

use std::{
    ops::{Add, AddAssign, Mul, Sub},
    str::FromStr,
    time::Duration,
};

use strum::{Display, VariantArray};

/// A moment since power-on, or a span. Picture, sound and keys all follow this one count, so they
/// cannot drift apart.
///
/// At 840 MHz the 8088's cycle, the timer's, a sample and a microsecond are whole. A frame, the slow
/// key repeat and a piece of work at 12 MHz are not, and are each rounded to a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticks(pub u64);

impl Ticks {
    pub const PER_SECOND: u64 = 840_000_000;
    const PER_MICROSECOND: u64 = Self::PER_SECOND / 1_000_000;

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis * 1000 * Self::PER_MICROSECOND)
    }

    pub fn as_micros(self) -> u64 {
        self.0 / Self::PER_MICROSECOND
    }
}

impl From<Duration> for Ticks {
    fn from(span: Duration) -> Self {
        Self(span.as_micros() as u64 * Self::PER_MICROSECOND)
    }
}

impl From<Ticks> for Duration {
    fn from(span: Ticks) -> Self {
        Self::from_micros(span.as_micros())
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// An amount of work, as the cycles that an 8088 needs for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct XtCycles(pub u64);

impl Mul<usize> for XtCycles {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u64)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Speed {
    #[strum(to_string = "4.77mhz")]
    Xt,
    #[strum(to_string = "8mhz")]
    At8,
    #[default]
    #[strum(to_string = "12mhz")]
    At12,
    #[strum(to_string = "max")]
    Max,
}

impl Speed {
    pub fn processor(self) -> &'static str {
        match self {
            Self::Xt => "8088 at 4.77 MHz",
            Self::At8 => "286 at 8 MHz",
            Self::At12 => "286 at 12 MHz",
            Self::Max => "No throttle",
        }
    }

    /// Where the turbo key goes from here.
    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    /// A 286 needs fewer cycles than an 8088, so it gains more than its clock alone would give.
    pub fn time_for(self, work: XtCycles) -> Ticks {
        const TICKS_PER_XT_CYCLE: u64 = 176;
        let times_an_xt = match self {
            Self::Xt => 1,
            Self::At8 => 4,
            Self::At12 => 6,
            Self::Max => return Ticks(0),
        };
        Ticks(work.0 * TICKS_PER_XT_CYCLE / times_an_xt)
    }
}

impl FromStr for Speed {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.to_lowercase().replace(',', ".").trim().trim_end_matches("mhz").trim() {
            "4.77" => Ok(Self::Xt),
            "8" => Ok(Self::At8),
            "12" => Ok(Self::At12),
            "max" => Ok(Self::Max),
            _ => Err(()),
        }
    }
}
