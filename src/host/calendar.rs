//! The real date.

use jiff::{Timestamp, tz::TimeZone};

use crate::base::{
    calendar::{Calendar, LocalTime},
    dice::Seed,
};

pub const LOCAL: Calendar = Calendar {
    now: || local(Timestamp::now()),
    last_changed: |file| Timestamp::try_from(file.modified().ok()?).ok().map(local),
};

fn local(moment: Timestamp) -> LocalTime {
    let time = moment.to_zoned_datetime(TimeZone::system());
    LocalTime {
        year: time.year(),
        month: time.month(),
        day: time.day(),
        weekday: time.weekday().to_monday_zero_offset(),
        hour: time.hour(),
        minute: time.minute(),
        second: time.second(),
        millisecond: time.millisecond(),
    }
}

/// Today's UTC date, as in 20261226.
pub fn seed_of_the_day() -> Seed {
    let date = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date();
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    Seed(year * 10_000 + month * 100 + day)
}
