//! From a composed ratatui buffer into text memory.

use ratatui::{buffer, style::Color};

use super::canvas::{Canvas, Scene};
use crate::{
    base::cp437::Glyph,
    pc::{
        Pc, PowerOff,
        video::{Attribute, Cell, CustomGlyph, Spot},
    },
};

/// In the buffer, a canvas's custom glyphs are characters of Unicode's private area, from this one.
const FIRST_CUSTOM: u32 = 0xE000;

impl Canvas {
    /// The scan lines of a cell, on an adapter that can load glyphs.
    pub fn custom_glyph_height(&self) -> Option<usize> {
        let adapter = self.config().adapter;
        adapter.can_load_glyphs().then(|| adapter.cell().height)
    }

    /// It stays loaded for as long as the scene draws it.
    pub fn put_custom(&mut self, x: u16, y: u16, glyph: CustomGlyph, attribute: Attribute) {
        let known = self.custom_glyphs.iter().position(|known| *known == glyph);
        let index = known.unwrap_or_else(|| {
            self.custom_glyphs.push(glyph);
            self.custom_glyphs.len() - 1
        });
        self.put_raw(x, y, ' ', attribute);
        let private = char::from_u32(FIRST_CUSTOM + index as u32);
        if let Some((cell, private)) = self.buffer.cell_mut((x, y)).zip(private) {
            cell.set_char(private);
        }
    }
}

fn character_of(cell: &buffer::Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

pub fn show(pc: &mut Pc, scene: Scene) -> Result<(), PowerOff> {
    paint(pc, scene).map(drop)
}

/// Writes only the cells that differ, since each write costs the machine time.
pub(super) fn paint(pc: &mut Pc, scene: Scene) -> Result<Canvas, PowerOff> {
    let mut canvas = Canvas::new(pc);
    scene(&mut canvas);
    canvas.light_what_is_pointed_at();
    let nibble = |colour: Color| if let Color::Indexed(bits) = colour { bits } else { 0 };
    let text = canvas.buffer.content.iter().filter_map(|cell| Glyph::of(character_of(cell)));
    let codes = pc.load_glyphs(&canvas.custom_glyphs, text);
    for (spot, composed) in Spot::all().zip(&canvas.buffer.content) {
        let character = character_of(composed);
        let index = u32::from(character).checked_sub(FIRST_CUSTOM);
        let custom = index.and_then(|index| codes.get(index as usize).copied());
        let cell = Cell {
            glyph: custom.unwrap_or_else(|| Glyph::or_question_mark(character)),
            attribute: Attribute(nibble(composed.bg) << 4 | nibble(composed.fg)),
        };
        if pc.cell(spot) != cell {
            pc.write(spot, cell)?;
        }
    }
    pc.registers().cursor = canvas.cursor;
    Ok(canvas)
}
