//! The machine that programs run on. Every write, delay and wait moves emulated time, and each
//! frame boundary that passes is handed to the host.

use std::{path::PathBuf, time::Duration};

use super::{
    clock::{Speed, Ticks, XtCycles},
    config::{Config, Setting},
    host::{Cue, Event, Host, Keeper, PowerOff, Probe, ProgramName, ScanCode, View},
    input::{
        Bindings, Device, Input,
        key::Code,
        keyboard::Keyboard,
        last_input::{LastInput, Stroke},
        pad::PadEvent,
        pad_state::PadState,
    },
    sounds::Sound,
    speaker::Speaker,
    video::{Cell, Registers, SnowDot, Spot, Video, adapter::Adapter, monitor::Picture},
};
use crate::base::tune::{Hertz, Tune};

#[cfg(test)]
mod tests;

/// Our estimate for a Pascal text routine: between a block fill's 40 cycles and DOS's 8,000.
const CELL_WRITE: XtCycles = XtCycles(600);

pub struct Pc<'host> {
    host: &'host mut dyn Host,
    keeper: &'host mut dyn Keeper,
    config: Config,
    bindings: Bindings,
    now: Ticks,
    frame_start: Ticks,
    video: Video,
    speaker: Speaker,
    sound_on: bool,
    keyboard: Keyboard,
    held_key: Option<ScanCode>,
    pad: PadState,
    device: Device,
    last_input: Option<LastInput>,
    /// The registers as they were at a key press, for as long as no cell or sound has answered it.
    unanswered: Option<Registers>,
    is_off: bool,
    program: Option<ProgramName>,
    probe: Option<Box<dyn Probe>>,
}

/// A macro, since a method would borrow the host along with the rest.
macro_rules! view {
    ($pc:expr) => {
        View {
            now: $pc.now,
            picture: Picture { video: &$pc.video, settings: $pc.config.video() },
            sound_on: $pc.sound_on,
            program: $pc.program,
            probe: $pc.probe.as_deref(),
        }
    };
}

impl<'host> Pc<'host> {
    pub fn new(
        host: &'host mut dyn Host,
        keeper: &'host mut dyn Keeper,
        config: Config,
        bindings: Bindings,
    ) -> Self {
        Self {
            host,
            keeper,
            config,
            bindings,
            now: Ticks(0),
            frame_start: Ticks(0),
            video: Video::default(),
            speaker: Speaker::default(),
            sound_on: true,
            keyboard: Keyboard::default(),
            held_key: None,
            pad: PadState::default(),
            device: Device::default(),
            last_input: None,
            unanswered: None,
            is_off: false,
            program: None,
            probe: None,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn change_setting(&mut self, setting: Setting, value: &str) -> anyhow::Result<()> {
        self.config.set(setting, value)?;
        self.video.snow.clear();
        self.keeper.store_setting(setting, value)
    }

    pub fn store_screenshot(&mut self) -> anyhow::Result<PathBuf> {
        self.keeper.store_screenshot(Picture { video: &self.video, settings: self.config.video() })
    }

    /// One program may run another, and finds the machine reset afterwards.
    pub fn run<T>(&mut self, name: ProgramName, program: impl FnOnce(&mut Self) -> T) -> T {
        let caller = self.program.replace(name);
        self.reset();
        let outcome = program(self);
        self.program = caller;
        self.reset();
        outcome
    }

    /// Drops the probe, and puts the adapter's registers as they are at power-on.
    pub fn reset(&mut self) {
        self.probe = None;
        self.video.registers = Registers::default();
    }

    pub fn set_probe(&mut self, probe: Option<Box<dyn Probe>>) {
        self.probe = probe;
    }

    /// Whether a program ended because the power went off.
    pub fn is_off(&self) -> bool {
        self.is_off
    }

    /// Hands the host the sound of the unfinished frame.
    pub fn shut_down(mut self) {
        self.flush_sound();
    }
}

/// Time.
impl Pc<'_> {
    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn work(&mut self, cycles: XtCycles) -> Result<(), PowerOff> {
        self.delay(self.config.speed.time_for(cycles))
    }

    /// Takes the same time at every speed.
    pub fn delay(&mut self, span: Ticks) -> Result<(), PowerOff> {
        self.advance_to(self.now + span)
    }

    fn frame_end(&self) -> Ticks {
        // A change of adapter can shorten the frame under way.
        self.now.max(self.frame_start + self.config.adapter.frame_time())
    }

    fn advance_to(&mut self, moment: Ticks) -> Result<(), PowerOff> {
        while self.frame_end() <= moment {
            self.now = self.frame_end();
            self.frame_start = self.now;
            self.flush_sound();
            let events = self.host.frame(view!(self)).inspect_err(|_| self.is_off = true)?;
            self.video.snow.clear();
            self.video.frames += 1;
            self.keyboard.end_frame();
            self.accept(events);
        }
        self.now = moment;
        Ok(())
    }
}

/// The screen.
impl Pc<'_> {
    pub fn cell(&self, spot: Spot) -> Cell {
        self.video.cells[spot.index()]
    }

    pub fn write(&mut self, spot: Spot, cell: Cell) -> Result<(), PowerOff> {
        self.work(CELL_WRITE)?;
        let adapter = self.config.adapter;
        // Only the CGA's memory is too slow to serve the beam and the processor at once.
        let contended = adapter == Adapter::Cga && self.config.speed != Speed::Max;
        if let Some(beam) = adapter.beam(self.now - self.frame_start).filter(|_| contended) {
            if self.config.snow {
                self.video.snow.push(SnowDot { beam, byte: cell.glyph.0 });
            } else {
                self.delay(adapter.time_to_retrace(beam))?;
            }
        }
        self.video.cells[spot.index()] = cell;
        self.unanswered = None;
        Ok(())
    }

    pub fn registers(&mut self) -> &mut Registers {
        &mut self.video.registers
    }
}

/// The speaker. Tunes play in the background and never hold a program up.
impl Pc<'_> {
    pub fn sound_is_on(&self) -> bool {
        self.sound_on
    }

    pub fn toggle_sound(&mut self) {
        self.sound_on = !self.sound_on;
        self.speaker.stop(self.now);
    }

    /// There is one voice, so this cuts off what was playing.
    pub fn play(&mut self, tune: &Tune) {
        self.speaker.stop(self.now);
        self.play_next(tune);
    }

    pub fn play_next(&mut self, tune: &Tune) {
        self.unanswered = None;
        if self.sound_on {
            self.speaker.queue(tune, self.now);
        }
    }

    /// The BIOS's answer to Ctrl+G.
    pub fn ring_bell(&mut self) {
        self.play(&Tune::beep(Hertz(896), Duration::from_millis(500)));
    }

    fn flush_sound(&mut self) {
        let samples = self.speaker.render(self.now, self.config.loudness);
        self.host.sound(&samples, self.sound_on);
    }
}

/// Input.
impl Pc<'_> {
    /// Waits for input as it was pressed, or until `deadline`. See also [`Self::rebound`].
    pub fn read(&mut self, deadline: Option<Ticks>) -> Result<Option<Input>, PowerOff> {
        loop {
            let (now, rate) = (self.now, self.config.key_repeat);
            let stroke = if self.keyboard.has_unread() { Stroke::Fresh } else { Stroke::Repeat };
            if let Some(input) =
                self.keyboard.read(now, rate).or_else(|| self.pad.repeat.due(now, rate))
            {
                self.device = match input {
                    Input::Button(_) | Input::Steer(_) => Device::Pad,
                    Input::Key(_) => Device::Keyboard,
                    Input::Mouse(..) => Device::Mouse,
                };
                self.last_input = Some(LastInput::after(self.last_input, input, now, stroke));
                return Ok(Some(input));
            }
            if deadline.is_some_and(|deadline| deadline <= now) {
                return Ok(None);
            }
            let limit = self.frame_end().min(deadline.unwrap_or(Ticks(u64::MAX)));
            let cue = if self.pad.is_settling() {
                Cue::NextFrame
            } else {
                self.host.waiting(view!(self)).inspect_err(|_| self.is_off = true)?
            };
            match cue {
                Cue::Events(events) => self.accept(events),
                Cue::IdleUntil(moment) => self.advance_to(moment.clamp(now, limit))?,
                Cue::NextFrame => self.advance_to(limit)?,
            }
        }
    }

    /// Whether the last input was the second half of a double click, on whichever screens.
    pub fn is_double_click(&self) -> bool {
        self.last_input.is_some_and(|last| last.stroke == Stroke::DoubleClick)
    }

    /// Watches for an answer to the last input, if that was a fresh press of a key or on the pad.
    pub fn expect_answer(&mut self) {
        let is_fresh = self.last_input.is_some_and(|last| last.stroke == Stroke::Fresh);
        self.unanswered =
            (is_fresh && self.device != Device::Mouse).then_some(self.video.registers);
    }

    /// Ticks if nothing has been shown or sounded since [`Self::expect_answer`].
    pub fn answer_if_ignored(&mut self) {
        if self.unanswered.take() == Some(self.video.registers) {
            self.play(&Sound::Ignored.tune());
        }
    }

    /// What an input stands for by the player's settings. Text fields do without this.
    pub fn rebound(&self, input: Input) -> Input {
        self.bindings.apply(input)
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Whatever is held now does nothing more until it is pressed afresh.
    pub fn stop_repeating(&mut self) {
        self.keyboard.stop_repeating();
        self.pad.repeat.stop();
    }

    /// Forgets what was typed ahead, for when the situation has changed under the player.
    pub fn drop_input(&mut self) {
        self.stop_repeating();
        self.keyboard.drop_unread();
    }

    fn accept(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::KeyDown(scan_code, key) => {
                    self.press(Input::Key(key));
                    self.keyboard.stop_repeating();
                    // Held a moment too long, these would race through one menu after another.
                    if !matches!(key.code, Code::Enter | Code::Esc | Code::Function(_)) {
                        self.keyboard.repeat.hold(Input::Key(key), self.now);
                        self.held_key = Some(scan_code);
                    }
                }
                Event::KeyUp(scan_code) if self.held_key == Some(scan_code) => {
                    self.keyboard.repeat.stop();
                }
                Event::KeyUp(_) => {}
                Event::Typed(key) => {
                    self.keyboard.stop_repeating();
                    self.keyboard.paste(Input::Key(key));
                }
                Event::Echo => self.keyboard.echo(),
                Event::FocusLost => {
                    self.stop_repeating();
                    self.pad = PadState::default();
                }
                Event::Pad(event) => self.accept_pad(event),
                Event::Mouse(action, spot) => self.press(Input::Mouse(action, spot)),
            }
        }
        if let Some(input) = self.pad.tick(self.now) {
            self.press(input);
        }
    }

    fn accept_pad(&mut self, event: PadEvent) {
        let event = match event {
            PadEvent::Pressed(control) => PadEvent::Pressed(self.bindings.control(control)),
            PadEvent::Released(control) => PadEvent::Released(self.bindings.control(control)),
            other => other,
        };
        for input in self.pad.handle(event, self.now) {
            self.press(input);
        }
    }

    fn press(&mut self, input: Input) {
        if self.keyboard.press(input).is_err() {
            self.play(&Tune::beep(Hertz(1760), Duration::from_secs(1) / 16));
        }
    }
}
