//! Pictures of the machine as PNG files.

use std::{io::Cursor, rc::Rc};

use image::{ImageFormat, RgbImage};

use crate::pc::video::{
    adapter::Size,
    font::Typeface,
    monitor::{Look, Picture, Rgb},
    raster::Raster,
    tube::{Shape, Tube},
};

/// The adapter's active picture, a pixel to a dot.
pub fn of_dots(picture: Picture, typeface: Rc<Typeface>) -> image::ImageResult<Vec<u8>> {
    let raster = Raster::of(picture, typeface);
    encode(picture.settings.adapter.active(), raster.active_lines().flatten().copied())
}

/// The picture as the monitor shows it: 4:3, with its border.
pub fn of_tube(picture: Picture, typeface: Rc<Typeface>) -> image::ImageResult<Vec<u8>> {
    let window = Size::new(1440, 1080);
    let raster = Raster::of(picture, typeface);
    let look = Look { integer_scaling: false, ..picture.settings.look };
    let shape = Shape { window, raster: raster.size(), look };
    encode(window, Tube::new(shape, &raster).colours())
}

fn encode(size: Size, pixels: impl Iterator<Item = Rgb>) -> image::ImageResult<Vec<u8>> {
    let mut image = RgbImage::new(size.width as u32, size.height as u32);
    for (pixel, colour) in image.pixels_mut().zip(pixels) {
        pixel.0 = colour.channels();
    }
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}
