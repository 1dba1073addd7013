//! The machine that programs run on. Every write, delay and wait moves emulated time, and each
//! frame boundary that passes is handed to the host.

use std::{rc::Rc, time::Duration};

use super::{
    ansi::Change,
    clock::{Speed, Ticks, XtCycles},
    config::{Config, Setting},
    disk_drive::{DiskDrive, DiskWork},
    host::{Host, Keeper, PowerOff, Probe, ProgramName, ScanCode, View},
    input::{
        Bindings, Device, keyboard::Keyboard, last_input::LastInput, mouse_state::MouseState,
        pad_state::PadState,
    },
    speaker::Speaker,
    video::{
        CELLS, COLUMNS, Cell, CustomGlyph, Registers, SnowDot, Spot, Video, adapter::Adapter,
        font::Typeface, monitor::Picture,
    },
};
use crate::base::{
    cp437::Glyph,
    tune::{Hertz, Tune},
};

/// Our estimate for a Pascal text routine: between a block fill's 40 cycles and DOS's 8,000.
const CELL_WRITE: XtCycles = XtCycles(600);
const CELL_IN_A_BLOCK: XtCycles = XtCycles(40);

pub struct Pc<'host> {
    host: &'host mut dyn Host,
    keeper: &'host mut dyn Keeper,
    config: Config,
    /// Changed from outside the machine, and stored when it is switched off.
    unstored: Vec<Setting>,
    typeface: Rc<Typeface>,
    bindings: Bindings,
    now: Ticks,
    frame_start: Ticks,
    video: Video,
    speaker: Speaker,
    disk: DiskDrive,
    is_disk_muffled: bool,
    sound_on: bool,
    last_sounded: Ticks,
    keyboard: Keyboard,
    held_key: Option<ScanCode>,
    pad: PadState,
    is_pad_unbound: bool,
    mouse: MouseState,
    catches_break: bool,
    badge_until: Ticks,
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
            typeface: &$pc.typeface,
            placement: $pc.config.placement,
            sound_on: $pc.sound_on,
            catches_break: $pc.catches_break,
            program: $pc.program,
            probe: $pc.probe.as_deref(),
        }
    };
}

mod input;
mod pad_learning;
mod set_up;
mod sleep;
#[cfg(test)]
mod tests;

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
            unstored: Vec::new(),
            typeface: Rc::default(),
            bindings,
            now: Ticks(0),
            frame_start: Ticks(0),
            video: Video::default(),
            speaker: Speaker::default(),
            disk: DiskDrive::default(),
            is_disk_muffled: false,
            sound_on: true,
            last_sounded: Ticks(0),
            keyboard: Keyboard::default(),
            held_key: None,
            pad: PadState::default(),
            is_pad_unbound: false,
            mouse: MouseState::default(),
            catches_break: false,
            badge_until: Ticks(0),
            device: Device::default(),
            last_input: None,
            unanswered: None,
            is_off: false,
            program: None,
            probe: None,
        }
    }

    pub fn has_pad(&self) -> bool {
        self.host.has_pad()
    }

    /// One program may run another, and finds the machine reset afterwards.
    pub fn run<T>(&mut self, name: ProgramName, program: impl FnOnce(&mut Self) -> T) -> T {
        let caller = self.program.replace(name);
        let caught_break = std::mem::take(&mut self.catches_break);
        self.reset();
        let outcome = program(self);
        self.program = caller;
        self.catches_break = caught_break;
        self.reset();
        outcome
    }

    /// Drops the probe, and puts the adapter's registers and font as they are at power-on.
    pub fn reset(&mut self) {
        self.probe = None;
        self.video.registers = Registers::default();
        self.video.unload_glyphs();
    }

    pub fn set_probe(&mut self, probe: Option<Box<dyn Probe>>) {
        self.probe = probe;
    }

    /// Whether a program ended because the power went off.
    pub fn is_off(&self) -> bool {
        self.is_off
    }

    /// Hands the host the sound of the unfinished frame, and the keeper the window's place.
    pub fn shut_down(mut self) {
        self.store_window_changes();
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
        self.advance_to(self.now + span).map(drop)
    }

    fn frame_end(&self) -> Ticks {
        // A change of adapter can shorten the frame under way.
        self.now.max(self.frame_start + self.config.adapter.frame_time())
    }

    /// Returns whether the host has just seen the picture as it is now, and brought no input.
    fn advance_to(&mut self, moment: Ticks) -> Result<bool, PowerOff> {
        let mut is_settled = false;
        while self.frame_end() <= moment {
            self.now = self.frame_end();
            self.frame_start = self.now;
            self.flush_sound();
            let events = self.host.frame(view!(self)).inspect_err(|_| self.is_off = true)?;
            is_settled =
                events.is_empty() && self.video.snow.is_empty() && self.video.badge.is_empty();
            self.video.snow.clear();
            self.video.frames += 1;
            if self.now >= self.badge_until {
                self.video.badge = "";
            }
            self.keyboard.end_frame();
            self.accept(events);
        }
        self.now = moment;
        Ok(is_settled)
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

    /// As the BIOS does it, which waits for the beam and so makes no snow.
    pub fn apply(&mut self, change: Change) -> Result<(), PowerOff> {
        match change {
            Change::Put(..) => {}
            Change::FillRow(..) => self.work(CELL_IN_A_BLOCK * COLUMNS.into())?,
            Change::FillScreen(_) | Change::Scroll(_) => self.work(CELL_IN_A_BLOCK * CELLS)?,
            Change::Bell => self.ring_bell(),
        }
        change.apply_to(&mut self.video.cells);
        self.unanswered = None;
        Ok(())
    }

    /// Returns the codes to write for `wanted`. All of `text` will show in the usual font.
    pub fn load_glyphs(
        &mut self,
        wanted: &[CustomGlyph],
        text: impl Iterator<Item = Glyph>,
    ) -> Vec<Glyph> {
        self.video.load_glyphs(wanted, text, self.config.adapter)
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
        self.disk.stop();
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

    /// For this run, whatever the setting says.
    pub fn muffle_disk(&mut self) {
        self.is_disk_muffled = true;
    }

    /// Sounds beside the speaker, and like it holds no program up.
    pub fn use_disk(&mut self, work: DiskWork) {
        if self.sound_on && self.config.disk_sound && !self.is_disk_muffled {
            self.disk.begin(work, self.now);
        }
    }

    fn flush_sound(&mut self) {
        let mut samples = self.speaker.render(self.now, self.config.loudness);
        self.disk.mix_into(&mut samples, self.config.loudness);
        if samples.iter().any(|sample| *sample != 0.0) {
            self.last_sounded = self.now;
        }
        self.host.sound(&samples, self.sound_on);
    }
}
