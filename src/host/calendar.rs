//! The real date.

use jiff::{Timestamp, tz::TimeZone};

use crate::base::dice::Seed;

/// Today's UTC date, as in 20261226.
pub fn seed_of_the_day() -> Seed {
    let date = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date();
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    Seed(year * 10_000 + month * 100 + day)
}
