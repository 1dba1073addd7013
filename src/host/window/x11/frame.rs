//! The window's size and place, its locked ratio, and full screen.

use std::{ffi::CStr, mem};

use x11_dl::xlib;

use super::Desktop;
use crate::pc::{
    placement::{Position, WindowSize},
    video::adapter::Size,
};

impl Desktop {
    pub(super) fn give_hints(&self, size: Size) {
        // SAFETY: all zeroes are valid hints, and the connection is open until drop.
        unsafe {
            let mut hints: xlib::XSizeHints = mem::zeroed();
            hints.flags = xlib::PMinSize | xlib::PWinGravity;
            if WindowSize::keeps_ratio(size) {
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
    pub(super) fn find_position(&mut self) {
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
    pub fn move_to(&mut self, Position { x, y }: Position) {
        let is_within = |at: i16, side: usize| usize::try_from(at).is_ok_and(|at| at + 100 < side);
        if self.screen_size().is_some_and(|it| is_within(x, it.width) && is_within(y, it.height)) {
            // SAFETY: the connection is open, and the window lives.
            unsafe { (self.xlib.XMoveWindow)(self.display, self.window, x.into(), y.into()) };
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.give_hints(size);
        let [width, height] = [size.width, size.height].map(|side| side as u32);
        // SAFETY: the connection is open, and the window lives.
        unsafe { (self.xlib.XResizeWindow)(self.display, self.window, width, height) };
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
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
}
