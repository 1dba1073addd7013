//! What minifb has no call for, asked of the X server directly: a locked ratio, full screen,
//! size and place, a mouse too quick for polling, sleep, and word that the window was uncovered or left.

use std::{
    ffi::CStr,
    mem,
    os::fd::{AsFd, BorrowedFd, OwnedFd},
    ptr,
    time::Duration,
};

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use rustix::event::{self, PollFd, PollFlags, Timespec};
use x11_dl::xlib::{self, Xlib};

use super::{
    desktop_events::{DesktopEvents, MouseReport},
    doorbell::Doorbell,
};
use crate::pc::{
    input::Mouse,
    placement::{Position, WindowSize},
    video::{adapter::Size, raster::Patch},
};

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
            super::x11_identity::announce(&xlib, display, window);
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
        let mut hang_up = [PollFd::new(&self.socket, PollFlags::RDHUP)];
        event::poll(&mut hang_up, Some(&Timespec::default())).unwrap_or(0) == 0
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

    /// minifb can only send the whole picture, which for a cursor is most of the cost of waiting.
    /// Returns whether it was shown.
    pub fn show_patch(&self, pixels: &[u32], size: Size, Patch { across, down }: Patch) -> bool {
        assert!(
            pixels.len() == size.width * size.height
                && across.end <= size.width
                && down.end <= size.height
        );
        // SAFETY: the image describes `pixels`, which Xlib only reads. It goes by minifb's connection,
        // so that it cannot overtake a whole picture.
        unsafe {
            let screen = (self.xlib.XDefaultScreen)(self.minifbs);
            let mut image = xlib::XImage {
                width: size.width as i32,
                height: size.height as i32,
                format: xlib::ZPixmap,
                data: pixels.as_ptr().cast_mut().cast(),
                byte_order: if cfg!(target_endian = "little") {
                    xlib::LSBFirst
                } else {
                    xlib::MSBFirst
                },
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: (self.xlib.XDefaultDepth)(self.minifbs, screen),
                bits_per_pixel: 32,
                ..mem::zeroed()
            };
            if (self.xlib.XInitImage)(&mut image) == 0 {
                return false;
            }
            let (x, y, gc) = (
                across.start as i32,
                down.start as i32,
                (self.xlib.XDefaultGC)(self.minifbs, screen),
            );
            (self.xlib.XPutImage)(
                self.minifbs,
                self.window,
                gc,
                &mut image,
                x,
                y,
                x,
                y,
                across.len() as u32,
                down.len() as u32,
            );
            (self.xlib.XFlush)(self.minifbs);
        }
        true
    }

    fn give_hints(&self, Size { width, height }: Size) {
        // SAFETY: all zeroes are valid hints, and the connection is open until drop.
        unsafe {
            let mut hints: xlib::XSizeHints = mem::zeroed();
            hints.flags = xlib::PMinSize | xlib::PWinGravity;
            // A window manager would stretch a size of another shape, and that one was asked for.
            if (width * 3).abs_diff(height * 4) < 4 {
                hints.flags |= xlib::PAspect;
            }
            hints.min_aspect = xlib::AspectRatio { x: 4, y: 3 };
            hints.max_aspect = hints.min_aspect;
            hints.min_width = WindowSize::SMALLEST.width as i32;
            hints.min_height = WindowSize::SMALLEST.height as i32;
            // A position then means the picture's corner, whatever frame is put round it.
            hints.win_gravity = xlib::StaticGravity;
            (self.xlib.XSetWMNormalHints)(self.display, self.window, &mut hints);
            (self.xlib.XFlush)(self.display);
        }
    }

    pub fn screen_size(&self) -> Option<Size> {
        // SAFETY: the connection is open, and its default screen lasts as long.
        let screen = unsafe { (self.xlib.XDefaultScreenOfDisplay)(self.display).as_ref()? };
        Some(Size::new(screen.width.try_into().ok()?, screen.height.try_into().ok()?))
    }

    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// minifb's own answer counts the frame twice.
    fn find_position(&mut self) {
        let (mut x, mut y, mut child) = (0, 0, 0);
        // SAFETY: the connection is open, and the window lives.
        unsafe {
            let root = (self.xlib.XDefaultRootWindow)(self.display);
            (self.xlib.XTranslateCoordinates)(
                self.display,
                self.window,
                root,
                0,
                0,
                &mut x,
                &mut y,
                &mut child,
            );
        }
        self.position = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| Position { x, y });
    }

    /// Not to a place where it could not be found, as on a screen that has since been unplugged.
    pub fn move_to(&mut self, _: &mut Window, Position { x, y }: Position) {
        let is_within = |at: i16, side: usize| usize::try_from(at).is_ok_and(|at| at + 100 < side);
        if self.screen_size().is_some_and(|it| is_within(x, it.width) && is_within(y, it.height)) {
            // SAFETY: the connection is open, and the window lives.
            unsafe { (self.xlib.XMoveWindow)(self.display, self.window, x.into(), y.into()) };
        }
    }

    pub fn resize(&mut self, _: &mut Window, size: Size) {
        self.give_hints(size);
        let [width, height] = [size.width, size.height].map(|side| side as u32);
        // SAFETY: the connection is open, and the window lives.
        unsafe { (self.xlib.XResizeWindow)(self.display, self.window, width, height) };
    }

    pub fn set_fullscreen(&mut self, _: &mut Window, fullscreen: bool) {
        // SAFETY: the message is laid out as the EWMH specification says; the connection is open.
        unsafe {
            let atom =
                |name: &CStr| (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False);
            let mut message: xlib::XClientMessageEvent = mem::zeroed();
            message.type_ = xlib::ClientMessage;
            message.window = self.window;
            message.message_type = atom(c"_NET_WM_STATE");
            message.format = 32;
            message.data.set_long(0, fullscreen.into());
            message.data.set_long(1, atom(c"_NET_WM_STATE_FULLSCREEN") as _);
            (self.xlib.XSendEvent)(
                self.display,
                (self.xlib.XDefaultRootWindow)(self.display),
                xlib::False,
                xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask,
                &mut message.into(),
            );
            (self.xlib.XFlush)(self.display);
        }
    }

    pub fn poll(&mut self, _: &Window) -> DesktopEvents {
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
