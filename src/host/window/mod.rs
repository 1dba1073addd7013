//! The PC in a minifb window.

mod create;
mod desktop_events;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod painter;
mod placing;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver, Sender},
};

use minifb::InputCallback;

use super::{Frontend, audio::Audio, gamepad::Gamepads, pacer::Pacer, signals::PowerSwitch};
use crate::pc::{
    PowerOff,
    clock::Ticks,
    host::{Event, Host, View},
    placement::WindowSize,
    video::adapter::Size,
};
use create::{NoWindow, create};
use desktop_events::MouseReport;
use keys::{KeyReport, Keys};
#[cfg(target_os = "macos")]
use macos::Desktop;
use painter::{Change, Painter};
use placing::Placing;
#[cfg(windows)]
use windows::Desktop;
#[cfg(all(unix, not(target_os = "macos")))]
use x11::Desktop;

/// The display's window, before anything runs in it.
pub struct Opened(minifb::Window, WindowSize);

pub struct Window {
    desktop: Desktop,
    window: minifb::Window,
    painter: Option<Painter>,
    placing: Placing,
    needs_repaint: bool,
    reports: Receiver<KeyReport>,
    keys: Keys,
    has_focus: bool,
    /// The desktop's own arrow, which gives way to the PC's block.
    shows_arrow: bool,
    pacer: Pacer,
    audio: Audio,
    pads: Gamepads,
    power: PowerSwitch,
    failure: Option<minifb::Error>,
}

/// Polling loses quick taps; the callback sees them all.
struct Listener(Sender<KeyReport>);

impl Listener {
    fn attach(window: &mut minifb::Window) -> Receiver<KeyReport> {
        let (sender, reports) = mpsc::channel();
        #[cfg(windows)]
        windows::report_modifiers_to(sender.clone());
        window.set_input_callback(Box::new(Self(sender)));
        reports
    }

    fn report(&self, report: KeyReport) {
        // The receiver lives as long as the window does.
        let _ = self.0.send(report);
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code) {
            self.report(KeyReport::Char(typed));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.report(if is_down { KeyReport::Down(key) } else { KeyReport::Up(key) });
    }
}

impl Opened {
    pub fn new(size: WindowSize) -> Result<Self, NoWindow> {
        #[cfg(all(unix, not(target_os = "macos")))]
        x11::probe::prepare()?;
        Ok(Self(create(size.0)?, size))
    }
}

impl Window {
    pub fn new(Opened(mut window, size): Opened, power: PowerSwitch) -> anyhow::Result<Self> {
        give_back_free_memory();
        let no_sound =
            || drop(writeln!(io::stderr(), "morabis: no sound device; playing silently"));
        let desktop = Desktop::attach(&window)
            .ok_or_else(|| anyhow::anyhow!("the display refused a second connection"))?;
        Ok(Self {
            pads: Gamepads::open(desktop.waker()),
            desktop,
            reports: Listener::attach(&mut window),
            window,
            painter: None,
            placing: Placing::of_new_window(size),
            needs_repaint: true,
            keys: Keys::default(),
            has_focus: true,
            shows_arrow: true,
            pacer: Pacer::default(),
            audio: Audio::start(no_sound),
            power,
            failure: None,
        })
    }

    fn size(&self) -> Size {
        let (width, height) = self.desktop.size(&self.window);
        Size::new(width.max(1), height.max(1))
    }

    fn present(&mut self, view: View) -> minifb::Result<()> {
        let shows_arrow = view.picture.video.pointer.is_none();
        if std::mem::replace(&mut self.shows_arrow, shows_arrow) != shows_arrow {
            self.window.set_cursor_visibility(shows_arrow);
        }
        let size = self.size();
        let painter = self.painter.get_or_insert_with(|| Painter::new(view, size));
        let is_shown = match painter.paint(view, size) {
            Change::None => true,
            Change::Within(patches) => self.desktop.show_patches(painter.pixels(), size, &patches),
            Change::Any => false,
        };
        if std::mem::take(&mut self.needs_repaint) || !is_shown {
            self.window.update_with_buffer(painter.pixels(), size.width, size.height)?;
        }
        Ok(())
    }

    fn gather(&mut self, now: Ticks) -> Vec<Event> {
        let has_focus = self.desktop.has_focus(&mut self.window);
        let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
        if has_focus && !had_focus {
            self.keys.gain_focus(now);
        }
        let mut events = self.keys.translate(&Vec::from_iter(self.reports.try_iter()), now);
        // A pad is heard by every program at once. `FocusLost` lets go of what it held.
        events.extend(self.pads.poll().into_iter().filter(|_| had_focus && has_focus));
        let desktop = self.desktop.poll();
        if had_focus && (!has_focus || desktop.lost_focus) {
            self.keys.lose_focus();
            self.has_focus = false;
            events.push(Event::FocusLost);
        }
        self.needs_repaint |= desktop.needs_repaint;
        let changes = self.placing.notice(now, self.size(), self.desktop.position());
        events.extend(changes.into_iter().map(Event::Window));
        let spot = |pixel| self.painter.as_ref()?.spot_at(pixel);
        for report in desktop.mouse {
            match report {
                MouseReport::Pressed(action, at) => events
                    .extend(spot(at).into_iter().flat_map(|spot| Event::of_press(action, spot))),
                MouseReport::Released => events.push(Event::ButtonReleased),
                MouseReport::Moved(at) => events.push(Event::Pointer(at.and_then(spot))),
            }
        }
        events
    }
}

impl Host for Window {
    fn frame(&mut self, view: View) -> Result<Vec<Event>, PowerOff> {
        self.placing.obey(view, &mut self.desktop);
        // Presenting before the sleep, and polling after it, keeps a key within a frame of its pixels.
        self.failure = self.present(view).err();
        self.pacer.sleep_until(view.now);
        if !self.desktop.is_connected() {
            return Err(PowerOff);
        }
        self.desktop.update(&mut self.window);
        self.power.check()?;
        if self.failure.is_some() || !self.window.is_open() {
            return Err(PowerOff);
        }
        Ok(self.gather(view.now))
    }

    fn sleep(&mut self, until: Ticks) -> Ticks {
        let size = self.size();
        let is_painted = self.painter.as_ref().is_some_and(|it| it.is_at_rest_in(size));
        if !is_painted
            || self.needs_repaint
            || !self.placing.has_settled()
            || !self.desktop.is_connected()
        {
            return Ticks(0);
        }
        self.pacer.wait_until(until, |limit| self.desktop.sleep(limit))
    }

    fn sound(&mut self, samples: &[f32], sound_on: bool) {
        self.audio.push(samples, sound_on);
    }

    fn has_pad(&self) -> bool {
        self.pads.is_any_connected()
    }

    fn screen_size(&self) -> Option<Size> {
        self.desktop.screen_size()
    }
}

impl Frontend for Window {
    fn finish(self: Box<Self>) -> anyhow::Result<()> {
        if !self.desktop.is_connected() {
            // Closing the window would be one more call to a server that is gone.
            std::mem::forget(self);
            anyhow::bail!("the connection to the display was lost");
        }
        self.failure
            .map_or(Ok(()), |error| Err(anyhow::anyhow!("cannot draw the window: {error:?}")))
    }
}

/// Reading a module leaves megabytes free, which glibc would keep for the whole game.
fn give_back_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        unsafe extern "C" {
            safe fn malloc_trim(kept: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
