//! The PC Screen Font of the Linux console, in versions 1 and 2.

use anyhow::{Context, ensure};

use super::bitmap_font::BitmapFont;
use crate::{base::cp437::Glyph, pc::video::adapter::Size};

const MAGIC_1: [u8; 2] = [0x36, 0x04];
const MAGIC_2: [u8; 4] = [0x72, 0xB5, 0x4A, 0x86];
const LARGEST_SIDE: usize = 64;
const CUT_SHORT: &str = "this PSF font is cut short";

/// The characters that each glyph stands for.
type Table = Vec<String>;

struct Header {
    length: usize,
    glyphs: usize,
    cell: Size,
    /// With no table, the glyphs are in the order of the code page.
    read_table: Option<fn(&[u8], usize) -> Table>,
}

/// `None` if it is no PSF at all.
pub fn read(file: &[u8]) -> Option<anyhow::Result<BitmapFont>> {
    let header = match (file.strip_prefix(&MAGIC_1), file.strip_prefix(&MAGIC_2)) {
        (Some(fields), _) => header_1(fields),
        (_, Some(fields)) => header_2(fields),
        _ => return None,
    };
    Some(header.context(CUT_SHORT).and_then(|header| glyphs(file, header)))
}

fn header_1(fields: &[u8]) -> Option<Header> {
    let [mode, height] = *fields.first_chunk()?;
    Some(Header {
        length: 4,
        glyphs: if mode & 1 == 0 { 256 } else { 512 },
        cell: Size::new(8, height.into()),
        read_table: (mode & 6 != 0).then_some(table_1),
    })
}

fn header_2(fields: &[u8]) -> Option<Header> {
    let words = fields.as_chunks().0.first_chunk()?.map(|word| u32::from_le_bytes(word) as usize);
    let [_version, length, flags, glyphs, _bytes_each, height, width] = words;
    let cell = Size::new(width, height);
    Some(Header { length, glyphs, cell, read_table: (flags & 1 != 0).then_some(table_2) })
}

/// In both tables, an entry's single characters are followed by sequences, which we have no use for.
fn table_1(table: &[u8], glyphs: usize) -> Table {
    let singles = |entry: &[[u8; 2]]| {
        let units = entry.iter().map(|unit| u16::from_le_bytes(*unit));
        units
            .take_while(|unit| *unit != 0xFFFE)
            .filter_map(|unit| char::from_u32(unit.into()))
            .collect()
    };
    table.as_chunks().0.split(|unit| *unit == [0xFF; 2]).take(glyphs).map(singles).collect()
}

fn table_2(table: &[u8], glyphs: usize) -> Table {
    let singles = |entry: &[u8]| entry.utf8_chunks().take(1).map(|chunk| chunk.valid()).collect();
    table.split(|byte| *byte == 0xFF).take(glyphs).map(singles).collect()
}

fn glyphs(
    file: &[u8],
    Header { length, glyphs, cell, read_table }: Header,
) -> anyhow::Result<BitmapFont> {
    let Size { width, height } = cell;
    ensure!(
        [width, height].iter().all(|side| (1..=LARGEST_SIDE).contains(side)),
        "its glyphs are {width}x{height}, and a side may be from 1 to {LARGEST_SIDE}"
    );
    let each = width.div_ceil(8) * height;
    let body = file.get(length..).and_then(|body| body.split_at_checked(glyphs.checked_mul(each)?));
    let (dots, table) = body.context(CUT_SHORT)?;
    let Some(read_table) = read_table else { return Ok(BitmapFont::in_order(cell, dots)) };
    let mut font = BitmapFont::in_order(cell, &[]);
    for (dots, characters) in dots.chunks(each).zip(read_table(table, glyphs)) {
        // A font short of room lets one glyph pass for several, but a game needs them told apart.
        let ours =
            characters.chars().filter(|it| Glyph::of(*it).is_some_and(|own| own.char() == *it));
        if let Some(glyph) = ours.min().and_then(Glyph::of) {
            font.set(glyph, dots);
        }
    }
    Ok(font)
}
