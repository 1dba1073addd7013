//! The cursor, and what each byte and sequence does.

use super::{
    change::Change,
    parser::{Parser, Token},
    pen::Pen,
};
use crate::{
    base::cp437::Glyph,
    pc::video::{COLUMNS, Cell, ROWS, Spot},
};

const HOME: Spot = Spot { column: 0, row: 0 };
const TAB_STOP: u16 = 8;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
/// Of the modes that `h` sets and `l` resets. The others are screens that this PC does not have.
const WRAP_MODE: u16 = 7;

pub type Changes = std::iter::Flatten<std::array::IntoIter<Option<Change>, 2>>;

pub struct Console {
    parser: Parser,
    pen: Pen,
    cursor: Spot,
    saved_cursor: Spot,
    wraps: bool,
}

impl Default for Console {
    fn default() -> Self {
        let parser = Parser::default();
        Self { parser, pen: Pen::PLAIN, cursor: HOME, saved_cursor: HOME, wraps: true }
    }
}

impl Console {
    /// The changes must be made in their order.
    pub fn feed(&mut self, byte: u8) -> Changes {
        let changes = match self.parser.feed(byte) {
            Some(Token::Byte(byte @ (BELL | BACKSPACE | b'\t' | b'\n' | b'\r'))) => {
                [self.control(byte), None]
            }
            Some(Token::Byte(byte)) => return self.put(Glyph(byte)),
            Some(Token::Sequence { numbers, letter }) => [self.obey(letter, &numbers), None],
            None => [None, None],
        };
        changes.into_iter().flatten()
    }

    /// Shows even a glyph whose byte would be obeyed.
    pub fn put(&mut self, glyph: Glyph) -> Changes {
        [Some(Change::Put(self.cursor, self.cell(glyph))), self.advance(1)].into_iter().flatten()
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    /// Forgets a sequence that was cut short, and that wrapping was turned off. The colours stay.
    pub fn recover(&mut self) {
        self.parser = Parser::default();
        self.wraps = true;
    }

    fn control(&mut self, byte: u8) -> Option<Change> {
        match byte {
            BELL => return Some(Change::Bell),
            BACKSPACE => self.cursor.column = self.cursor.column.saturating_sub(1),
            b'\t' => return self.advance(TAB_STOP - self.cursor.column % TAB_STOP),
            // With a carriage return, unlike DOS, since files lose theirs on other systems.
            b'\n' => return self.new_line(),
            _ => self.cursor.column = 0,
        }
        None
    }

    fn obey(&mut self, letter: u8, numbers: &[u16]) -> Option<Change> {
        let count = |index: usize| numbers.get(index).map_or(1, |number| (*number).max(1));
        let Spot { column, row } = self.cursor;
        match letter {
            b'A' => self.move_to(column, row.saturating_sub(count(0))),
            b'B' => self.move_to(column, row.saturating_add(count(0))),
            b'C' => self.move_to(column.saturating_add(count(0)), row),
            b'D' => self.move_to(column.saturating_sub(count(0)), row),
            b'H' | b'f' => self.move_to(count(1) - 1, count(0) - 1),
            b's' => self.saved_cursor = self.cursor,
            b'u' => self.cursor = self.saved_cursor,
            b'J' => {
                self.cursor = HOME;
                return Some(Change::FillScreen(self.cell(Glyph::SPACE)));
            }
            b'K' => return Some(Change::FillRow(self.cursor, self.cell(Glyph::SPACE))),
            b'm' => self.pen.set(numbers),
            b'h' | b'l' if numbers == [WRAP_MODE] => self.wraps = letter == b'h',
            // Among these are `p` and `n`, with which a file could type commands.
            _ => {}
        }
        None
    }

    pub fn cell(&self, glyph: Glyph) -> Cell {
        Cell { glyph, attribute: self.pen.attribute() }
    }

    pub fn move_to(&mut self, column: u16, row: u16) {
        self.cursor = Spot { column: column.min(COLUMNS - 1), row: row.min(ROWS - 1) };
    }

    /// The wrap comes as soon as the last column is written, and not with the next character.
    fn advance(&mut self, columns: u16) -> Option<Change> {
        let column = self.cursor.column + columns;
        if column >= COLUMNS && self.wraps {
            return self.new_line();
        }
        self.move_to(column, self.cursor.row);
        None
    }

    fn new_line(&mut self) -> Option<Change> {
        let row = self.cursor.row + 1;
        self.move_to(0, row);
        (row == ROWS).then(|| Change::Scroll(self.cell(Glyph::SPACE)))
    }
}
