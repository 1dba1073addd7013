//! Finding out beforehand whether minifb can open a window. When it fails half way, it frees the
//! display's graphics context twice, and the process dies.

use std::{env, ptr, slice};

use x11_dl::xlib::{Display, Xlib};

use crate::host::window::create::NoWindow;

pub fn prepare() -> Result<(), NoWindow> {
    let xlib = match Xlib::open() {
        Ok(xlib) => xlib,
        Err(_) if env::var_os("DISPLAY").is_none() => return Err(NoWindow::NoDisplay),
        Err(_) => return Err(NoWindow::Unusable("libX11 is not installed".to_owned())),
    };
    // The desktop's input method may be dead or hung, and the PC has no use for one. Xlib's own
    // needs no server, and minifb can be told of it only through the environment.
    // SAFETY: the sound and pad threads, whose C libraries read the environment, start later.
    unsafe { env::set_var("XMODIFIERS", "@im=none") };
    // SAFETY: the connection is used only while it is open, and on this thread.
    unsafe {
        // minifb asks for this too, and it has to be Xlib's first call.
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(ptr::null());
        if display.is_null() {
            return Err(NoWindow::NoDisplay);
        }
        let verdict = check_depth(&xlib, display).and_then(|()| check_keyboard(&xlib, display));
        (xlib.XCloseDisplay)(display);
        verdict
    }
}

/// # Safety
/// `display` must be open.
unsafe fn check_depth(xlib: &Xlib, display: *mut Display) -> Result<(), NoWindow> {
    // SAFETY: Xlib returns `count` formats or null, and they are not used once freed.
    unsafe {
        let depth = (xlib.XDefaultDepth)(display, (xlib.XDefaultScreen)(display));
        let mut count = 0;
        let formats = (xlib.XListPixmapFormats)(display, &mut count);
        let fits = !formats.is_null()
            && slice::from_raw_parts(formats, count as usize)
                .iter()
                .any(|format| format.depth == depth && format.bits_per_pixel == 32);
        (xlib.XFree)(formats.cast());
        let cause =
            format!("it has {depth}-bit colour, and the window needs 24 bits in pixels of 32");
        if fits { Ok(()) } else { Err(NoWindow::Unusable(cause)) }
    }
}

/// # Safety
/// `display` must be open.
unsafe fn check_keyboard(xlib: &Xlib, display: *mut Display) -> Result<(), NoWindow> {
    // SAFETY: these are the calls that minifb makes, and null stands for each default.
    unsafe {
        (xlib.XSetLocaleModifiers)(c"".as_ptr());
        let method = (xlib.XOpenIM)(display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
        if method.is_null() {
            let cause = "Xlib has no input method, so its locale files may be missing";
            return Err(NoWindow::Unusable(cause.to_owned()));
        }
        (xlib.XCloseIM)(method);
    }
    Ok(())
}
