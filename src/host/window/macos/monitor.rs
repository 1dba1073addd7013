//! Sees the program's events before minifb does, for what it would drop or get wrong.

use std::{
    cell::{Cell, RefCell},
    ptr::{self, NonNull},
    rc::Rc,
};

use block2::RcBlock;
use objc2::{MainThreadOnly, rc::Retained, runtime::AnyObject};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSView,
};
use objc2_foundation::NSPoint;

use crate::{
    host::window::desktop_events::{MouseReport, Pixel, Wheel},
    pc::input::Mouse,
};

/// Of a finger's way over a touch pad.
const POINTS_PER_NOTCH: f64 = 24.0;

pub struct Monitor {
    token: Retained<AnyObject>,
    listener: Rc<Listener>,
}

struct Listener {
    view: Retained<NSView>,
    reports: RefCell<Vec<MouseReport>>,
    wheel: RefCell<Wheel>,
    /// Until its first update is over, minifb would hand input to a null pointer.
    is_minifb_ready: Cell<bool>,
}

impl Monitor {
    pub fn install(view: Retained<NSView>) -> Option<Self> {
        let listener = Rc::new(Listener {
            view,
            reports: RefCell::default(),
            wheel: RefCell::default(),
            is_minifb_ready: Cell::new(false),
        });
        let shared = listener.clone();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit lends the event for the call.
            if shared.passes(unsafe { event.as_ref() }) { event.as_ptr() } else { ptr::null_mut() }
        });
        let mask = NSEventMask::LeftMouseDown
            | NSEventMask::LeftMouseUp
            | NSEventMask::RightMouseDown
            | NSEventMask::RightMouseUp
            | NSEventMask::ScrollWheel
            | NSEventMask::KeyDown
            | NSEventMask::FlagsChanged;
        // SAFETY: the handler returns the event that it was given, or null.
        let token =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &handler) }?;
        Some(Self { token, listener })
    }

    /// To be called after an update.
    pub fn take_reports(&self) -> Vec<MouseReport> {
        self.listener.is_minifb_ready.set(true);
        self.listener.reports.take()
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        // SAFETY: the token is a monitor's, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.token) };
    }
}

impl Listener {
    /// Returns whether the event goes on to minifb.
    fn passes(&self, event: &NSEvent) -> bool {
        match event.r#type() {
            NSEventType::KeyDown
                if event.modifierFlags().contains(NSEventModifierFlags::Command) =>
            {
                self.run_shortcut(event);
                return false;
            }
            NSEventType::LeftMouseDown => self.press(Mouse::Click, event),
            NSEventType::LeftMouseUp => self.reports.borrow_mut().push(MouseReport::Released),
            NSEventType::RightMouseDown => self.press(Mouse::RightClick, event),
            NSEventType::ScrollWheel => {
                let by = event.scrollingDeltaY();
                let notches = if event.hasPreciseScrollingDeltas() {
                    by / POINTS_PER_NOTCH
                } else {
                    f64::from(i8::from(by > 0.0) - i8::from(by < 0.0))
                };
                for action in self.wheel.borrow_mut().turn(notches) {
                    self.press(action, event);
                }
            }
            _ => {}
        }
        self.is_minifb_ready.get()
    }

    fn press(&self, action: Mouse, event: &NSEvent) {
        let is_ours = event.window(self.view.mtm()) == self.view.window();
        let at = pixel_of(&self.view, event.locationInWindow()).filter(|_| is_ours);
        self.reports.borrow_mut().extend(at.map(|at| MouseReport::Pressed(action, at)));
    }

    /// The menu's Quit would end the process on the spot. Closing the window saves first.
    fn run_shortcut(&self, event: &NSEvent) {
        let typed = event.characters().map(|text| text.to_string());
        if let (Some("q" | "w"), Some(window)) = (typed.as_deref(), self.view.window()) {
            window.performClose(None);
        } else if let Some(menu) = NSApplication::sharedApplication(self.view.mtm()).mainMenu() {
            menu.performKeyEquivalent(event);
        }
    }
}

pub fn pixel_of(view: &NSView, in_window: NSPoint) -> Option<Pixel> {
    let (NSPoint { x, y }, size) =
        (view.convertPoint_fromView(in_window, None), view.bounds().size);
    let within = |at: f64, side: f64| (0.0..side).contains(&at).then_some(at as usize);
    within(x, size.width).zip(within(size.height - y, size.height))
}
