//! What minifb has no call for, asked of the X server directly: a mouse too quick for polling,
//! sleep, and word that the window was uncovered or left.

mod doorbell;
mod frame;
mod identity;
mod patches;
pub mod probe;

use std::{
    mem,
    os::fd::{AsFd, BorrowedFd, OwnedFd},
    ptr,
    time::Duration,
};

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use rustix::event::{self, PollFd, PollFlags, Timespec};
use x11_dl::xlib::{self, Xlib};

use super::desktop_events::{DesktopEvents, MouseReport};
use crate::pc::{input::Mouse, placement::Position, video::adapter::Size};
use doorbell::Doorbell;

pub struct Desktop {
    xlib: Xlib,
    /// A connection of our own, whose events minifb cannot swallow.
    display: *mut xlib::Display,
    window: xlib::Window,
    minifbs: *mut xlib::Display,
    /// Of minifb's connection.
    socket: OwnedFd,
    position: Option<Position>,
    doorbell: Doorbell,
    /// With no window manager, as on a bare console, no window is ever given the focus.
    is_focus_unmanaged: bool,
}

impl Desktop {
    pub fn attach(window: &Window) -> Option<Self> {
        let (RawDisplayHandle::Xlib(theirs), RawWindowHandle::Xlib(handle)) =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw())
        else {
            return None;
        };
        let size = window.get_size();
        let (theirs, window) = (theirs.display?.as_ptr().cast(), handle.window);
        let (xlib, doorbell) = (Xlib::open().ok()?, Doorbell::new().ok()?);
        // SAFETY: minifb's connection is live, so its socket is open.
        let socket = unsafe { BorrowedFd::borrow_raw((xlib.XConnectionNumber)(theirs)) };
        let socket = socket.try_clone_to_owned().ok()?;
        // SAFETY: minifb's connection and window are live, and only this thread uses them.
        let display = unsafe {
            let display = ptr::NonNull::new((xlib.XOpenDisplay)(ptr::null()))?.as_ptr();
            // Only one client may listen for a window's clicks, so minifb has to stop first.
            let mut attributes: xlib::XWindowAttributes = mem::zeroed();
            (xlib.XGetWindowAttributes)(theirs, window, &mut attributes);
            let buttons = xlib::ButtonPressMask | xlib::ButtonReleaseMask;
            (xlib.XSelectInput)(theirs, window, attributes.your_event_mask & !buttons);
            (xlib.XSync)(theirs, xlib::False);
            let wanted = buttons
                | xlib::PointerMotionMask
                | xlib::LeaveWindowMask
                | xlib::ExposureMask
                | xlib::StructureNotifyMask
                | xlib::FocusChangeMask;
            (xlib.XSelectInput)(display, window, wanted);
            identity::announce(&xlib, display, window);
            display
        };
        let (mut focus, mut fallback) = (0, 0);
        // SAFETY: the connection is open.
        unsafe { (xlib.XGetInputFocus)(display, &mut focus, &mut fallback) };
        let is_focus_unmanaged = focus == xlib::PointerRoot as xlib::Window;
        let mut desktop = Self {
            xlib,
            display,
            window,
            minifbs: theirs,
            socket,
            position: None,
            doorbell,
            is_focus_unmanaged,
        };
        desktop.give_hints(Size::new(size.0, size.1));
        desktop.find_position();
        Some(desktop)
    }

    /// Xlib ends the process when it finds the connection broken, so we must find out first.
    pub fn is_connected(&self) -> bool {
        // A hang-up is always reported. Only Linux also tells of a network connection that is half closed.
        #[cfg(target_os = "linux")]
        let half_closed = PollFlags::RDHUP;
        #[cfg(not(target_os = "linux"))]
        let half_closed = PollFlags::empty();
        let mut hang_up = [PollFd::new(&self.socket, half_closed)];
        event::poll(&mut hang_up, Some(&Timespec::default())).unwrap_or(0) == 0
    }

    pub fn size(&self, window: &Window) -> (usize, usize) {
        window.get_size()
    }

    pub fn has_focus(&self, window: &mut Window) -> bool {
        window.is_active() || self.is_focus_unmanaged
    }

    /// Ends a sleep, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        self.doorbell.ringer()
    }

    /// Until there is news or `limit` has passed.
    pub fn sleep(&self, limit: Duration) {
        // SAFETY: both connections are open. Xlib may hold events that it has read already.
        let (is_news_waiting, ours) = unsafe {
            let is_waiting = |display| (self.xlib.XPending)(display) > 0;
            let ours = BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display));
            (is_waiting(self.minifbs) || is_waiting(self.display), ours)
        };
        if !is_news_waiting {
            let mut sources = [self.socket.as_fd(), ours, self.doorbell.as_fd()]
                .map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN));
            // An error is a signal, which is news too.
            let _ = event::poll(&mut sources, Timespec::try_from(limit).ok().as_ref());
            if !sources[2].revents().is_empty() {
                self.doorbell.hush();
            }
        }
    }

    /// minifb's update waits for the server to say where the pointer is, so it is spared if it can be.
    pub fn update(&self, window: &mut Window) {
        // SAFETY: minifb's connection lives as long as its window.
        if unsafe { (self.xlib.XPending)(self.minifbs) } > 0 {
            window.update();
        }
    }

    pub fn poll(&mut self) -> DesktopEvents {
        let (mut events, mut was_moved) = (DesktopEvents::default(), false);
        // SAFETY: the connection is open, and each event is read as the type that it says it is.
        unsafe {
            for _ in 0..(self.xlib.XPending)(self.display) {
                let mut event: xlib::XEvent = mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                let pixel = |x: i32, y: i32| x.try_into().ok().zip(y.try_into().ok());
                let press = |action| {
                    pixel(event.button.x, event.button.y).map(|at| MouseReport::Pressed(action, at))
                };
                events.mouse.extend(match (event.get_type(), event.button.button) {
                    (xlib::ButtonPress, xlib::Button1) => press(Mouse::Click),
                    (xlib::ButtonPress, xlib::Button3) => press(Mouse::RightClick),
                    (xlib::ButtonPress, xlib::Button4) => press(Mouse::WheelUp),
                    (xlib::ButtonPress, xlib::Button5) => press(Mouse::WheelDown),
                    (xlib::ButtonRelease, xlib::Button1) => Some(MouseReport::Released),
                    (xlib::MotionNotify, _) => {
                        Some(MouseReport::Moved(pixel(event.motion.x, event.motion.y)))
                    }
                    // A click makes some window managers grab the pointer, which has not left for that.
                    (xlib::LeaveNotify, _) if event.crossing.mode == xlib::NotifyNormal => {
                        Some(MouseReport::Moved(None))
                    }
                    (kind, _) => {
                        events.needs_repaint |= kind == xlib::Expose;
                        events.lost_focus |= kind == xlib::FocusOut;
                        was_moved |= kind == xlib::ConfigureNotify;
                        None
                    }
                });
            }
        }
        self.is_focus_unmanaged &= !events.lost_focus;
        if was_moved {
            self.find_position();
        }
        events
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the connection is ours, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
