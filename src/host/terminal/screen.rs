//! The PC's picture as escape codes, with only what has changed.

use std::io;

use crossterm::{cursor, queue, style, terminal};

use super::colours::ColourDepth;
use crate::{
    base::cp437::Glyph,
    pc::video::{
        CELLS, COLUMNS, ROWS, Spot,
        monitor::{CellColours, Picture, Rgb},
    },
};

/// Round the picture, whatever the terminal's own colours are.
const SURROUND: CellColours = CellColours {
    foreground: Rgb::WHITE,
    background: Rgb::BLACK,
    underlined: false,
    hidden: false,
};

pub struct Screen {
    /// Columns and rows.
    size: (u16, u16),
    depth: ColourDepth,
    /// Empty when the whole terminal has to be drawn again.
    shown: Vec<Option<(Glyph, CellColours)>>,
    cursor: Option<Spot>,
}

impl Screen {
    /// Of the size that the terminal has now, with nothing drawn yet.
    pub fn measure() -> io::Result<Self> {
        let depth = ColourDepth::of_this_terminal();
        Ok(Self { size: terminal::size()?, depth, shown: Vec::new(), cursor: None })
    }

    pub fn is_large_enough(&self) -> bool {
        self.size.0 >= COLUMNS && self.size.1 >= ROWS
    }

    /// Many terminals ignore this. One that obeys reports its new size like any other.
    pub fn request_to_grow(&self) -> Option<terminal::SetSize> {
        let (columns, rows) = self.size;
        (!self.is_large_enough()).then_some(terminal::SetSize(columns.max(COLUMNS), rows.max(ROWS)))
    }

    pub fn spot_at(&self, column: u16, row: u16) -> Option<Spot> {
        let (left, top) = self.corner();
        Spot::new(column.checked_sub(left)?, row.checked_sub(top)?)
    }

    /// Of the picture, which is centred.
    fn corner(&self) -> (u16, u16) {
        (self.size.0.saturating_sub(COLUMNS) / 2, self.size.1.saturating_sub(ROWS) / 2)
    }

    pub fn draw(&mut self, picture: Picture) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        if self.shown.is_empty() {
            self.shown = vec![None; CELLS];
            self.depth.set_pen(&mut out, SURROUND)?;
            queue!(out, cursor::Hide, terminal::Clear(terminal::ClearType::All))?;
            if !self.is_large_enough() {
                self.ask_for_room(&mut out)?;
            }
        }
        if self.is_large_enough() {
            self.draw_changes(&mut out, self.depth.adapt(picture))?;
        }
        Ok(out)
    }

    fn ask_for_room(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let (columns, rows) = self.size;
        let plea = format!(
            "Morabis needs {COLUMNS}x{ROWS}, and this terminal is {columns}x{rows}.\n\
             Make it larger to go on, or press Ctrl+C to save and leave."
        );
        for (row, line) in (0..).zip(textwrap::wrap(&plea, usize::from(columns))) {
            queue!(out, cursor::MoveTo(0, row), style::Print(line))?;
        }
        Ok(())
    }

    fn draw_changes(&mut self, out: &mut Vec<u8>, picture: Picture) -> io::Result<()> {
        let (left, top) = self.corner();
        let move_to = |spot: Spot| cursor::MoveTo(left + spot.column, top + spot.row);
        let (mut pen, mut next) = (None, None);
        for (spot, cell) in picture.cells() {
            let mut colours = picture.cell_colours(cell.attribute);
            colours.underlined |=
                picture.video.loaded_glyph_at(spot).is_some_and(|(_, it)| it.is_underlined);
            if self.shown[spot.index()].replace((cell.glyph, colours))
                == Some((cell.glyph, colours))
            {
                continue;
            }
            if std::mem::replace(&mut next, Spot::new(spot.column + 1, spot.row)) != Some(spot) {
                queue!(out, move_to(spot))?;
            }
            if pen.replace(colours) != Some(colours) {
                self.depth.set_pen(out, colours)?;
            }
            queue!(out, style::Print(if colours.hidden { ' ' } else { cell.glyph.char() }))?;
        }
        let wanted = picture.video.registers.cursor;
        if std::mem::replace(&mut self.cursor, wanted) != wanted || !out.is_empty() {
            match wanted {
                Some(spot) => queue!(out, move_to(spot), cursor::Show)?,
                None => queue!(out, cursor::Hide)?,
            }
        }
        Ok(())
    }
}
