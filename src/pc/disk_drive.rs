//! The sound of the hard disk: a stepper motor that knocks the heads across, track by track.
//!
//! It is only a sound. It takes none of a program's time, and nothing on screen depends on it.

use std::collections::VecDeque;

use biquad::{Biquad, Coefficients, DirectForm2Transposed, ToHertz, Type};

use super::{clock::Ticks, config::Loudness, speaker::SAMPLE_RATE};
use crate::base::dice::{Rng, Seed};

/// A moment or a span, in samples.
type Samples = u64;

const PER_MS: Samples = SAMPLE_RATE as Samples / 1000;
/// The motor takes a step in this long.
const STEP: Samples = 3 * PER_MS;
/// By then the case has stopped ringing, and the output is an exact zero.
const RING: Samples = 60 * PER_MS;
/// Work that comes faster than it can be heard is not saved up.
const LONGEST_BACKLOG: Samples = 600 * PER_MS;
/// Of the arm, the lid and the case: hertz, sharpness, and share of a knock.
const RESONANCES: [(u32, f32, f32); 3] = [(2900, 5.0, 0.9), (1150, 9.0, 0.7), (240, 6.0, 0.9)];

#[derive(Clone, Copy)]
pub enum DiskWork {
    /// A look into a folder, or a small file.
    Seek,
    /// A program or a game, read or written.
    Transfer,
}

fn in_samples(time: Ticks) -> Samples {
    time.0 / (Ticks::PER_SECOND / u64::from(SAMPLE_RATE))
}

pub struct DiskDrive {
    knocks: VecDeque<(Samples, f32)>,
    busy_until: Samples,
    rendered_until: Samples,
    silent_from: Samples,
    body: [(DirectForm2Transposed<f32>, f32); 3],
    rng: Rng,
}

impl Default for DiskDrive {
    fn default() -> Self {
        let body = RESONANCES.map(|(pitch, sharpness, share)| {
            let shape =
                Coefficients::from_params(Type::BandPass, SAMPLE_RATE.hz(), pitch.hz(), sharpness);
            (DirectForm2Transposed::new(shape.expect("the resonances are constants")), share)
        });
        Self {
            knocks: VecDeque::new(),
            busy_until: 0,
            rendered_until: 0,
            silent_from: 0,
            body,
            rng: Rng::new(Seed(0), "disk"),
        }
    }
}

impl DiskDrive {
    pub fn begin(&mut self, work: DiskWork, now: Ticks) {
        let now = in_samples(now);
        self.busy_until = self.busy_until.max(now).max(self.rendered_until);
        let seeks = match work {
            _ if self.busy_until > now + LONGEST_BACKLOG => 0,
            DiskWork::Seek if self.busy_until > now + RING => 0,
            DiskWork::Seek => 1,
            DiskWork::Transfer => 7,
        };
        for _ in 0..seeks {
            for _ in 0..self.rng.within(1..=7) {
                self.knocks.push_back((self.busy_until, 0.45));
                self.busy_until += STEP;
            }
            // The heads land harder than they step, and then wait for the sector to come round.
            self.knocks.push_back((self.busy_until, 1.0));
            self.busy_until += self.rng.within::<Samples>(17..=55) * PER_MS;
        }
    }

    pub fn stop(&mut self) {
        self.knocks.clear();
        self.busy_until = 0;
    }

    pub fn is_done(&self) -> bool {
        self.knocks.is_empty()
    }

    pub fn skip_to(&mut self, now: Ticks) {
        self.rendered_until = in_samples(now);
    }

    /// Adds itself to the speaker's next samples.
    pub fn mix_into(&mut self, samples: &mut [f32], loudness: Loudness) {
        let gain = loudness.gain();
        for (now, sample) in (self.rendered_until..).zip(samples.iter_mut()) {
            let is_due = self.knocks.front().is_some_and(|(time, _)| *time <= now);
            let knock = is_due.then(|| self.knocks.pop_front()).flatten().map(|(_, force)| force);
            if knock.is_some() {
                self.silent_from = now + RING;
            }
            if now < self.silent_from {
                let force = knock.unwrap_or(0.0);
                let rings = self.body.iter_mut().map(|(part, share)| part.run(force) * *share);
                *sample = (*sample + rings.sum::<f32>() * gain * 0.5).clamp(-1.0, 1.0);
            }
        }
        self.rendered_until += samples.len() as Samples;
    }
}
