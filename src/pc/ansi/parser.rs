//! Telling escape sequences from text.
//!
//! A terminal's parser will not do: ANSI.SYS has quoted text in its sequences, and every byte that
//! is not in one is a character.

use std::mem;

const ESCAPE: u8 = 0x1B;
/// Later ones are dropped, so that an endless sequence takes no memory.
const MOST_NUMBERS: usize = 32;

pub enum Token {
    Byte(u8),
    /// A number that is left out is 0, so there is always at least one.
    Sequence {
        numbers: Vec<u16>,
        letter: u8,
    },
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    AfterEscape,
    InSequence,
    InQuotes(u8),
}

#[derive(Default)]
pub struct Parser {
    state: State,
    numbers: Vec<u16>,
    number: u16,
}

impl Parser {
    pub fn feed(&mut self, byte: u8) -> Option<Token> {
        match (self.state, byte) {
            (_, ESCAPE) => *self = Self { state: State::AfterEscape, ..Self::default() },
            (State::AfterEscape, b'[') => self.state = State::InSequence,
            (State::Text | State::AfterEscape, _) => {
                self.state = State::Text;
                return Some(Token::Byte(byte));
            }
            (State::InQuotes(quote), _) if byte == quote => self.state = State::InSequence,
            (State::InQuotes(_), _) | (State::InSequence, b'=' | b'?') => {}
            (State::InSequence, b'"' | b'\'') => self.state = State::InQuotes(byte),
            (State::InSequence, b'0'..=b'9') => {
                self.number = self.number.saturating_mul(10).saturating_add((byte - b'0').into());
            }
            (State::InSequence, b';') => self.end_number(),
            (State::InSequence, letter) => {
                self.end_number();
                return Some(Token::Sequence { numbers: mem::take(self).numbers, letter });
            }
        }
        None
    }

    fn end_number(&mut self) {
        let number = mem::take(&mut self.number);
        if self.numbers.len() < MOST_NUMBERS {
            self.numbers.push(number);
        }
    }
}
