//! Sees the window's messages before minifb does, for what it would drop or get wrong.

use std::{
    cell::{Cell, RefCell},
    mem,
};

use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM},
    UI::{
        Controls::WM_MOUSELEAVE,
        Input::KeyboardAndMouse::{
            ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
        },
        Shell::{DefSubclassProc, SetWindowSubclass},
        WindowsAndMessaging::*,
    },
};

use super::{
    frame::{Frame, picture_of, size_of},
    keyboard::Stroke,
};
use crate::{
    host::window::desktop_events::{DesktopEvents, MouseReport, Pixel, Wheel},
    pc::{input::Mouse, placement::WindowSize, video::adapter::Size},
};

/// minifb is deaf until its first update, so this waits in the queue to tell it the size.
const TELL_SIZE: u32 = WM_APP;

// Windows calls the procedure from within other calls, so none of these is borrowed across one.
thread_local! {
    static EVENTS: RefCell<DesktopEvents> = RefCell::default();
    static KEEPS_RATIO: Cell<bool> = const { Cell::new(false) };
    static POINTER: Cell<Option<Pixel>> = const { Cell::new(None) };
    static WHEEL: RefCell<Wheel> = RefCell::default();
}

pub fn install(window: HWND) -> Option<()> {
    // SAFETY: the window is this thread's, and the procedure keeps no pointer.
    let is_installed = unsafe {
        SetWindowSubclass(window, Some(procedure), 0, 0) != 0
            && PostMessageW(window, TELL_SIZE, 0, 0) != 0
    };
    is_installed.then_some(())
}

pub fn take_events() -> DesktopEvents {
    EVENTS.take()
}

pub fn keep_ratio_of(size: Size) {
    KEEPS_RATIO.set(WindowSize::keeps_ratio(size));
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: the window lives, and `long` points to what each message's documentation says.
    unsafe {
        let to_minifb = || DefSubclassProc(window, message, word, long);
        let to_windows = || DefWindowProcW(window, message, word, long);
        let pixel = || pixel_at(long);
        match message {
            WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP => {
                let stroke = Stroke::new(word, long);
                if stroke.is_for_windows() {
                    return to_windows();
                }
                return stroke.with_modifiers(to_minifb);
            }
            WM_SYSCHAR if word == b' ' as WPARAM => return to_windows(),
            WM_SYSCOMMAND if word == SC_KEYMENU as usize && long == b' ' as LPARAM => {
                return to_windows();
            }
            WM_KILLFOCUS | WM_ENTERMENULOOP | WM_ENTERSIZEMOVE => {
                // A key that is let go meanwhile is never heard of.
                EVENTS.with_borrow_mut(|events| events.lost_focus = true);
            }
            WM_LBUTTONDOWN => {
                // So that the release is seen, wherever it comes.
                SetCapture(window);
                press(Mouse::Click, pixel());
            }
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_CAPTURECHANGED => report(MouseReport::Released),
            WM_RBUTTONDOWN => press(Mouse::RightClick, pixel()),
            WM_MOUSEWHEEL => turn_wheel((word >> 16) as i16),
            WM_MOUSEMOVE => {
                TrackMouseEvent(&mut TRACKMOUSEEVENT {
                    cbSize: mem::size_of::<TRACKMOUSEEVENT>() as u32,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                });
                point_at(pixel());
            }
            WM_MOUSELEAVE => point_at(None),
            WM_SIZING if KEEPS_RATIO.get() => {
                Frame::of(window).keep_ratio(&mut *(long as *mut RECT), word as u32);
                return 1;
            }
            WM_GETMINMAXINFO if IsIconic(window) == 0 => {
                (*(long as *mut MINMAXINFO)).ptMinTrackSize = Frame::of(window).smallest_window();
            }
            // The picture is not to be drawn again at no size.
            WM_SIZE if word == SIZE_MINIMIZED as usize => return 0,
            WM_SIZE => EVENTS.with_borrow_mut(|events| events.needs_repaint = true),
            TELL_SIZE if IsIconic(window) == 0 => {
                let Size { width, height } = size_of(picture_of(window));
                return DefSubclassProc(window, WM_SIZE, 0, (height << 16 | width) as LPARAM);
            }
            // Once the session does end, there is no time left to save.
            WM_QUERYENDSESSION => _ = PostMessageW(window, WM_CLOSE, 0, 0),
            _ => {}
        }
        to_minifb()
    }
}

fn pixel_at(long: LPARAM) -> Option<Pixel> {
    (long as i16).try_into().ok().zip(((long >> 16) as i16).try_into().ok())
}

fn report(report: MouseReport) {
    EVENTS.with_borrow_mut(|events| events.mouse.push(report));
}

fn press(action: Mouse, at: Option<Pixel>) {
    if let Some(at) = at {
        report(MouseReport::Pressed(action, at));
    }
}

/// Windows also reports a move whenever the windows under a still pointer change.
fn point_at(pixel: Option<Pixel>) {
    if POINTER.replace(pixel) != pixel {
        report(MouseReport::Moved(pixel));
    }
}

fn turn_wheel(by: i16) {
    for action in WHEEL.with_borrow_mut(|wheel| wheel.turn(f64::from(by) / f64::from(WHEEL_DELTA)))
    {
        press(action, POINTER.get());
    }
}
