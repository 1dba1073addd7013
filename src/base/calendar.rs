//! Dates and times as people read them.

use std::fs::Metadata;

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

/// The host's clock, for those who may not know the host.
#[derive(Clone, Copy)]
pub struct Calendar {
    pub now: fn() -> LocalTime,
    pub last_changed: fn(&Metadata) -> Option<LocalTime>,
}
