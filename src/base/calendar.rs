//! Dates and times as people read them.

use std::{fmt, fs::Metadata};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub struct LocalTime {
    pub year: i16,
    pub month: i8,
    pub day: i8,
    /// From 0, which is Monday.
    pub weekday: i8,
    pub hour: i8,
    pub minute: i8,
    pub second: i8,
    pub millisecond: i16,
}

impl LocalTime {
    pub fn date(self) -> Date {
        Date { year: self.year, month: self.month, day: self.day }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Date {
    year: i16,
    month: i8,
    day: i8,
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The host's clock, for those who may not know the host.
#[derive(Clone, Copy)]
pub struct Calendar {
    pub now: fn() -> LocalTime,
    pub last_changed: fn(&Metadata) -> Option<LocalTime>,
}
