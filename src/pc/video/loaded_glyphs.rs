//! Glyphs that a program loads over the usual font, as the EGA and the VGA allow.
//!
//! Each borrows the code of a character that is not on the screen, so text is never disturbed.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    adapter::Adapter,
    memory::{CustomGlyph, Video},
};
use crate::base::cp437::Glyph;

/// In a cell of nine dots, the ninth repeats the eighth only for these.
pub const LINE_DRAWING_CODES: RangeInclusive<u8> = 0xC0..=0xDF;
/// ASCII is never borrowed, since the machine's badge may need it at any moment.
const SPARE_CODES: RangeInclusive<u8> = 0x80..=0xFF;

impl Adapter {
    /// The font of the others is in ROM.
    pub fn can_load_glyphs(self) -> bool {
        matches!(self, Self::Ega | Self::Vga)
    }
}

impl Video {
    /// Returns a code for each of `wanted`, or `?` once all are taken. The characters of `text` get
    /// their usual look.
    pub fn load_glyphs(
        &mut self,
        wanted: &[CustomGlyph],
        text: impl Iterator<Item = Glyph>,
        adapter: Adapter,
    ) -> Vec<Glyph> {
        if wanted.is_empty() || !adapter.can_load_glyphs() {
            self.unload_glyphs();
            return wanted.iter().map(|glyph| glyph.stand_in).collect();
        }
        let mut taken = BTreeSet::from_iter(text);
        for code in &taken {
            self.unload(*code);
        }
        taken.extend(wanted.iter().filter_map(|glyph| self.code_of(glyph)));
        let mut codes = Vec::new();
        for glyph in wanted {
            let code = self.code_of(glyph).or_else(|| self.load(glyph, &taken, adapter));
            taken.extend(code);
            codes.push(code.unwrap_or(Glyph(b'?')));
        }
        codes
    }

    /// Brings the usual font back, and leaves stand-ins on the screen.
    pub fn unload_glyphs(&mut self) {
        for cell in &mut self.cells {
            let loaded = self.loaded_glyphs[usize::from(cell.glyph.0)].as_ref();
            cell.glyph = loaded.map_or(cell.glyph, |glyph| glyph.stand_in);
        }
        self.loaded_glyphs.fill(None);
    }

    fn code_of(&self, glyph: &CustomGlyph) -> Option<Glyph> {
        SPARE_CODES.map(Glyph).find(|code| self.loaded_glyph(*code) == Some(glyph))
    }

    fn load(
        &mut self,
        glyph: &CustomGlyph,
        taken: &BTreeSet<Glyph>,
        adapter: Adapter,
    ) -> Option<Glyph> {
        let needs_ninth_dot =
            adapter.cell().width > 8 && glyph.dots.iter().any(|line| line & 1 != 0);
        // A code that still shows would change its look before it is painted over.
        let showing = BTreeSet::from_iter(self.cells.iter().map(|cell| cell.glyph));
        let free = SPARE_CODES.map(Glyph).filter(|code| !taken.contains(code));
        let code = free.min_by_key(|code| {
            (LINE_DRAWING_CODES.contains(&code.0) != needs_ninth_dot, showing.contains(code))
        })?;
        self.unload(code);
        self.loaded_glyphs[usize::from(code.0)] = Some(*glyph);
        Some(code)
    }

    fn unload(&mut self, code: Glyph) {
        if self.loaded_glyphs[usize::from(code.0)].take().is_some() {
            // The stand-in's own code may be borrowed, so a blank is safer.
            for cell in self.cells.iter_mut().filter(|cell| cell.glyph == code) {
                cell.glyph = Glyph::SPACE;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyph(line: u8) -> CustomGlyph {
        CustomGlyph { dots: [line; 16], stand_in: Glyph(b'#'), is_underlined: false }
    }

    fn load(video: &mut Video, wanted: &[CustomGlyph], text: &[Glyph]) -> Vec<Glyph> {
        video.load_glyphs(wanted, text.iter().copied(), Adapter::Vga)
    }

    #[test]
    fn on_the_vga_only_a_glyph_that_reaches_its_right_edge_takes_a_line_drawing_code() {
        let codes = load(&mut Video::default(), &[glyph(0xFE), glyph(0xFF)], &[]);
        assert!(!LINE_DRAWING_CODES.contains(&codes[0].0));
        assert!(LINE_DRAWING_CODES.contains(&codes[1].0));
    }

    #[test]
    fn a_glyph_keeps_its_code_until_text_needs_that() {
        let mut video = Video::default();
        let first = load(&mut video, &[glyph(2)], &[])[0];
        assert_eq!(load(&mut video, &[glyph(4), glyph(2)], &[])[1], first);
        let moved = load(&mut video, &[glyph(2)], &[first])[0];
        assert_eq!((video.loaded_glyph(first), video.loaded_glyph(moved)), (None, Some(&glyph(2))));
    }

    #[test]
    fn a_character_serves_when_the_codes_run_out_or_the_font_is_in_rom() {
        let mut video = Video::default();
        let codes = load(&mut video, &Vec::from_iter((1..=130).map(glyph)), &[]);
        assert_eq!(codes.iter().filter(|code| code.char() == '?').count(), 2);
        for adapter in [Adapter::Cga, Adapter::Mda] {
            video.cells[0].glyph = load(&mut video, &[glyph(2)], &[])[0];
            let codes = video.load_glyphs(&[glyph(2)], std::iter::empty(), adapter);
            assert_eq!([codes[0].char(), video.cells[0].glyph.char()], ['#'; 2]);
        }
    }
}
