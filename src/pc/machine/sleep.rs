//! Passing over the frames in which a waiting machine would do nothing.

use super::Pc;
use crate::pc::clock::Ticks;

/// The sound card needs some silence after a sound, to play that out.
const QUIET_FIRST: Ticks = Ticks::from_millis(100);
const LONGEST_SLEEP: Ticks = Ticks::from_millis(10_000);

impl Pc<'_> {
    /// For the start of a frame, when the last one showed all that there is and brought no input.
    pub(super) fn sleep(&mut self, deadline: Option<Ticks>) {
        if !self.is_at_rest() {
            return;
        }
        let frame = self.config.adapter.frame_time();
        let blink = self
            .video
            .frames_to_next_blink()
            .map(|frames| self.now + Ticks(frame.0 * (frames + 1)));
        let until = deadline.into_iter().chain(blink).fold(self.now + LONGEST_SLEEP, Ticks::min);
        let slept = self.host.sleep(until).min(until) - self.now;
        // The last whole frame is run as usual. It is over already, so its input comes at once.
        let skipped = (slept.0 / frame.0).saturating_sub(1);
        if skipped > 0 {
            self.now += Ticks(frame.0 * skipped);
            self.frame_start = self.now;
            self.video.frames += skipped;
            self.speaker.skip_to(self.now);
            self.disk.skip_to(self.now);
        }
    }

    fn is_at_rest(&self) -> bool {
        let is_held = self.keyboard.repeat.held().or(self.pad.repeat.held()).is_some()
            || self.pad.is_settling()
            || self.mouse.is_held();
        let is_quiet = self.now >= self.last_sounded + QUIET_FIRST
            && self.speaker.is_done(self.now)
            && self.disk.is_done();
        !is_held && is_quiet
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        base::tune::{Hertz, Tune},
        pc::{
            PowerOff,
            config::Config,
            host::{Event, Forgetful, Host, ScanCode, View},
            input::{Bindings, key::Code},
            video::{Attribute, Cell, Spot},
        },
    };

    /// What a player would notice, and when.
    #[derive(Debug, Default, PartialEq)]
    struct Noticed {
        pictures: Vec<(Ticks, [bool; 3])>,
        sounding_samples: usize,
        reads: Vec<Ticks>,
    }

    #[derive(Default)]
    struct Watcher {
        can_sleep: bool,
        events: Vec<(Ticks, Event)>,
        frames: usize,
        noticed: Noticed,
    }

    impl Host for Watcher {
        fn frame(&mut self, View { now, picture, .. }: View) -> Result<Vec<Event>, PowerOff> {
            self.frames += 1;
            let video = picture.video;
            let looks = [
                video.registers.cursor.is_some() && video.cursor_is_lit(),
                picture.cell_colours(video.cells[0].attribute).hidden,
                video.badge.is_empty(),
            ];
            if self.noticed.pictures.last().is_none_or(|last| last.1 != looks) {
                self.noticed.pictures.push((now, looks));
            }
            Ok(self.events.extract_if(.., |(at, _)| *at <= now).map(|(_, event)| event).collect())
        }

        fn sound(&mut self, samples: &[f32], _: bool) {
            self.noticed.sounding_samples += samples.iter().filter(|it| it.abs() > 0.01).count();
        }

        fn sleep(&mut self, until: Ticks) -> Ticks {
            let input = self.events.iter().map(|(at, _)| *at);
            if self.can_sleep { input.fold(until, Ticks::min) } else { Ticks(0) }
        }
    }

    /// A minute of waiting, with a key held once and the turbo key pressed. Each read beeps.
    fn watch(can_sleep: bool, prepare: fn(&mut Pc)) -> Watcher {
        let events = [
            (5_003, Event::KeyDown(ScanCode(1), Code::Up.into())),
            (5_400, Event::KeyUp(ScanCode(1))),
            (31_111, Event::Typed(Code::Function(9).into())),
        ];
        let events = events.map(|(millis, event)| (Ticks::from_millis(millis), event)).into();
        let (mut watcher, mut keeper) =
            (Watcher { can_sleep, events, ..Watcher::default() }, Forgetful);
        let mut pc = Pc::new(&mut watcher, &mut keeper, Config::default(), Bindings::default());
        prepare(&mut pc);
        let mut reads = Vec::new();
        while pc.read(Some(Ticks::from_millis(60_000))).unwrap().is_some() {
            reads.push(pc.now());
            pc.play(&Tune::beep(Hertz(440), Duration::from_millis(700)));
        }
        reads.push(pc.now());
        drop(pc);
        watcher.noticed.reads = reads;
        watcher
    }

    #[test]
    fn a_machine_that_sleeps_shows_sounds_and_reads_the_same_in_far_fewer_frames() {
        let still: fn(&mut Pc) = |_| {};
        let cursor: fn(&mut Pc) = |pc| pc.registers().cursor = Spot::new(1, 1);
        let text: fn(&mut Pc) = |pc| {
            let cell = Cell { attribute: Attribute::NORMAL.blinking(), ..Cell::BLANK };
            pc.write(Spot { column: 0, row: 0 }, cell).unwrap();
        };
        for (prepare, most_frames) in [(still, 200), (text, 420), (cursor, 640)] {
            let [awake, asleep] = [false, true].map(|can_sleep| watch(can_sleep, prepare));
            assert_eq!((awake.frames, awake.noticed.reads.len()), (3601, 6));
            assert!(asleep.frames < most_frames, "{} frames", asleep.frames);
            assert_eq!(asleep.noticed.pictures, awake.noticed.pictures);
            assert_eq!(asleep.noticed.reads, awake.noticed.reads);
            assert!(asleep.noticed.sounding_samples.abs_diff(awake.noticed.sounding_samples) < 500);
        }
    }
}
