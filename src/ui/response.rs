//! Input as widgets understand it, whichever device it came from.

use crate::{
    base::direction::Direction,
    pc::input::{Input, Mouse, key::Code, pad::Button},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Response {
    pub input: Input,
    /// What was clicked, if the scene marked it.
    pub item: Option<usize>,
    pub pointing: Option<Pointing>,
}

/// What the mouse asks of a list or a page, short of a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    AtRow(usize),
    /// The first row that is to be in view.
    ScrollsTo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Next,
    Previous,
    Accept,
    Cancel,
    Help,
}

impl Response {
    pub(super) fn of(input: Input) -> Self {
        Self { input, item: None, pointing: None }
    }

    /// A key pressed without Ctrl or Alt.
    pub fn code(&self) -> Option<Code> {
        if let Input::Key(key) = self.input { key.plain() } else { None }
    }

    pub fn character(&self) -> Option<char> {
        if let Code::Char(character) = self.code()? { Some(character) } else { None }
    }

    /// In either case, so that Caps Lock makes no difference.
    pub fn is_letter(&self, letter: char) -> bool {
        self.character().is_some_and(|typed| typed.eq_ignore_ascii_case(&letter))
    }

    pub fn direction(&self) -> Option<Direction> {
        if let Input::Steer(way) = self.input { Some(way) } else { self.code()?.direction() }
    }

    pub fn asks_for_help(&self) -> bool {
        self.nav() == Some(Nav::Help) || self.input == Input::Button(Button::North)
    }

    pub fn nav(&self) -> Option<Nav> {
        Some(match self.input {
            Input::Key(key) => match key.plain()?.navigation() {
                Code::Up => Nav::Up,
                Code::Down => Nav::Down,
                Code::Left => Nav::Left,
                Code::Right => Nav::Right,
                Code::Home => Nav::Home,
                Code::End => Nav::End,
                Code::PgUp => Nav::PageUp,
                Code::PgDn => Nav::PageDown,
                Code::Tab if key.modifiers.shift => Nav::Previous,
                Code::Tab => Nav::Next,
                Code::Enter => Nav::Accept,
                Code::Esc => Nav::Cancel,
                Code::Function(1) => Nav::Help,
                _ => return None,
            },
            Input::Steer(Direction::North) | Input::Mouse(Mouse::WheelUp, _) => Nav::Up,
            Input::Steer(Direction::South) | Input::Mouse(Mouse::WheelDown, _) => Nav::Down,
            Input::Steer(Direction::West) => Nav::Left,
            Input::Steer(Direction::East) => Nav::Right,
            Input::Button(Button::Rb) => Nav::Next,
            Input::Button(Button::South) => Nav::Accept,
            Input::Button(Button::East) | Input::Mouse(Mouse::RightClick, _) => Nav::Cancel,
            _ => return None,
        })
    }
}

impl Nav {
    /// Where this takes a position that runs from 0 to `last`.
    pub fn moved(self, position: usize, last: usize, page: usize) -> usize {
        match self {
            Self::Up | Self::Previous => position.saturating_sub(1),
            Self::Down | Self::Next => position + 1,
            Self::PageUp => position.saturating_sub(page),
            Self::PageDown => position + page,
            Self::Home => 0,
            Self::End => last,
            _ => position,
        }
        .min(last)
    }
}
