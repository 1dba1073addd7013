//! What a dock or a task bar asks of a window: whose it is, and its icon.

use std::{
    ffi::{CStr, c_int, c_ulong},
    process, ptr,
};

use image::ImageFormat;
use x11_dl::xlib::{self, Xlib};

/// The desktop entry has the same name, and gives this as its `StartupWMClass`.
const CLASS: &CStr = c"morabis";

const ICONS: [&[u8]; 5] = [
    include_bytes!("../../../../roms-free-data/icon/16.png"),
    include_bytes!("../../../../roms-free-data/icon/24.png"),
    include_bytes!("../../../../roms-free-data/icon/32.png"),
    include_bytes!("../../../../roms-free-data/icon/48.png"),
    include_bytes!("../../../../roms-free-data/icon/64.png"),
];

/// # Safety
/// `display` must be open, and `window` must live.
pub unsafe fn announce(xlib: &Xlib, display: *mut xlib::Display, window: xlib::Window) {
    let name = CLASS.as_ptr().cast_mut();
    let mut class = xlib::XClassHint { res_name: name, res_class: name };
    // SAFETY: Xlib only reads these, skips what is null, and takes 32-bit items as longs.
    unsafe {
        // This also names the machine, without which a process id means nothing.
        (xlib.XSetWMProperties)(
            display,
            window,
            ptr::null_mut(),
            ptr::null_mut(),
            ptr::null_mut(),
            0,
            ptr::null_mut(),
            ptr::null_mut(),
            &mut class,
        );
        for (property, items) in
            [(c"_NET_WM_PID", vec![process::id().into()]), (c"_NET_WM_ICON", icons())]
        {
            (xlib.XChangeProperty)(
                display,
                window,
                (xlib.XInternAtom)(display, property.as_ptr(), xlib::False),
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                items.as_ptr().cast(),
                items.len() as c_int,
            );
        }
    }
}

/// Each is its width, its height, and then its pixels as ARGB.
fn icons() -> Vec<c_ulong> {
    let decode = |png| image::load_from_memory_with_format(png, ImageFormat::Png).ok();
    let mut items = Vec::new();
    for icon in ICONS.into_iter().filter_map(decode).map(image::DynamicImage::into_rgba8) {
        items.extend([icon.width(), icon.height()]);
        items.extend(icon.pixels().map(|pixel| u32::from_be_bytes(pixel.0).rotate_right(8)));
    }
    items.into_iter().map(c_ulong::from).collect()
}
