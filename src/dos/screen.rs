//! Writing through ANSI.SYS at the machine's speed, a page at a time if asked, and until a break.

use super::stop::{Outcome, Stop};
use crate::{
    base::{cp437::Glyph, text::printable},
    pc::{
        Pc, PowerOff,
        ansi::{Change, Console},
        clock::{Ticks, XtCycles},
        video::{Attribute, CELLS, COLUMNS, Cell, ROWS, Spot},
    },
    ui::{self, Canvas, Nav, Response},
};

/// Our estimate for a byte's way through DOS, ANSI.SYS and the BIOS.
const EACH_BYTE: XtCycles = XtCycles(8000);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Output {
    #[default]
    Shown,
    Paged,
    Discarded,
}

pub struct Screen<'a, 'host> {
    pub pc: &'a mut Pc<'host>,
    console: Console,
    /// What DOS has written, which comes back after a program or a menu.
    cells: Box<[Cell; CELLS]>,
    output: Output,
    rows_on_this_page: u16,
    busy_since: Ticks,
}

impl<'a, 'host> Screen<'a, 'host> {
    /// It goes on below whatever is there.
    pub fn new(pc: &'a mut Pc<'host>) -> Self {
        let mut cells = Box::new([Cell::BLANK; CELLS]);
        Spot::all().for_each(|spot| cells[spot.index()] = pc.cell(spot));
        let last = Spot::all().filter(|spot| cells[spot.index()] != Cell::BLANK).last();
        let mut console = Console::default();
        console.move_to(0, last.map_or(0, |spot| spot.row + 1));
        Self {
            busy_since: pc.now(),
            pc,
            console,
            cells,
            output: Output::Shown,
            rows_on_this_page: 0,
        }
    }

    /// Returns where it went before.
    pub fn redirect(&mut self, output: Output) -> Output {
        if output != self.output {
            self.rows_on_this_page = 0;
        }
        std::mem::replace(&mut self.output, output)
    }

    /// A line of our own words, or of names and messages. No code in it is obeyed.
    pub fn say(&mut self, text: &str) -> Outcome {
        self.write(&printable(text))?;
        self.write("\n")
    }

    /// Escape sequences and control characters are obeyed.
    pub fn write(&mut self, text: &str) -> Outcome {
        self.check_for_break()?;
        if self.output == Output::Discarded {
            return Ok(());
        }
        for character in text.chars() {
            if self.output == Output::Paged && self.rows_on_this_page >= ROWS - 1 {
                self.wait_for_next_page()?;
            }
            self.pc.work(EACH_BYTE)?;
            self.put(character)?;
        }
        Ok(())
    }

    /// At once, and whatever the redirection.
    pub fn put(&mut self, character: char) -> Result<(), PowerOff> {
        let row = self.console.cursor().row;
        let changes = match Glyph::or_question_mark(character) {
            _ if character.is_ascii() => self.console.feed(character as u8),
            // Such as ♪ and ←, whose bytes are codes too.
            glyph if glyph < Glyph::SPACE => self.console.put(glyph),
            Glyph(byte) => self.console.feed(byte),
        };
        for change in changes {
            self.apply(change)?;
        }
        let cursor = self.console.cursor();
        self.rows_on_this_page =
            self.rows_on_this_page.saturating_add(cursor.row).saturating_sub(row);
        self.pc.registers().cursor = Some(cursor);
        Ok(())
    }

    fn apply(&mut self, change: Change) -> Result<(), PowerOff> {
        if let Change::Scroll(_) = change {
            self.rows_on_this_page = self.rows_on_this_page.saturating_add(1);
        }
        change.apply_to(&mut self.cells);
        self.pc.apply(change)
    }

    /// Scrolls until so many cells are free from the cursor on, and one more.
    pub fn make_room(&mut self, cells: usize) -> Result<(), PowerOff> {
        while self.console.cursor().index() + cells >= CELLS {
            let Spot { column, row } = self.console.cursor();
            self.apply(Change::Scroll(self.console.cell(Glyph::SPACE)))?;
            self.console.move_to(column, row - 1);
        }
        Ok(())
    }

    /// Undoes what would make the prompt unreadable: half a sequence, or ink the colour of its paper.
    pub fn recover(&mut self) -> Result<(), PowerOff> {
        self.console.recover();
        let Attribute(bits) = self.console.cell(Glyph::SPACE).attribute;
        if bits & 0x0F == bits >> 4 & 0x07 { self.reset_colours() } else { Ok(()) }
    }

    pub fn reset_colours(&mut self) -> Result<(), PowerOff> {
        "\x1b[m".chars().try_for_each(|character| self.put(character))
    }

    pub fn finish_row(&mut self) -> Result<(), PowerOff> {
        if self.console.cursor().column > 0 { self.put('\n') } else { Ok(()) }
    }

    pub fn check_for_break(&mut self) -> Outcome {
        if self.pc.take_break(self.busy_since)? { Err(Stop::Break) } else { Ok(()) }
    }

    /// For a disk, which is no faster in a faster machine. Since every loop spends such time, frames
    /// pass and a break arrives even with no throttle.
    pub fn spend(&mut self, span: Ticks) -> Outcome {
        self.pc.delay(span)?;
        self.check_for_break()
    }

    /// Paints what has been written, then `typed` at the cursor, with the caret `caret` cells into it.
    pub fn scene<'s>(&self, typed: &'s [char], caret: usize) -> impl Fn(&mut Canvas) + use<'s> {
        let (cells, start) = (self.cells.clone(), self.console.cursor().index());
        let pen = self.console.cell(Glyph::SPACE).attribute;
        move |canvas| {
            for (Spot { column, row }, cell) in Spot::all().zip(cells.iter()) {
                canvas.put_raw(column, row, cell.glyph.char(), cell.attribute);
            }
            for (Spot { column, row }, character) in Spot::all().skip(start).zip(typed) {
                canvas.put_raw(column, row, *character, pen);
            }
            let caret = (start + caret) as u16;
            canvas.show_cursor(caret % COLUMNS, caret / COLUMNS);
        }
    }

    pub fn repaint(&mut self) -> Result<(), PowerOff> {
        let scene = self.scene(&[], 0);
        ui::show(self.pc, &scene)?;
        self.begin_work();
        Ok(())
    }

    pub fn begin_work(&mut self) {
        self.busy_since = self.pc.now();
    }

    /// The words are gone again afterwards.
    pub fn wait_for_key(&mut self, words: &str) -> Outcome<Response> {
        let words = Vec::from_iter(words.chars());
        self.make_room(words.len())?;
        let scene = self.scene(&words, words.len());
        let response = ui::ask_typing(self.pc, &scene)?;
        self.repaint()?;
        if response.input.is_break() { Err(Stop::Break) } else { Ok(response) }
    }

    fn wait_for_next_page(&mut self) -> Outcome {
        let response = self.wait_for_key("-- More --")?;
        self.rows_on_this_page = 0;
        if response.nav() == Some(Nav::Cancel) { Err(Stop::Break) } else { Ok(()) }
    }
}
