//! The modifiers that minifb misses: Alt, and a Shift that Windows hides from the keypad.

use std::{
    cell::{Cell, RefCell},
    sync::mpsc::Sender,
};

use minifb::Key;
use windows_sys::Win32::{
    Foundation::{LPARAM, WPARAM},
    UI::{
        Input::KeyboardAndMouse::*,
        WindowsAndMessaging::{KF_ALTDOWN, KF_EXTENDED, KF_UP},
    },
};

use crate::host::window::keys::KeyReport;

thread_local! {
    static REPORTS: RefCell<Option<Sender<KeyReport>>> = const { RefCell::new(None) };
    static IS_ALT_DOWN: Cell<bool> = const { Cell::new(false) };
    /// With nothing since but the keypad.
    static WAS_SHIFT_RELEASED: Cell<bool> = const { Cell::new(false) };
}

/// They join minifb's own reports, so that they keep their place among the keys.
pub fn report_modifiers_to(reports: Sender<KeyReport>) {
    REPORTS.set(Some(reports));
}

fn report(report: KeyReport) {
    REPORTS.with_borrow(|reports| reports.as_ref().map(|reports| reports.send(report)));
}

/// A key going down or up.
pub struct Stroke {
    key: VIRTUAL_KEY,
    flags: u32,
}

impl Stroke {
    pub fn new(key: WPARAM, details: LPARAM) -> Self {
        Self { key: key as VIRTUAL_KEY, flags: details as u32 >> 16 }
    }

    /// Alt+F4 closes a window, and Alt+Space opens its menu.
    pub fn is_for_windows(&self) -> bool {
        self.has(KF_ALTDOWN) && !self.has(KF_UP) && [VK_F4, VK_SPACE].contains(&self.key)
    }

    /// Calls `deliver`, which has minifb report the key, with the right modifiers held.
    pub fn with_modifiers<T>(&self, deliver: impl FnOnce() -> T) -> T {
        // AltGr comes as Ctrl and Alt, and types signs.
        if is_held(VK_MENU) && !is_held(VK_CONTROL) {
            IS_ALT_DOWN.set(true);
            report(KeyReport::Down(Key::LeftAlt));
        } else if IS_ALT_DOWN.take() {
            report(KeyReport::Up(Key::LeftAlt));
        }
        if !self.is_keypad_arrow() {
            WAS_SHIFT_RELEASED.set(self.key == VK_SHIFT && self.has(KF_UP));
            return deliver();
        }
        // With NumLock on, Shift makes an arrow of a digit, and Windows says that it was let go.
        if self.has(KF_UP) || !WAS_SHIFT_RELEASED.get() || state_of(VK_NUMLOCK) & 1 == 0 {
            return deliver();
        }
        report(KeyReport::Down(Key::LeftShift));
        let answer = deliver();
        report(KeyReport::Up(Key::LeftShift));
        answer
    }

    /// The grey keys of the same names are the extended ones.
    fn is_keypad_arrow(&self) -> bool {
        matches!(self.key, VK_PRIOR..=VK_DOWN | VK_CLEAR | VK_INSERT) && !self.has(KF_EXTENDED)
    }

    fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

fn is_held(key: VIRTUAL_KEY) -> bool {
    state_of(key) < 0
}

/// As it was when the message in hand was sent.
fn state_of(key: VIRTUAL_KEY) -> i16 {
    // SAFETY: any key may be asked about.
    unsafe { GetKeyState(key.into()) }
}
