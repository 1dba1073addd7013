//! From a composed ratatui buffer into text memory.

use ratatui::style::Color;

use super::canvas::{Canvas, Scene};
use crate::{
    base::cp437::Glyph,
    pc::{
        Pc, PowerOff,
        video::{Attribute, Cell, Spot},
    },
};

pub fn show(pc: &mut Pc, scene: Scene) -> Result<(), PowerOff> {
    paint(pc, scene).map(drop)
}

/// Writes only the cells that differ, since each write costs the machine time.
pub(super) fn paint(pc: &mut Pc, scene: Scene) -> Result<Canvas, PowerOff> {
    let mut canvas = Canvas::new(pc);
    scene(&mut canvas);
    canvas.light_what_is_pointed_at();
    let nibble = |colour: Color| if let Color::Indexed(bits) = colour { bits } else { 0 };
    for (spot, composed) in Spot::all().zip(&canvas.buffer.content) {
        let cell = Cell {
            glyph: Glyph::or_question_mark(composed.symbol().chars().next().unwrap_or(' ')),
            attribute: Attribute(nibble(composed.bg) << 4 | nibble(composed.fg)),
        };
        if pc.cell(spot) != cell {
            pc.write(spot, cell)?;
        }
    }
    pc.registers().cursor = canvas.cursor;
    Ok(canvas)
}
