//! The PC speaker: a square wave from channel 2 of the 8253 timer, through a small paper cone.

use std::collections::VecDeque;

use biquad::{Biquad, Coefficients, DirectForm2Transposed, Q_BUTTERWORTH_F32, ToHertz, Type};
use blip_buf::BlipBuf;

use super::{clock::Ticks, config::Loudness};
use crate::base::tune::{Hertz, Tune};

pub const SAMPLE_RATE: u32 = 48_000;

const TICKS_PER_TIMER_CLOCK: u64 = 704;
/// The number that programs of the day divided by their pitch.
const DIVIDEND: u32 = 1_193_181;
/// Leaves room for the overshoot of the filters.
const SWING: i32 = 13_000;
/// After a sound the cone rings out, and is then faded to an exact zero.
const RING_SAMPLES: u32 = SAMPLE_RATE * 15 / 1000;
const FADE_SAMPLES: u32 = SAMPLE_RATE * 10 / 1000;

/// A moment or span in periods of the 1.19 MHz timer.
type TimerClocks = u64;

fn timer_clocks(time: Ticks) -> TimerClocks {
    time.0 / TICKS_PER_TIMER_CLOCK
}

struct Tone {
    start: TimerClocks,
    end: TimerClocks,
    divisor: TimerClocks,
}

impl Tone {
    /// The level at `now`, and when it may next change. An odd divisor stays high a clock longer.
    fn level(&self, now: TimerClocks) -> (i32, TimerClocks) {
        if now < self.start {
            return (0, self.start);
        }
        let (phase, high) = ((now - self.start) % self.divisor, self.divisor.div_ceil(2));
        let (level, until) = if phase < high { (SWING, high) } else { (-SWING, self.divisor) };
        (level, self.end.min(now - phase + until))
    }
}

pub struct Speaker {
    tones: VecDeque<Tone>,
    busy_until: TimerClocks,
    rendered_until: TimerClocks,
    level: i32,
    steps: BlipBuf,
    cone: [DirectForm2Transposed<f32>; 2],
    samples_at_rest: u32,
}

impl Default for Speaker {
    fn default() -> Self {
        let mut steps = BlipBuf::new(SAMPLE_RATE / 10);
        let timer_rate = Ticks::PER_SECOND as f64 / TICKS_PER_TIMER_CLOCK as f64;
        steps.set_rates(timer_rate, SAMPLE_RATE.into()).expect("the rates are constants");
        let cone = [(Type::HighPass, 120), (Type::LowPass, 4300)].map(|(kind, corner)| {
            let shape =
                Coefficients::from_params(kind, SAMPLE_RATE.hz(), corner.hz(), Q_BUTTERWORTH_F32);
            DirectForm2Transposed::new(shape.expect("the corners are constants"))
        });
        Self {
            tones: VecDeque::new(),
            busy_until: 0,
            rendered_until: 0,
            level: 0,
            steps,
            cone,
            samples_at_rest: RING_SAMPLES + FADE_SAMPLES,
        }
    }
}

impl Speaker {
    /// Plays `tune` once whatever is playing has ended.
    pub fn queue(&mut self, tune: &Tune, now: Ticks) {
        self.busy_until = self.busy_until.max(timer_clocks(now));
        for note in &tune.notes {
            let start = self.busy_until;
            // Each note is rounded down, by under two microseconds.
            self.busy_until += timer_clocks(note.length.into());
            if let Some(Hertz(pitch)) = note.pitch {
                let divisor = (DIVIDEND / u32::from(pitch.max(1))).into();
                self.tones.push_back(Tone { start, end: self.busy_until, divisor });
            }
        }
    }

    pub fn stop(&mut self, now: Ticks) {
        let now = timer_clocks(now);
        self.busy_until = now;
        self.tones.retain(|tone| tone.start < now);
        self.tones.iter_mut().for_each(|tone| tone.end = tone.end.min(now));
    }

    pub fn is_done(&self, now: Ticks) -> bool {
        self.busy_until <= timer_clocks(now)
    }

    /// Over silence that nobody needs rendered.
    pub fn skip_to(&mut self, now: Ticks) {
        self.rendered_until = timer_clocks(now);
    }

    /// The samples since the last call, which must be less than 80 ms ago.
    pub fn render(&mut self, now: Ticks, loudness: Loudness) -> Vec<f32> {
        const FITS: &str = "a frame is far shorter than the buffer";
        let (start, end) = (self.rendered_until, timer_clocks(now));
        let mut sounded = self.level != 0;
        while self.rendered_until < end {
            let at = self.rendered_until;
            while self.tones.front().is_some_and(|tone| tone.end <= at) {
                self.tones.pop_front();
            }
            let (level, until) = self.tones.front().map_or((0, end), |tone| tone.level(at));
            if level != self.level {
                self.steps.add_delta((at - start) as u32, level - self.level).expect(FITS);
                self.level = level;
                sounded = true;
            }
            self.rendered_until = until.min(end);
        }
        self.steps.end_frame((end - start) as u32).expect(FITS);
        let mut square = vec![0; self.steps.samples_avail() as usize];
        self.steps.read_samples(&mut square, false);
        let gain = loudness.gain();
        square.into_iter().map(|sample| self.through_cone(sample, sounded) * gain).collect()
    }

    fn through_cone(&mut self, sample: i16, sounded: bool) -> f32 {
        self.samples_at_rest = if sounded { 0 } else { self.samples_at_rest.saturating_add(1) };
        let left = (RING_SAMPLES + FADE_SAMPLES).saturating_sub(self.samples_at_rest);
        if left == 0 {
            self.cone.iter_mut().for_each(Biquad::reset_state);
            return 0.0;
        }
        let input = f32::from(sample) / f32::from(i16::MAX);
        let shaped = self.cone.iter_mut().fold(input, |signal, filter| filter.run(signal));
        shaped * (left as f32 / FADE_SAMPLES as f32).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rustfft::{FftPlanner, num_complex::Complex};

    use super::*;

    /// Two seconds of output, with the tone stopped at `stop_ms`.
    fn listen(pitch: u16, stop_ms: u64) -> Vec<f32> {
        let mut speaker = Speaker::default();
        speaker.queue(&Tune::beep(Hertz(pitch), Duration::from_secs(9)), Ticks::from_millis(20));
        speaker.stop(Ticks::from_millis(stop_ms));
        let loudest = "10".parse().unwrap();
        (1..=100).flat_map(|n| speaker.render(Ticks::from_millis(n * 20), loudest)).collect()
    }

    /// Decibels in each bin, with the bin's frequency.
    fn spectrum(samples: &[f32]) -> Vec<(f64, f64)> {
        const SIZE: usize = 1 << 16;
        let hann = |n: usize| (std::f64::consts::PI * n as f64 / SIZE as f64).sin().powi(4);
        let mut bins: Vec<_> =
            (0..SIZE).map(|n| Complex::new(f64::from(samples[9600 + n]) * hann(n), 0.0)).collect();
        FftPlanner::new().plan_fft_forward(SIZE).process(&mut bins);
        let hertz = |n: usize| n as f64 * 48_000.0 / SIZE as f64;
        (0..SIZE / 2).map(|n| (hertz(n), 20.0 * bins[n].norm().log10())).collect()
    }

    fn loudest(bins: &[(f64, f64)], among: impl Fn(f64) -> bool) -> f64 {
        bins.iter().filter(|bin| among(bin.0)).map(|bin| bin.1).fold(f64::MIN, f64::max)
    }

    #[test]
    fn concert_a_sounds_at_the_pitch_of_its_divisor() {
        let samples = &listen(440, 2000)[9600..];
        let rises: Vec<f64> = (samples.windows(2).enumerate())
            .filter(|(_, pair)| pair[0] < 0.1 && pair[1] >= 0.1)
            .map(|(n, pair)| n as f64 + f64::from((0.1 - pair[0]) / (pair[1] - pair[0])))
            .collect();
        let hertz = (rises.len() - 1) as f64 * 48_000.0 / (rises[rises.len() - 1] - rises[0]);
        println!("{hertz:.3} Hz");
        assert!((hertz - 440.13).abs() < 0.02, "{hertz}");
    }

    #[test]
    fn aliases_of_a_high_tone_lie_fifty_decibels_down() {
        let bins = spectrum(&listen(3000, 2000));
        let pitch = 1_193_182.0 / 397.0;
        let off_harmonics = |hz: f64| hz < 20.0 || (hz - (hz / pitch).round() * pitch).abs() > 8.0;
        let margin = loudest(&bins, |_| true) - loudest(&bins, off_harmonics);
        println!("{margin:.1} dB");
        assert!(margin > 50.0, "{margin}");
    }

    #[test]
    fn the_cone_loses_deep_bass_and_high_overtones() {
        let level = |pitch, harmonic: f64| {
            let near = |hz: f64| (hz / (f64::from(pitch) * harmonic) - 1.0).abs() < 0.05;
            loudest(&spectrum(&listen(pitch, 2000)), near) + 20.0 * harmonic.log10()
        };
        let middle = level(1000, 1.0);
        assert!((middle - level(120, 1.0) - 3.0).abs() < 1.0);
        assert!((middle - level(1433, 3.0) - 3.0).abs() < 1.0);
    }

    #[test]
    fn a_tone_cut_anywhere_ends_without_a_pop_in_exact_silence() {
        for stop_ms in [500, 503, 507, 511] {
            let samples = listen(110, stop_ms);
            let stop = stop_ms as usize * 48;
            let steepest =
                |part: &[f32]| part.windows(2).map(|p| (p[1] - p[0]).abs()).fold(0.0, f32::max);
            assert!(samples[..960].iter().all(|sample| *sample == 0.0));
            assert!(steepest(&samples) <= steepest(&samples[9600..stop - 480]) * 1.05);
            assert!(samples.iter().all(|sample| sample.abs() < 1.0));
            assert!(samples[stop + 50 * 48..].iter().all(|sample| *sample == 0.0), "{stop_ms}");
        }
    }
}
