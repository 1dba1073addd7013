//! Dates and times as DOS wrote them.

use crate::base::calendar::LocalTime;

/// Of the files that are built in.
pub const INSTALLED: LocalTime = LocalTime {
    year: 1993,
    month: 6,
    day: 1,
    weekday: 1,
    hour: 12,
    minute: 0,
    second: 0,
    millisecond: 0,
};

pub fn date(LocalTime { year, month, day, weekday, .. }: LocalTime) -> String {
    const DAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
    format!("{} {month:02}-{day:02}-{year}", DAYS[weekday as usize])
}

pub fn time(LocalTime { hour, minute, second, millisecond, .. }: LocalTime) -> String {
    format!("{hour:2}:{minute:02}:{second:02}.{:02}", millisecond / 10)
}

/// For a listing.
pub fn stamp(LocalTime { year, month, day, hour, minute, .. }: LocalTime) -> String {
    let (clock_hour, half) = ((hour + 11) % 12 + 1, if hour < 12 { 'a' } else { 'p' });
    format!("{month:02}-{day:02}-{:02}  {clock_hour:2}:{minute:02}{half}", year.rem_euclid(100))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noon_and_midnight_are_twelve() {
        let at = |hour| stamp(LocalTime { hour, ..INSTALLED });
        assert_eq!(
            [at(0), at(12), at(13)],
            ["06-01-93  12:00a", "06-01-93  12:00p", "06-01-93   1:00p"]
        );
    }
}
