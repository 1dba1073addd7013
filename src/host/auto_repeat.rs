//! Tells a held key from fresh presses, where no release is ever reported.
//!
//! A terminal sends the same bytes for both, and so does a window for many keys of other layouts.
//! What gives a held key away is its rhythm: one long pause, and then a quick, even beat.

use std::ops::Range;

use crate::pc::{clock::Ticks, host::Event, input::key::Key};

/// Systems let it be set to as much as a second.
const FIRST_PAUSE: Range<Ticks> = Ticks::from_millis(180)..Ticks::from_millis(1100);
/// Faster than a finger taps.
const BEAT: Range<Ticks> = Ticks::from_millis(10)..Ticks::from_millis(90);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Pressed,
    Paused,
    Repeating,
}

#[derive(Default)]
pub struct AutoRepeat {
    last: Option<(Key, Ticks, Stage)>,
}

impl AutoRepeat {
    /// After a gap in listening: if the last key comes again at once, it was held all along.
    pub fn resume(&mut self, now: Ticks) {
        self.last = self.last.map(|(key, ..)| (key, now, Stage::Repeating));
    }

    pub fn classify(&mut self, key: Key, now: Ticks) -> Event {
        let same_key = self.last.filter(|(last, ..)| *last == key);
        let stage = match same_key.map(|(_, then, stage)| (stage, now - then)) {
            Some((Stage::Repeating, gap)) if gap < FIRST_PAUSE.start => Stage::Repeating,
            Some((Stage::Paused, gap)) if BEAT.contains(&gap) => Stage::Repeating,
            // A busy machine or a slow line bunches the first repeats up.
            Some((Stage::Paused, gap)) if gap < FIRST_PAUSE.start => Stage::Paused,
            Some((_, gap)) if FIRST_PAUSE.contains(&gap) => Stage::Paused,
            _ => Stage::Pressed,
        };
        self.last = Some((key, now, stage));
        if stage == Stage::Repeating { Event::Echo } else { Event::Typed(key) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fresh_presses(times: &[u64]) -> usize {
        let (mut rhythm, key) = (AutoRepeat::default(), "s".parse().unwrap());
        let events = times.iter().map(|ms| rhythm.classify(key, Ticks::from_millis(*ms)));
        events.filter(|event| *event != Event::Echo).count()
    }

    #[test]
    fn a_held_key_echoes_until_it_is_pressed_afresh() {
        assert_eq!(fresh_presses(&[0, 500, 533, 566, 566, 633, 1000]), 3);
    }

    #[test]
    fn a_held_key_is_known_after_a_long_pause_or_an_uneven_start() {
        assert_eq!(fresh_presses(&[0, 1000, 1033, 1066, 1100]), 2);
        assert_eq!(fresh_presses(&[0, 500, 500, 620, 653, 686, 719]), 4);
    }

    #[test]
    fn quick_taps_and_pasted_text_are_all_fresh() {
        assert_eq!(fresh_presses(&[0, 300, 420, 540, 660]), 5);
        assert_eq!(fresh_presses(&[0, 300, 300, 300, 300]), 5);
    }
}
