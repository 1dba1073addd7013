//! Sending the server only what changed. minifb can only send the whole picture, which would be
//! most of the cost of a step or a blink.

use std::mem;

use x11_dl::xlib;

use super::Desktop;
use crate::pc::video::{adapter::Size, raster::Patch};

const BYTE_ORDER: i32 =
    if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst };

impl Desktop {
    /// Returns whether they were shown.
    pub fn show_patches(&self, pixels: &[u32], size: Size, patches: &[Patch]) -> bool {
        let fits = |it: &Patch| it.across.end <= size.width && it.down.end <= size.height;
        assert!(pixels.len() == size.width * size.height && patches.iter().all(fits));
        // By minifb's connection, so that a patch cannot overtake a whole picture.
        let (xlib, display) = (&self.xlib, self.minifbs);
        // SAFETY: the connection is open, and the image describes `pixels`, which Xlib only reads.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let mut image = xlib::XImage {
                width: size.width as i32,
                height: size.height as i32,
                format: xlib::ZPixmap,
                data: pixels.as_ptr().cast_mut().cast(),
                byte_order: BYTE_ORDER,
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: (xlib.XDefaultDepth)(display, screen),
                bits_per_pixel: 32,
                ..mem::zeroed()
            };
            if (xlib.XInitImage)(&mut image) == 0 {
                return false;
            }
            let gc = (xlib.XDefaultGC)(display, screen);
            for Patch { across, down } in patches {
                let (x, y) = (across.start as i32, down.start as i32);
                let (width, height) = (across.len() as u32, down.len() as u32);
                (xlib.XPutImage)(display, self.window, gc, &mut image, x, y, x, y, width, height);
            }
            (xlib.XFlush)(display);
        }
        true
    }
}
