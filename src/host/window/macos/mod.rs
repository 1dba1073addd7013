//! What minifb has no call for or gets wrong, asked of AppKit directly. Black bars keep the ratio.

mod monitor;

use std::time::Duration;

use minifb::Window;
use objc2::{MainThreadOnly, rc::Retained};
use objc2_app_kit::{NSScreen, NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_foundation::{NSPoint, NSSize};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::desktop_events::{DesktopEvents, MouseReport, Pixel};
use crate::pc::{
    placement::Position,
    video::{adapter::Size, raster::Patch},
};
use monitor::{Monitor, pixel_of};

pub struct Desktop {
    window: Retained<NSWindow>,
    view: Retained<NSView>,
    monitor: Monitor,
    pointer: Option<Pixel>,
}

impl Desktop {
    pub fn attach(window: &Window) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the handle is minifb's live view, and this is the thread that made it.
        let view: Retained<NSView> = unsafe { Retained::retain(handle.ns_view.as_ptr().cast()) }?;
        let window = view.window()?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        Some(Self { monitor: Monitor::install(view.clone())?, window, view, pointer: None })
    }

    pub fn is_connected(&self) -> bool {
        true
    }

    /// minifb learns it only at the end of a drag.
    pub fn size(&self, _: &Window) -> (usize, usize) {
        let NSSize { width, height } = self.view.bounds().size;
        (width as usize, height as usize)
    }

    /// minifb's answer stays the same after Cmd+Tab.
    pub fn has_focus(&self, _: &mut Window) -> bool {
        self.window.isKeyWindow()
    }

    pub fn waker(&self) -> impl Fn() + Send + use<> {
        || {}
    }

    /// Nothing could end a sleep, so every frame is run.
    pub fn sleep(&self, _: Duration) {}

    pub fn update(&self, window: &mut Window) {
        window.update();
    }

    pub fn show_patches(&self, _: &[u32], _: Size, _: &[Patch]) -> bool {
        false
    }

    pub fn screen_size(&self) -> Option<Size> {
        let NSSize { width, height } = self.window.screen()?.frame().size;
        Some(Size::new(width as usize, height as usize))
    }

    /// AppKit counts upwards from the foot of the first screen.
    fn top_of_desktop(&self) -> Option<f64> {
        Some(NSScreen::screens(self.window.mtm()).firstObject()?.frame().size.height)
    }

    pub fn position(&self) -> Option<Position> {
        let frame = self.window.frame();
        let y = self.top_of_desktop()? - frame.origin.y - frame.size.height;
        Some(Position { x: frame.origin.x as i16, y: y as i16 })
    }

    /// AppKit keeps the title bar on a screen.
    pub fn move_to(&mut self, Position { x, y }: Position) {
        if let Some(top) = self.top_of_desktop() {
            self.window.setFrameTopLeftPoint(NSPoint::new(x.into(), top - f64::from(y)));
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.window.setContentSize(NSSize::new(size.width as f64, size.height as f64));
    }

    /// The green button may have got there first.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.window.styleMask().contains(NSWindowStyleMask::FullScreen) != fullscreen {
            self.window.toggleFullScreen(None);
        }
    }

    pub fn poll(&mut self) -> DesktopEvents {
        let mut mouse = self.monitor.take_reports();
        let pointer = pixel_of(&self.view, self.window.mouseLocationOutsideOfEventStream());
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            mouse.push(MouseReport::Moved(pointer));
        }
        DesktopEvents { mouse, ..DesktopEvents::default() }
    }
}
