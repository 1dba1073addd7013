//! Windows sizes a window with its title bar and borders, and we care for the picture inside.

use windows_sys::Win32::{
    Foundation::{HWND, POINT, RECT},
    Graphics::Gdi::ClientToScreen,
    UI::WindowsAndMessaging::*,
};

use crate::pc::{placement::WindowSize, video::adapter::Size};

/// Where the picture is on the desktop.
pub fn picture_of(window: HWND) -> RECT {
    let (mut inside, mut corner) = (RECT::default(), POINT::default());
    // SAFETY: both only fill in what they are given.
    unsafe {
        GetClientRect(window, &mut inside);
        ClientToScreen(window, &mut corner);
    }
    let POINT { x, y } = corner;
    RECT { left: x, top: y, right: x + inside.right, bottom: y + inside.bottom }
}

pub fn size_of(RECT { left, top, right, bottom }: RECT) -> Size {
    Size::new((right - left).max(1) as usize, (bottom - top).max(1) as usize)
}

/// How much lies round the picture.
pub struct Frame {
    left: i32,
    top: i32,
    across: i32,
    down: i32,
}

impl Frame {
    /// Measured, since it differs from one screen's scale to another's.
    pub fn of(window: HWND) -> Self {
        let (picture, mut whole) = (picture_of(window), RECT::default());
        // SAFETY: it only fills in what it is given.
        unsafe { GetWindowRect(window, &mut whole) };
        let (left, top) = (picture.left - whole.left, picture.top - whole.top);
        let (across, down) =
            (left + whole.right - picture.right, top + whole.bottom - picture.bottom);
        Self { left, top, across, down }
    }

    pub fn smallest_window(&self) -> POINT {
        let Size { width, height } = WindowSize::SMALLEST;
        POINT { x: width as i32 + self.across, y: height as i32 + self.down }
    }

    /// The window for `picture`, shrunk in proportion and moved until it lies within `area`.
    pub fn fit(&self, picture: RECT, area: RECT) -> RECT {
        let (width, height) = (picture.right - picture.left, picture.bottom - picture.top);
        let most_across = area.right - area.left - self.across;
        let most_down = area.bottom - area.top - self.down;
        let across = width.min(most_across).min(most_down * width / height) + self.across;
        let down = height.min(most_down).min(most_across * height / width) + self.down;
        let left = (picture.left - self.left).min(area.right - across).max(area.left);
        let top = (picture.top - self.top).min(area.bottom - down).max(area.top);
        RECT { left, top, right: left + across, bottom: top + down }
    }

    /// Makes the picture 4:3 again, in a window that is being dragged by `edge`.
    pub fn keep_ratio(&self, window: &mut RECT, edge: u32) {
        let width = window.right - window.left - self.across;
        let height = window.bottom - window.top - self.down;
        match edge {
            WMSZ_TOP | WMSZ_BOTTOM => window.right += height * 4 / 3 - width,
            WMSZ_TOPLEFT | WMSZ_TOPRIGHT => window.top -= width * 3 / 4 - height,
            _ => window.bottom += width * 3 / 4 - height,
        }
    }
}
