//! A line of text to type, with an on-screen keyboard for the pad and the mouse.

use ratatui::layout::Rect;

use crate::{
    base::{cp437::Glyph, text::LONGEST_NAME},
    pc::{
        Pc, PowerOff,
        input::{Device, Input, key::Code, pad::Button},
        video::Attribute,
    },
    ui::{Canvas, Hint, Nav, Response, Role, Scene, prompt::ask_typing},
};

const KEYS: [&str; 4] = [
    "abcdefghijklmnopqrst",
    "uvwxyz0123456789.,!?",
    "ABCDEFGHIJKLMNOPQRST",
    "UVWXYZ'-+:/()*=&% ←√",
];
const KEYS_PER_ROW: usize = 20;
const RUB_OUT: char = '←';
const DONE: char = '√';

pub struct Field {
    text: Vec<char>,
    caret: usize,
    limit: usize,
}

impl Field {
    pub fn new(text: &str, limit: usize) -> Self {
        let text: Vec<char> = text.chars().take(limit).collect();
        Self { caret: text.len(), text, limit }
    }

    pub fn text(&self) -> String {
        String::from_iter(&self.text).trim().to_owned()
    }

    /// With its blanks.
    pub fn characters(&self) -> &[char] {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Rings the bell at a character past the limit or outside the code page.
    pub fn edit(&mut self, pc: &mut Pc, code: Code) {
        match code {
            Code::Keypad(digit) => self.edit(pc, Code::Char(char::from(b'0' + digit))),
            Code::Char(typed) if self.text.len() < self.limit && Glyph::of(typed).is_some() => {
                self.text.insert(self.caret, typed);
                self.caret += 1;
            }
            Code::Char(_) => pc.ring_bell(),
            Code::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.text.remove(self.caret);
            }
            Code::Delete if self.caret < self.text.len() => drop(self.text.remove(self.caret)),
            Code::Left => self.caret = self.caret.saturating_sub(1),
            Code::Right => self.caret = self.text.len().min(self.caret + 1),
            Code::Home => self.caret = 0,
            Code::End => self.caret = self.text.len(),
            _ => {}
        }
    }

    pub fn replace(&mut self, text: &str) {
        *self = Self::new(text, self.limit);
    }

    /// In colours of its own, and with the focus.
    pub fn draw_in(&self, canvas: &mut Canvas, x: u16, y: u16, attribute: Attribute) {
        let cells = self.text.iter().copied().chain(std::iter::repeat(' ')).take(self.limit + 1);
        (x..).zip(cells).for_each(|(x, character)| canvas.put_raw(x, y, character, attribute));
        canvas.show_cursor(x + self.caret as u16, y);
    }

    pub fn draw(&self, canvas: &mut Canvas, x: u16, y: u16, has_focus: bool) {
        canvas.fill(Rect::new(x, y, self.limit as u16 + 1, 1), ' ', Role::Field);
        canvas.text(x, y, &String::from_iter(&self.text), Role::Field);
        if has_focus {
            canvas.show_cursor(x + self.caret as u16, y);
        }
    }
}

/// The index of the highlighted key.
#[derive(Default)]
struct OnScreenKeyboard(usize);

impl OnScreenKeyboard {
    fn keys() -> impl Iterator<Item = char> {
        KEYS.iter().flat_map(|row| row.chars())
    }

    fn draw(&self, canvas: &mut Canvas, x: u16, y: u16) {
        for (index, key) in Self::keys().enumerate() {
            let cap = Rect::new(
                x + (index % KEYS_PER_ROW * 3) as u16,
                y + (index / KEYS_PER_ROW) as u16,
                3,
                1,
            );
            let role = if index == self.0 { Role::Selected } else { Role::Text };
            canvas.text(cap.x, cap.y, &format!(" {} ", if key == ' ' { '_' } else { key }), role);
            canvas.click_pushes(cap, index);
        }
    }

    /// The key that a response stands for.
    fn translate(&mut self, response: &Response) -> Option<Code> {
        self.0 = response.item.unwrap_or(self.0);
        match response.input {
            Input::Steer(way) => {
                let moved = |at: usize, by: i16, size: usize| {
                    (at + size).wrapping_add_signed(by.into()) % size
                };
                let (x, y) = way.offset();
                self.0 = moved(self.0 / KEYS_PER_ROW, y, KEYS.len()) * KEYS_PER_ROW
                    + moved(self.0 % KEYS_PER_ROW, x, KEYS_PER_ROW);
                None
            }
            Input::Button(Button::West) => Some(Code::Backspace),
            Input::Button(Button::North) => Some(Code::Char(' ')),
            Input::Button(Button::Start) => Some(Code::Enter),
            input if input == Input::Button(Button::South) || response.item.is_some() => {
                Self::keys().nth(self.0).map(|key| match key {
                    RUB_OUT => Code::Backspace,
                    DONE => Code::Enter,
                    _ => Code::Char(key),
                })
            }
            _ => response.code(),
        }
    }
}

/// Asks for a name or a note. `None` means Esc.
pub fn ask_text(
    pc: &mut Pc,
    under: Scene,
    title: &str,
    text: &str,
) -> Result<Option<String>, PowerOff> {
    const HINTS: [Hint; 4] = [
        Hint::new("Enter", "Start", "Done"),
        Hint::cancel("Cancel"),
        Hint::new("", "(A)", "Type"),
        Hint::new("", "(X)", "Rub out"),
    ];
    let (mut field, mut keyboard) = (Field::new(text, LONGEST_NAME), OnScreenKeyboard::default());
    loop {
        let response = ask_typing(pc, &|canvas| {
            under(canvas);
            let has_keyboard = canvas.device() != Device::Keyboard;
            let area =
                Canvas::dialog_area(LONGEST_NAME as u16 + 2, if has_keyboard { 8 } else { 3 });
            let inside = canvas.dialog(area, title);
            field.draw(canvas, inside.x, inside.y + 1, true);
            if has_keyboard {
                keyboard.draw(canvas, inside.x + 1, inside.y + 3);
            }
            canvas.footer(area, &HINTS);
        })?;
        match keyboard.translate(&response) {
            _ if response.nav() == Some(Nav::Cancel) => return Ok(None),
            Some(Code::Enter) => return Ok(Some(field.text())),
            Some(code) => field.edit(pc, code),
            None => {}
        }
    }
}
