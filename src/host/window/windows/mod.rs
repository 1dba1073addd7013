//! What minifb has no call for, asked of Windows directly: full screen, sleep, and a size and a place
//! that fit the screen.

mod frame;
mod keyboard;
mod procedure;

use std::{mem, ptr, time::Duration};

use minifb::Window;
use windows_sys::Win32::{
    Foundation::{HWND, RECT},
    Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromRect},
    System::LibraryLoader::GetModuleHandleW,
    UI::WindowsAndMessaging::*,
};

use super::desktop_events::DesktopEvents;
use crate::host::signals::PowerSwitch;
use crate::pc::{
    placement::Position,
    video::{adapter::Size, raster::Patch},
};
use frame::{Frame, picture_of, size_of};
pub use keyboard::report_modifiers_to;

/// minifb repaints by itself, from the pixels that it was last handed. So a new `Painter` must be
/// presented before the window is updated, or anything here is called.
pub struct Desktop {
    window: HWND,
    /// As it was asked for, which may be more than this screen has room for.
    size: Size,
    /// What to go back to from full screen.
    windowed: Option<WINDOWPLACEMENT>,
}

impl Desktop {
    pub fn attach(window: &Window) -> Option<Self> {
        let (width, height) = window.get_size();
        let (window, size) = (window.get_window_handle(), Size::new(width, height));
        procedure::install(window)?;
        let desktop = Self { window, size, windowed: None };
        desktop.give_icons();
        desktop.place(None);
        Some(desktop)
    }

    fn give_icons(&self) {
        for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
            // SAFETY: the window lives, and a name that is a small number means that resource.
            unsafe {
                let (program, side) = (GetModuleHandleW(ptr::null()), GetSystemMetrics(metric));
                let first = ptr::without_provenance(1);
                let icon = LoadImageW(program, first, IMAGE_ICON, side, side, 0);
                SendMessageW(self.window, WM_SETICON, kind as usize, icon as isize);
            }
        }
    }

    pub fn is_connected(&self) -> bool {
        true
    }

    pub fn size(&self, window: &Window) -> (usize, usize) {
        window.get_size()
    }

    pub fn has_focus(&self, window: &mut Window) -> bool {
        window.is_active()
    }

    /// Ends a sleep, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let window = self.window.addr();
        // SAFETY: a handle is only a number, and a post to a window that has gone just fails.
        move || _ = unsafe { PostMessageW(ptr::without_provenance_mut(window), WM_NULL, 0, 0) }
    }

    pub fn sleep(&self, limit: Duration) {
        // Ctrl+C in the console sends the window no message, and has to be looked for.
        let millis = limit.min(PowerSwitch::LONGEST_NAP).as_micros().div_ceil(1000) as u32;
        // SAFETY: there are no handles to wait for.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, ptr::null(), millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
    }

    pub fn update(&self, window: &mut Window) {
        window.update();
    }

    pub fn show_patches(&self, _: &[u32], _: Size, _: &[Patch]) -> bool {
        false
    }

    pub fn screen_size(&self) -> Option<Size> {
        Some(size_of(screen_near(picture_of(self.window))?.rcMonitor))
    }

    pub fn position(&self) -> Option<Position> {
        // SAFETY: the window lives.
        if unsafe { IsIconic(self.window) != 0 || IsZoomed(self.window) != 0 } {
            return None;
        }
        let RECT { left, top, .. } = picture_of(self.window);
        Some(Position { x: left.try_into().ok()?, y: top.try_into().ok()? })
    }

    pub fn move_to(&mut self, position: Position) {
        self.place(Some(position));
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.place(None);
    }

    /// Wholly on the nearest screen, and clear of its task bar.
    fn place(&self, position: Option<Position>) {
        procedure::keep_ratio_of(self.size);
        // SAFETY: the window lives.
        unsafe {
            if IsZoomed(self.window) != 0 {
                ShowWindow(self.window, SW_RESTORE);
            }
        }
        let now = picture_of(self.window);
        let (left, top) = position.map_or((now.left, now.top), |it| (it.x.into(), it.y.into()));
        let (right, bottom) = (left + self.size.width as i32, top + self.size.height as i32);
        let wanted = RECT { left, top, right, bottom };
        if let Some(screen) = screen_near(wanted) {
            self.cover(Frame::of(self.window).fit(wanted, screen.rcWork));
        }
    }

    fn cover(&self, RECT { left, top, right, bottom }: RECT) {
        let (width, height) = (right - left, bottom - top);
        let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
        // SAFETY: the window lives.
        unsafe { SetWindowPos(self.window, ptr::null_mut(), left, top, width, height, flags) };
    }

    /// The task bar gives way to a window that has no frame and covers its screen.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        // SAFETY: the window lives, and the placement gives its own length.
        unsafe {
            let style = GetWindowLongW(self.window, GWL_STYLE) as u32;
            let restyle = |style: u32| SetWindowLongW(self.window, GWL_STYLE, style as i32);
            if let Some(screen) = screen_near(picture_of(self.window)).filter(|_| fullscreen) {
                let length = mem::size_of::<WINDOWPLACEMENT>() as u32;
                let windowed = self.windowed.insert(WINDOWPLACEMENT { length, ..mem::zeroed() });
                GetWindowPlacement(self.window, windowed);
                restyle(style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
                self.cover(screen.rcMonitor);
            } else if let Some(windowed) = self.windowed.take() {
                restyle(style | WS_OVERLAPPEDWINDOW);
                SetWindowPlacement(self.window, &windowed);
                let flags = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(self.window, ptr::null_mut(), 0, 0, 0, 0, flags);
            }
        }
    }

    pub fn poll(&mut self) -> DesktopEvents {
        procedure::take_events()
    }
}

fn screen_near(place: RECT) -> Option<MONITORINFO> {
    let mut screen =
        MONITORINFO { cbSize: mem::size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    // SAFETY: the answer gives its own length.
    let is_known =
        unsafe { GetMonitorInfoW(MonitorFromRect(&place, MONITOR_DEFAULTTONEAREST), &mut screen) };
    (is_known != 0).then_some(screen)
}
