//! Backgrounds, from BMP files.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Cursor, Seek},
    path::Path,
};

use anyhow::{Context, anyhow, ensure};
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, codecs::bmp::BmpDecoder};
use serde::{Deserialize, Serialize};

use crate::{
    drives::Found,
    ui::photo::{HEIGHT, Photo, WIDTH},
};

pub const BUILT_IN: [(&str, &[u8]); 3] = [
    ("WINNUM1.BMP", include_bytes!("../../roms-free-data/backgrounds/WINNUM1.BMP")),
    ("WINNUM2.BMP", include_bytes!("../../roms-free-data/backgrounds/WINNUM2.BMP")),
    ("WINNUM3.BMP", include_bytes!("../../roms-free-data/backgrounds/WINNUM3.BMP")),
];

const MOST_PIXELS: u64 = 64_000_000;
/// The side of the square of pixels that makes one dot, so that 640×400 fills the screen.
const BLOCK: u32 = 8;

/// In the order of [`BUILT_IN`].
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::VariantArray)]
pub enum BuiltIn {
    #[default]
    First,
    Second,
    Third,
}

impl BuiltIn {
    pub fn next(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::Third,
            Self::Third => Self::First,
        }
    }

    pub fn file_name(self) -> &'static str {
        BUILT_IN[self as usize].0
    }

    /// A file of its name in the data folder replaces it. If that is bad, the reason comes with ours.
    pub fn load(self, data: &Path) -> (Dots, Option<anyhow::Error>) {
        let (name, bytes) = BUILT_IN[self as usize];
        let replacement = fs::read_dir(data)
            .into_iter()
            .flatten()
            .flatten()
            .find(|entry| entry.file_name().eq_ignore_ascii_case(name));
        match replacement.map(|entry| load(&entry.path())).transpose() {
            Ok(Some(dots)) => (dots, None),
            other => (
                decode(Cursor::new(bytes)).expect("a test shows every built-in picture"),
                other.err(),
            ),
        }
    }
}

/// All that the screen shows of a picture, row by row.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dots(Vec<[u8; 3]>);

impl Dots {
    pub fn fill_the_screen(&self) -> bool {
        self.0.len() == (WIDTH * HEIGHT) as usize
    }

    pub fn photo(&self) -> Photo {
        Photo::new(|x, y| self.0[(y * WIDTH + x) as usize])
    }
}

/// The top left of the picture, tiled if it is too small.
fn decode(file: impl BufRead + Seek) -> anyhow::Result<Dots> {
    let explain = |error: ImageError| match error {
        ImageError::IoError(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            anyhow!("it is cut short, or is no BMP picture")
        }
        // The decoder has a limit of its own on each side, and tells of it only in words.
        error if error.to_string().contains("too large") => {
            anyhow!("it is past the limit of 64 megapixels")
        }
        error if error.to_string().contains("signature") => {
            anyhow!("it is no BMP picture, whatever its name says")
        }
        ImageError::IoError(error) => error.into(),
        ImageError::Unsupported(_) => {
            anyhow!("it is a rare kind of BMP. Save it again as a plain one")
        }
        _ => anyhow!("it starts as a BMP picture does, but the rest is damaged"),
    };
    let decoder = BmpDecoder::new(file).map_err(explain)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "at {width}x{height} it is past the limit of 64 megapixels"
    );
    ensure!(width > 0 && height > 0, "it is an empty picture");
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    let dot = |x: u32, y: u32| {
        let pixels = (0..BLOCK * BLOCK).map(|index| {
            image.get_pixel(
                (x * BLOCK + index % BLOCK) % width,
                (y * BLOCK + index / BLOCK) % height,
            )
        });
        let sums = pixels.fold([0; 3], |sums, pixel| {
            [0, 1, 2].map(|channel| sums[channel] + u32::from(pixel[channel]))
        });
        sums.map(|sum| (sum / (BLOCK * BLOCK)) as u8)
    };
    Ok(Dots((0..WIDTH * HEIGHT).map(|index| dot(index % WIDTH, index / WIDTH)).collect()))
}

pub fn load(path: &Path) -> anyhow::Result<Dots> {
    let read = || {
        ensure!(fs::metadata(path)?.is_file(), "it is not a file");
        decode(BufReader::new(File::open(path)?))
    };
    read().with_context(|| {
        format!("{} cannot be used", path.file_name().unwrap_or(path.as_os_str()).display())
    })
}

pub fn load_from_drive(file: &Found) -> anyhow::Result<Dots> {
    let read = || decode(file.node.open()?);
    read().with_context(|| format!("{} cannot be used", file.path))
}
