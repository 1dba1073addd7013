//! The same PC in a terminal, through crossterm.

mod colours;
mod keys;
mod modes;
mod screen;

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::{Context, ensure};
use crossterm::{
    event::{self, MouseButton, MouseEventKind},
    execute, terminal,
};

use super::{
    Frontend, audio::Audio, auto_repeat::AutoRepeat, gamepad::Gamepads, job_control::JobControl,
    pacer::Pacer, signals::PowerSwitch,
};
use crate::pc::{
    PowerOff,
    clock::Ticks,
    host::{Event, Host, View},
    input::{Input, Mouse},
    video::monitor::Picture,
};
use modes::{restore, take_over};
use screen::Screen;

pub struct Terminal {
    events: Receiver<event::Event>,
    screen: Screen,
    /// As far as the terminal tells.
    has_focus: bool,
    rhythm: AutoRepeat,
    pacer: Pacer,
    audio: Audio,
    pads: Gamepads,
    power: PowerSwitch,
    jobs: JobControl,
}

impl Terminal {
    pub fn is_available() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Whether the PC's screen is in this terminal now, where printing would spoil it.
    pub fn is_in_use() -> bool {
        terminal::is_raw_mode_enabled().unwrap_or(false)
    }

    pub fn open(power: PowerSwitch) -> anyhow::Result<Self> {
        ensure!(
            Self::is_available(),
            "--tty needs a terminal; to play from a pipe, use --script -"
        );
        let screen = Screen::measure().context("cannot read the terminal's size")?;
        // The message of a panic would otherwise vanish with the alternate screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let jobs = JobControl::install().context("cannot listen for signals")?;
        take_over().inspect_err(|_| restore()).context("cannot take over the terminal")?;
        if let Some(request) = screen.request_to_grow() {
            // The plea for more room is what is left if this fails.
            let _ = execute!(io::stdout(), request);
        }
        let (sender, events) = mpsc::channel();
        let [player, also_player] = [thread::current(), thread::current()];
        // On a thread, because crossterm never returns from reading a terminal that has hung up.
        thread::spawn(move || {
            while event::read().is_ok_and(|event| sender.send(event).is_ok()) {
                player.unpark();
            }
        });
        Ok(Self {
            events,
            screen,
            has_focus: true,
            rhythm: AutoRepeat::default(),
            pacer: Pacer::default(),
            // A notice would land in the middle of the picture.
            audio: Audio::start(|| {}),
            pads: Gamepads::open(move || also_player.unpark()),
            power,
            jobs,
        })
    }

    /// The shell has had the terminal meanwhile, and has left its own modes and text in it.
    fn resume(&mut self) -> io::Result<()> {
        // crossterm does nothing while it believes that raw mode is still on.
        restore();
        take_over()?;
        self.screen = Screen::measure()?;
        self.has_focus = true;
        Ok(())
    }

    fn draw(&mut self, picture: Picture) -> io::Result<()> {
        let out = self.screen.draw(picture)?;
        if out.is_empty() {
            return Ok(());
        }
        // A stalled line takes no more, and must not keep a signal waiting.
        let send = move || io::stdout().write_all(&out).and_then(|()| io::stdout().flush());
        self.power.wait_for(send).unwrap_or(Err(io::ErrorKind::Interrupted.into()))
    }

    fn translate(&mut self, event: event::Event, view: View) -> Result<Vec<Event>, PowerOff> {
        let passes_break = view.catches_break && self.screen.is_large_enough();
        let input = match event {
            // On Windows the size in the event is one too large.
            event::Event::Resize(..) => {
                self.screen = Screen::measure().map_err(|_| PowerOff)?;
                // A pad's release would be missed while it is too small.
                return Ok(Vec::from_iter(
                    (!self.screen.is_large_enough()).then_some(Event::FocusLost),
                ));
            }
            event::Event::FocusLost => {
                self.has_focus = false;
                return Ok(vec![Event::FocusLost]);
            }
            event::Event::Key(press) => match keys::key(press) {
                // Raw mode turns off the terminal's own Ctrl+C.
                Some(key) if Input::Key(key).is_ctrl_c() && !passes_break => return Err(PowerOff),
                key => Vec::from_iter(key.map(|key| self.rhythm.classify(key, view.now))),
            },
            event::Event::Mouse(mouse) => return Ok(self.if_shown(self.mouse(mouse))),
            _ => Vec::new(),
        };
        // A key proves it too, should the report of the focus have been lost.
        self.has_focus = true;
        Ok(self.if_shown(input))
    }

    /// Nobody should play blind, in a terminal that is too small.
    fn if_shown(&self, input: Vec<Event>) -> Vec<Event> {
        if self.screen.is_large_enough() { input } else { Vec::new() }
    }

    fn mouse(&self, mouse: event::MouseEvent) -> Vec<Event> {
        let spot = self.screen.spot_at(mouse.column, mouse.row);
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Mouse::Click,
            MouseEventKind::Down(MouseButton::Right) => Mouse::RightClick,
            MouseEventKind::ScrollUp => Mouse::WheelUp,
            MouseEventKind::ScrollDown => Mouse::WheelDown,
            MouseEventKind::Up(MouseButton::Left) => return vec![Event::ButtonReleased],
            _ => return vec![Event::Pointer(spot)],
        };
        spot.map_or(Vec::new(), |spot| Event::of_press(action, spot))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.power.wait_for(restore).is_err() {
            // A stalled line takes no escape codes, but its modes can still be set.
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Host for Terminal {
    fn frame(&mut self, view: View) -> Result<Vec<Event>, PowerOff> {
        self.draw(view.picture).map_err(|_| PowerOff)?;
        self.pacer.sleep_until(view.now);
        let was_stopped = self.jobs.stop_if_asked(restore);
        self.power.check()?;
        // SIGHUP does not always come, but a terminal that has hung up stops being one.
        if !Self::is_available() {
            return Err(PowerOff);
        }
        let mut events = self.pads.poll();
        events.retain(|_| self.has_focus && self.screen.is_large_enough());
        if was_stopped {
            self.resume().map_err(|_| PowerOff)?;
            events = vec![Event::FocusLost];
        }
        while let Ok(event) = self.events.try_recv() {
            events.extend(self.translate(event, view)?);
        }
        Ok(events)
    }

    fn sleep(&mut self, until: Ticks) -> Ticks {
        // A signal or a hang-up wakes nobody, and has to be looked for.
        let nap = |limit: Duration| thread::park_timeout(limit.min(PowerSwitch::LONGEST_NAP));
        self.pacer.wait_until(until, nap)
    }

    fn sound(&mut self, samples: &[f32], sound_on: bool) {
        self.audio.push(samples, sound_on);
    }

    fn has_pad(&self) -> bool {
        self.pads.is_any_connected()
    }
}

impl Frontend for Terminal {
    fn finish(self: Box<Self>) -> anyhow::Result<()> {
        Ok(())
    }
}
