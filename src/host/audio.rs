//! The speaker's samples, out through rodio.
//!
//! A thread of its own opens the device, so a slow or dead sound server never holds up a frame.
//! The device is open only around sounds, since even a silent stream costs 2% of a core.

use std::{
    collections::VecDeque,
    num::NonZero,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, cpal::BufferSize};

use crate::pc::speaker::SAMPLE_RATE;

const DEVICE_BUFFER: u32 = 512;
const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize / 1000;
/// Samples come a frame at a time, so playing starts with two frames in hand.
const CUSHION: usize = 36 * SAMPLES_PER_MS;
const LONGEST_BACKLOG: usize = 1000 * SAMPLES_PER_MS;
/// Muting and running dry fade over this many samples instead of clicking.
const RAMP: f32 = 3.0 * SAMPLES_PER_MS as f32;
const CLOSE_AFTER_SILENCE: Duration = Duration::from_secs(5);
/// A stream that takes no samples for this long has lost its server.
const DEAD_AFTER: Duration = Duration::from_secs(3);
/// Errors that go on for this long with no sample taken are more than a hiccup.
const STALLED_AFTER: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Backlog {
    samples: VecDeque<f32>,
    flowing: bool,
    muted: bool,
    last_pulled: Option<Instant>,
    /// The system has chosen another device, as it does when headphones are plugged in.
    is_rerouted: bool,
}

#[derive(Clone, Default)]
struct SharedBacklog(Arc<Mutex<Backlog>>);

impl SharedBacklog {
    fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn was_pulled_within(&self, span: Duration) -> bool {
        self.lock().last_pulled.is_some_and(|then| then.elapsed() < span)
    }
}

pub struct Audio {
    backlog: SharedBacklog,
    wake: SyncSender<()>,
}

impl Audio {
    /// `on_no_device` is called once at most.
    pub fn start(on_no_device: fn()) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        let backlog = SharedBacklog::default();
        let theirs = backlog.clone();
        thread::spawn(move || run_device(&theirs, &woken, on_no_device));
        Self { backlog, wake }
    }

    pub fn push(&mut self, samples: &[f32], sound_on: bool) {
        let is_silent = samples.iter().all(|sample| *sample == 0.0);
        let mut backlog = self.backlog.lock();
        backlog.muted = !sound_on;
        // Dropping silence is how the backlog shrinks after a delay, unheard.
        let room = if is_silent { CUSHION } else { LONGEST_BACKLOG };
        if backlog.samples.len() < room {
            backlog.samples.extend(samples);
        }
        if !is_silent {
            // A full channel already holds a wake-up.
            let _ = self.wake.try_send(());
        }
    }
}

fn run_device(backlog: &SharedBacklog, woken: &Receiver<()>, on_no_device: fn()) {
    // Left alone, ALSA prints eight lines about a missing card.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let mut on_no_device = Some(on_no_device);
    while woken.recv().is_ok() {
        match open(backlog) {
            Ok(_sink) => wait_for_silence_or_death(backlog, woken),
            Err(_) => {
                if let Some(notify) = on_no_device.take() {
                    notify();
                }
                thread::sleep(RETRY_AFTER);
            }
        }
        // What could not be played is stale by now.
        *backlog.lock() = Backlog::default();
    }
}

fn open(backlog: &SharedBacklog) -> Result<MixerDeviceSink, rodio::DeviceSinkError> {
    // Bursts of harmless errors are common; a real death shows as samples left lying. The device's
    // thread tries again as soon as this returns, and would spin on a dead server.
    let watched = backlog.clone();
    let on_error = move |error: rodio::cpal::Error| {
        watched.lock().is_rerouted |= error.kind() == rodio::cpal::ErrorKind::StreamInvalidated;
        if !watched.was_pulled_within(STALLED_AFTER) {
            thread::sleep(STALLED_AFTER / 4);
        }
    };
    // At the device's own rate, to which the mixer resamples. On macOS, asking for another changes
    // the hardware's under every other program.
    let mut sink = DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(DEVICE_BUFFER))
        .with_error_callback(on_error)
        .open_sink_or_fallback()?;
    sink.log_on_drop(false);
    backlog.lock().last_pulled = Some(Instant::now());
    sink.mixer().add(BacklogSource::of(backlog));
    Ok(sink)
}

fn wait_for_silence_or_death(backlog: &SharedBacklog, woken: &Receiver<()>) {
    let mut last_sound = Instant::now();
    while last_sound.elapsed() < CLOSE_AFTER_SILENCE && backlog.was_pulled_within(DEAD_AFTER) {
        if backlog.lock().is_rerouted {
            return;
        }
        match woken.recv_timeout(Duration::from_millis(250)) {
            Ok(()) => last_sound = Instant::now(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// The endless source that rodio pulls. `None` in the chunk stands for a missing sample.
struct BacklogSource {
    backlog: SharedBacklog,
    chunk: VecDeque<Option<f32>>,
    last: f32,
    gain: f32,
}

impl BacklogSource {
    fn of(backlog: &SharedBacklog) -> Self {
        Self { backlog: backlog.clone(), chunk: VecDeque::new(), last: 0.0, gain: 0.0 }
    }

    fn refill(&mut self) {
        const CHUNK: usize = 64;
        let mut backlog = self.backlog.lock();
        backlog.last_pulled = Some(Instant::now());
        let needed = if backlog.flowing { CHUNK } else { CUSHION };
        backlog.flowing = backlog.samples.len() >= needed;
        let (flowing, muted) = (backlog.flowing, backlog.muted);
        let next = || flowing.then(|| backlog.samples.pop_front()).flatten().filter(|_| !muted);
        self.chunk.extend(std::iter::repeat_with(next).take(CHUNK));
    }
}

impl Iterator for BacklogSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.chunk.is_empty() {
            self.refill();
        }
        let sample = self.chunk.pop_front().flatten();
        let slope = if sample.is_some() { 1.0 } else { -1.0 };
        self.gain = (self.gain + slope / RAMP).clamp(0.0, 1.0);
        self.last = sample.unwrap_or(self.last);
        Some(self.last * self.gain)
    }
}

impl Source for BacklogSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_of_sound_lasts_a_second_on_a_device_of_another_rate() {
        for rate in [44_100, 96_000] {
            let backlog = SharedBacklog::default();
            backlog.lock().samples.extend(vec![0.5; SAMPLE_RATE as usize]);
            let (mixer, device) =
                rodio::mixer::mixer(NonZero::<u16>::MIN, NonZero::new(rate).unwrap());
            mixer.add(BacklogSource::of(&backlog));
            let sounding = device.take(2 * rate as usize).filter(|sample| *sample > 0.25).count();
            assert!(sounding.abs_diff(rate as usize) < 10, "{sounding} of {rate}");
        }
    }

    #[test]
    fn muting_or_running_dry_fades_to_zero_without_a_click() {
        for mutes in [true, false] {
            let backlog = SharedBacklog::default();
            backlog.lock().samples.extend([0.5; 2048]);
            let mut source = BacklogSource::of(&backlog);
            let mut heard: Vec<f32> = source.by_ref().take(512).collect();
            backlog.lock().muted = mutes;
            heard.extend(source.take(2048));
            assert!(heard.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.01));
            let last_sound = heard.iter().rposition(|sample| *sample != 0.0).unwrap();
            assert_eq!(last_sound / 200, if mutes { 3 } else { 10 });
        }
    }
}
