//! What the machine needs from the world around it.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use super::{
    clock::Ticks,
    config::{Config, Setting},
    input::{
        Mouse,
        key::Key,
        pad::{Button, Control, PadEvent},
    },
    placement::{Placement, Position, WindowSize},
    video::{Spot, adapter::Size, font::Typeface, monitor::Picture},
};

/// The window was closed, or the like. `?` carries this up to the code that saves.
#[derive(Debug, PartialEq, Eq)]
pub struct PowerOff;

/// The host's name for a physical key, which ties a release to its press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScanCode(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    KeyDown(ScanCode, Key),
    KeyUp(ScanCode),
    /// A key whose release will never be reported.
    Typed(Key),
    /// The system's own repeat of the last `Typed` key.
    Echo,
    FocusLost,
    Pad(PadEvent),
    Mouse(Mouse, Spot),
    /// `None` once it has left the picture.
    Pointer(Option<Spot>),
    /// Follows a click whose release will be reported.
    ButtonHeld(Spot),
    ButtonReleased,
    Window(WindowChange),
}

/// What the player did to the window from outside the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowChange {
    Resized(WindowSize),
    Moved(Position),
}

impl Event {
    /// From a real mouse, whose left button may then be held.
    pub fn of_press(action: Mouse, spot: Spot) -> Vec<Self> {
        let held = (action == Mouse::Click).then_some(Self::ButtonHeld(spot));
        [Self::Pointer(Some(spot)), Self::Mouse(action, spot)].into_iter().chain(held).collect()
    }
}

/// What scripts are told is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct ProgramName(pub &'static str);

/// A running program's account of itself, for scripts. It is asked only if a script wants it.
pub trait Probe {
    fn state(&self) -> serde_json::Value;
}

/// The machine as a host sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub now: Ticks,
    pub picture: Picture<'a>,
    pub typeface: &'a Rc<Typeface>,
    pub placement: Placement,
    pub sound_on: bool,
    /// The program has a use for Ctrl+C, which in a terminal would otherwise end everything.
    pub catches_break: bool,
    pub program: Option<ProgramName>,
    pub probe: Option<&'a dyn Probe>,
}

/// What happens while a program waits for input.
pub enum Cue {
    Events(Vec<Event>),
    IdleUntil(Ticks),
    /// Real hosts bring their input at frame boundaries.
    NextFrame,
}

pub trait Host {
    /// Shows a finished frame, lets its time pass, and returns the input that came meanwhile.
    fn frame(&mut self, view: View) -> Result<Vec<Event>, PowerOff>;

    /// Takes the samples of the speaker and the disk since the last call.
    fn sound(&mut self, samples: &[f32], sound_on: bool);

    fn waiting(&mut self, _view: View) -> Result<Cue, PowerOff> {
        Ok(Cue::NextFrame)
    }

    /// For a host that brings no input with its frames, while a command that began at `since` looks
    /// for a break.
    fn working(&mut self, _view: View, _since: Ticks) -> Result<Vec<Event>, PowerOff> {
        Ok(Vec::new())
    }

    /// Nothing will be shown or heard before `until` unless input comes, so the host may sleep till
    /// either. Returns the time at which it woke; the input is left for the next frame.
    fn sleep(&mut self, _until: Ticks) -> Ticks {
        Ticks(0)
    }

    fn has_pad(&self) -> bool {
        false
    }

    /// Of the desktop that its window is on.
    fn screen_size(&self) -> Option<Size> {
        None
    }
}

/// Keeps what the player asks the machine itself to keep.
pub trait Keeper {
    fn store_settings(&mut self, settings: &[Setting], config: &Config) -> anyhow::Result<()>;

    fn store_buttons(&mut self, buttons: &[(Control, Button)]) -> anyhow::Result<()>;

    fn store_screenshot(
        &mut self,
        picture: Picture,
        typeface: Rc<Typeface>,
    ) -> anyhow::Result<PathBuf>;

    /// The font files that the set-up screen offers. It is an error if there are none.
    fn fonts(&self) -> anyhow::Result<Vec<PathBuf>>;

    /// `None` is our own font.
    fn store_font(&mut self, file: Option<&Path>) -> anyhow::Result<()>;

    fn load_font(&self, file: &Path) -> anyhow::Result<Typeface>;
}

#[cfg(test)]
pub struct Forgetful;

#[cfg(test)]
impl Keeper for Forgetful {
    fn store_settings(&mut self, _: &[Setting], _: &Config) -> anyhow::Result<()> {
        Ok(())
    }

    fn store_buttons(&mut self, _: &[(Control, Button)]) -> anyhow::Result<()> {
        Ok(())
    }

    fn store_screenshot(&mut self, _: Picture, _: Rc<Typeface>) -> anyhow::Result<PathBuf> {
        anyhow::bail!("no disk")
    }

    fn fonts(&self) -> anyhow::Result<Vec<PathBuf>> {
        anyhow::bail!("no disk")
    }

    fn store_font(&mut self, _: Option<&Path>) -> anyhow::Result<()> {
        Ok(())
    }

    fn load_font(&self, _: &Path) -> anyhow::Result<Typeface> {
        anyhow::bail!("no disk")
    }
}
