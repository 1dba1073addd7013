//! The character generator: any font, made into cells of eight dots.

mod bitmap_font;
mod cell;
mod outline;
mod psf;
#[cfg(test)]
mod tests;

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use flate2::read::GzDecoder;
use fontdue::{Font, FontSettings};

use crate::base::{cp437::Glyph, files::MIB};
use bitmap_font::BitmapFont;
pub use cell::Bitmap;
use cell::must_join;

const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

enum PlayersFont {
    Outlines(Box<Font>),
    Bitmaps(BitmapFont),
}

impl PlayersFont {
    fn read(file: &[u8]) -> anyhow::Result<Self> {
        if let Some(psf) = psf::read(file) {
            return psf.map(Self::Bitmaps);
        }
        match Font::from_bytes(file, FontSettings::default()) {
            Ok(font) => Ok(Self::Outlines(Box::new(font))),
            Err(_) => BitmapFont::of_dump(file).map(Self::Bitmaps).context(
                "it is not a TrueType or OpenType font, nor a PSF, nor a dump of 256 glyphs, \
                 which has 2048, 3584 or 4096 bytes",
            ),
        }
    }

    fn has(&self, glyph: Glyph) -> bool {
        match self {
            Self::Outlines(font) => font.has_glyph(glyph.char()),
            Self::Bitmaps(font) => font.has(glyph),
        }
    }

    /// `None` for each glyph that is left to our own font.
    fn bitmaps(&self, height: usize) -> Vec<Option<Bitmap>> {
        match self {
            Self::Outlines(font) => {
                let fitted = |glyph: Glyph| outline::fitted(font, glyph.char(), height);
                Glyph::all().map(|glyph| fitted(glyph).filter(|_| !must_join(glyph))).collect()
            }
            Self::Bitmaps(font) => font.fitted(height),
        }
    }
}

/// Our own glyphs, and the player's font in front of them if there is one.
#[derive(Default)]
pub struct Typeface {
    players: Option<(PathBuf, PlayersFont)>,
}

impl Typeface {
    /// Packed or unpacked.
    pub const LARGEST_FILE: u64 = 32 * MIB;

    pub fn of_file(path: &Path, file: &[u8]) -> anyhow::Result<Self> {
        // Linux keeps its console fonts packed.
        let font = if file.starts_with(&GZIP_MAGIC) {
            PlayersFont::read(&unpacked(file)?)?
        } else {
            PlayersFont::read(file)?
        };
        ensure!(Glyph::all().any(|glyph| font.has(glyph)), "it has no character of code page 437");
        Ok(Self { players: Some((path.to_owned(), font)) })
    }

    pub fn file(&self) -> Option<&Path> {
        self.players.as_ref().map(|(path, _)| path.as_path())
    }

    /// All 256 glyphs for cells of 8, 14 or 16 lines.
    pub fn bitmaps(&self, height: usize) -> Vec<Bitmap> {
        let file: &[u8] = match height {
            8 => include_bytes!(concat!(env!("OUT_DIR"), "/8x8.ttf")),
            14 => include_bytes!(concat!(env!("OUT_DIR"), "/8x14.ttf")),
            _ => include_bytes!(concat!(env!("OUT_DIR"), "/8x16.ttf")),
        };
        let ours = Font::from_bytes(file, FontSettings::default()).expect("built with the program");
        let players = self.players.as_ref().map(|(_, font)| font.bitmaps(height));
        let bitmap = |glyph: Glyph| {
            (players.as_ref().and_then(|players| players[usize::from(glyph.0)]))
                .unwrap_or_else(|| outline::exact(&ours, glyph.char(), height))
        };
        Glyph::all().map(bitmap).collect()
    }
}

fn unpacked(file: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), Typeface::LARGEST_FILE);
    GzDecoder::new(file)
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .context("it cannot be unpacked")?;
    ensure!(
        bytes.len() as u64 <= limit,
        "it unpacks to more than the limit of {} MiB",
        limit / MIB
    );
    Ok(bytes)
}
