use std::io::Write;

use super::*;

const OUR_8X14: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/8x14.ttf"));

#[test]
fn every_glyph_comes_back_from_truetype_exactly_as_drawn() {
    for (height, art) in [
        (8, include_str!("../../../../fonts/8x8.txt")),
        (14, include_str!("../../../../fonts/8x14.txt")),
        (16, include_str!("../../../../fonts/8x16.txt")),
    ] {
        let rows: Vec<_> = art.lines().filter(|line| line.starts_with(['.', '#'])).collect();
        for (code, bitmap) in Typeface::default().bitmaps(height).iter().enumerate() {
            for line in 0..height {
                let drawn = rows[code / 8 * height + line].split(' ').nth(code % 8).unwrap();
                let got = format!("{:08b}", bitmap[line]).replace('0', ".").replace('1', "#");
                assert_eq!(got, drawn, "8x{height}, glyph {code:02X}, line {line}");
            }
        }
    }
}

#[test]
fn no_two_glyphs_look_alike() {
    for height in [8, 14, 16] {
        let distinct = std::collections::BTreeSet::from_iter(Typeface::default().bitmaps(height));
        assert_eq!(distinct.len(), 254, "only 00, 20 and FF are alike, at 8x{height}");
    }
}

#[test]
fn a_players_pixel_font_of_the_cells_size_is_kept_to_the_dot() {
    let players = load(OUR_8X14).unwrap();
    assert_eq!(players.bitmaps(14), Typeface::default().bitmaps(14));
}

#[test]
fn a_damaged_font_is_refused_or_still_gives_every_glyph() {
    let mut rng = crate::base::dice::Rng::new(crate::base::dice::Seed(1), "damage");
    for _ in 0..40 {
        let mut file = OUR_8X14.to_vec();
        for reach in [400, file.len() - 1, file.len() - 1] {
            file[rng.within(0..=reach)] = rng.within(0..=255);
        }
        if let Ok(face) = load(&file) {
            assert_eq!(face.bitmaps(16).len(), 256);
        }
    }
}

fn load(file: &[u8]) -> anyhow::Result<Typeface> {
    Typeface::of_file(Path::new("font"), file)
}

/// Our glyphs upside down, which no mix-up with our own could pass for.
fn upturned(height: usize) -> Vec<Bitmap> {
    let mut bitmaps = Typeface::default().bitmaps(height);
    bitmaps.iter_mut().for_each(|bitmap| bitmap[..height].reverse());
    bitmaps
}

fn dump(bitmaps: &[Bitmap], height: usize) -> Vec<u8> {
    bitmaps.iter().flat_map(|bitmap| &bitmap[..height]).copied().collect()
}

/// The glyphs stand in the opposite order, so that only the table can find them.
fn psf_1(bitmaps: &[Bitmap], height: usize) -> Vec<u8> {
    let backwards = Vec::from_iter(bitmaps.iter().rev().copied());
    let table =
        (0..=255).rev().flat_map(|code| [Glyph(code).char() as u16, 0xFFFE, 0x41, 0x30A, 0xFFFF]);
    let table = Vec::from_iter(table.flat_map(u16::to_le_bytes));
    [vec![0x36, 0x04, 6, height as u8], dump(&backwards, height), table].concat()
}

fn psf_2(width: u32, height: u32, glyphs: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let header =
        [0x864A_B572, 0, 32, 1, glyphs.len() as u32, width.div_ceil(8) * height, height, width];
    let table = glyphs.iter().flat_map(|(characters, _)| characters.bytes().chain([0xFF]));
    let dots = glyphs.iter().flat_map(|glyph| glyph.1.clone());
    header.into_iter().flat_map(u32::to_le_bytes).chain(dots).chain(table).collect()
}

fn gzipped(file: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(file).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_dump_or_a_psf_of_the_cells_size_is_kept_to_the_dot_lines_and_all() {
    for height in [8, 14, 16] {
        let theirs = upturned(height);
        let psf = psf_1(&theirs, height);
        let bare_psf = [vec![0x36, 0x04, 0, height as u8], dump(&theirs, height)].concat();
        for file in [dump(&theirs, height), gzipped(&psf), psf, bare_psf] {
            assert!(load(&file).unwrap().bitmaps(height) == theirs, "8x{height}");
        }
    }
}

#[test]
fn a_bitmap_font_of_another_height_keeps_its_letters_whole_and_takes_our_lines() {
    let strokes = |bitmap: &Bitmap| {
        let mut strokes = Vec::from_iter(bitmap.iter().copied().filter(|line| *line != 0));
        strokes.dedup();
        strokes
    };
    for (from, to) in [(16, 14), (14, 16), (8, 14), (8, 16)] {
        let theirs = upturned(from);
        let shown = load(&dump(&theirs, from)).unwrap().bitmaps(to);
        for letter in (b'A'..=b'Z').chain(b'a'..=b'z').map(usize::from) {
            assert_eq!(
                strokes(&shown[letter]),
                strokes(&theirs[letter]),
                "{from} to {to}, {letter}"
            );
        }
        assert_eq!(shown[0xB0..0xE0], Typeface::default().bitmaps(to)[0xB0..0xE0]);
    }
}

#[test]
fn a_psf_of_twice_the_size_is_halved_and_what_it_lacks_or_fakes_is_ours() {
    let letter = upturned(16)[usize::from(b'R')];
    let doubled =
        |line: u8| (0..16).fold(0u16, |wide, dot| wide << 1 | u16::from(line >> (7 - dot / 2) & 1));
    let large = letter.iter().flat_map(|line| doubled(*line).to_be_bytes().repeat(2)).collect();
    let mut expected = Typeface::default().bitmaps(16);
    expected[usize::from(b'R')] = letter;
    assert!(load(&psf_2(16, 32, &[("☻R", large)])).unwrap().bitmaps(16) == expected);
}

#[test]
fn a_file_that_is_no_font_is_refused_with_the_cause() {
    let psf = psf_1(&upturned(16), 16);
    for (file, cause) in [
        (vec![1; 3000], "nor a PSF, nor a dump"),
        (psf[..1000].to_vec(), "cut short"),
        (gzipped(&psf)[..200].to_vec(), "cannot be unpacked"),
        (gzipped(&vec![0; 33 << 20]), "32 MiB"),
        (psf_2(8, 4000, &[]), "8x4000"),
        (psf_2(8, 8, &[("Я", vec![1; 8])]), "no character of code page 437"),
        (vec![0; 4096], "no character of code page 437"),
    ] {
        let error = format!("{:#}", load(&file).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_psf_is_refused_or_still_gives_every_glyph() {
    let mut rng = crate::base::dice::Rng::new(crate::base::dice::Seed(1), "damage");
    let whole =
        [psf_1(&upturned(8), 8), psf_2(10, 6, &[("A", vec![0x55; 12]), ("é", vec![9; 12])])];
    for round in 0..600 {
        let mut file = whole[round % 2].clone();
        file[rng.within(2..=31)] = rng.within(0..=255);
        file.truncate(rng.within(0..=file.len() * 3));
        if let Ok(face) = load(&file) {
            assert_eq!(face.bitmaps([8, 14, 16][round % 3]).len(), 256);
        }
    }
}
