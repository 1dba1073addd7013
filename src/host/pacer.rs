//! Holds emulated time to the wall clock.

use std::time::{Duration, Instant};

use crate::pc::clock::Ticks;

/// A hiccup shorter than this is made up for. After a longer one, such as a suspend, the lost
/// time is written off, so that the machine never races.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Pacer {
    /// The wall time at which emulated time was zero.
    power_on: Option<Instant>,
}

impl Pacer {
    pub fn sleep_until(&mut self, moment: Ticks) {
        std::thread::sleep(self.time_left(moment, Instant::now()));
    }

    /// `wait` is given the time left, and may end sooner. Returns the emulated time when it did.
    pub fn wait_until(&mut self, moment: Ticks, wait: impl FnOnce(Duration)) -> Ticks {
        let start = Instant::now();
        let left = self.time_left(moment, start);
        wait(left);
        moment - left.saturating_sub(start.elapsed()).into()
    }

    fn time_left(&mut self, moment: Ticks, wall: Instant) -> Duration {
        let power_on = self.power_on.get_or_insert(wall);
        let due = *power_on + moment.into();
        let late = wall.saturating_duration_since(due);
        if late > LONGEST_CATCH_UP {
            *power_on += late;
        }
        due.saturating_duration_since(wall)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hiccup_is_made_up_and_a_long_stop_is_written_off() {
        let (mut pacer, start) = (Pacer::default(), Instant::now());
        let mut left = |emulated, wall| {
            let wall = start + Duration::from_millis(wall);
            pacer.time_left(Ticks::from_millis(emulated), wall).as_millis()
        };
        assert_eq!([left(20, 0), left(40, 70), left(60, 71), left(80, 72)], [20, 0, 0, 8]);
        assert_eq!([left(100, 5100), left(120, 5101)], [0, 19]);
    }
}
