//! From minifb's two streams, keys and characters, to presses.
//!
//! Commands come from characters, so that they follow the layout; navigation and releases come
//! from keys. Systems differ in which of the two arrives first, and in which arrive at all.

use minifb::Key as Physical;

use crate::{
    host::auto_repeat::AutoRepeat,
    pc::{
        clock::Ticks,
        host::{Event, ScanCode},
        input::key::{Code, Key, Modifiers},
    },
};

/// A key that is still held when the focus comes back repeats within this time.
const STILL_HELD: Ticks = Ticks::from_millis(180);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyReport {
    Down(Physical),
    Up(Physical),
    Char(char),
}

#[derive(Default)]
pub struct Keys {
    down: Vec<Physical>,
    /// Keys that were down when the focus left, and how long they are taken to be down still.
    left_down: Vec<Physical>,
    suspect_until: Ticks,
    rhythm: AutoRepeat,
}

impl Keys {
    pub fn lose_focus(&mut self) {
        self.left_down.append(&mut self.down);
    }

    pub fn gain_focus(&mut self, now: Ticks) {
        self.suspect_until = now + STILL_HELD;
        self.rhythm.resume(now);
    }

    pub fn translate(&mut self, reports: &[KeyReport], now: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        let mut rest = reports;
        while let [first, others @ ..] = rest {
            rest = others;
            let event = match (*first, others.first()) {
                (KeyReport::Down(key), Some(&KeyReport::Char(typed)))
                | (KeyReport::Char(typed), Some(&KeyReport::Down(key)))
                    if could_type(key, typed) =>
                {
                    rest = &others[1..];
                    self.press(key, Some(typed), now)
                }
                (KeyReport::Down(key), _) => self.press(key, None, now),
                (KeyReport::Up(key), _) => {
                    self.down.retain(|held| *held != key);
                    self.left_down.retain(|held| *held != key);
                    Some(Event::KeyUp(ScanCode(key as u32)))
                }
                (KeyReport::Char(typed), _) => {
                    self.typed(typed).map(|key| self.rhythm.classify(key, now))
                }
            };
            events.extend(event);
        }
        events
    }

    /// The system's repeats are dropped: the PC makes its own.
    fn press(&mut self, physical: Physical, typed: Option<char>, now: Ticks) -> Option<Event> {
        if self.down.contains(&physical) {
            return None;
        }
        self.down.push(physical);
        if now < self.suspect_until && self.left_down.contains(&physical) {
            return None;
        }
        let modifiers = self.modifiers();
        let key = match (named(physical), typed) {
            (Some(code), _) => Key::new(code, modifiers),
            // On macOS, Option makes a letter a sign such as ƒ, or a dead key.
            (None, _)
                if modifiers.alt
                    && !modifiers.ctrl
                    && !typed.is_some_and(|typed| typed.is_ascii())
                    && letter(physical).is_some() =>
            {
                Key::new(Code::Char(letter(physical)?), modifiers)
            }
            (None, Some(typed)) => self.typed(typed)?,
            // macOS sends no character with Ctrl.
            (None, None) if modifiers.ctrl => Key::new(Code::Char(letter(physical)?), modifiers),
            (None, None) => return None,
        };
        Some(Event::KeyDown(ScanCode(physical as u32), key))
    }

    fn typed(&self, typed: char) -> Option<Key> {
        let modifiers = self.modifiers();
        let character = match typed {
            '\x01'..='\x1A' if modifiers.ctrl => char::from(typed as u8 - 1 + b'a'),
            _ if is_unprintable(typed) => return None,
            _ => typed,
        };
        // Windows reports AltGr as Ctrl, so a sign typed with it must not count as a chord.
        let modifiers = if character.is_alphabetic() { modifiers } else { Modifiers::default() };
        Some(Key::new(Code::Char(character), modifiers))
    }

    fn modifiers(&self) -> Modifiers {
        let either = |left, right| self.down.contains(&left) || self.down.contains(&right);
        Modifiers {
            shift: either(Physical::LeftShift, Physical::RightShift),
            ctrl: either(Physical::LeftCtrl, Physical::RightCtrl),
            alt: either(Physical::LeftAlt, Physical::RightAlt),
        }
    }
}

/// macOS sends arrows and function keys as characters from U+F700 up.
fn is_unprintable(character: char) -> bool {
    character.is_control() || ('\u{F700}'..='\u{F8FF}').contains(&character)
}

fn could_type(physical: Physical, typed: char) -> bool {
    use Physical::*;
    match (named(physical), physical) {
        (Some(Code::Keypad(digit)), _) => typed.to_digit(10) == Some(digit.into()),
        (Some(_), _) => is_unprintable(typed),
        (_, LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt) => false,
        (_, LeftSuper | RightSuper | CapsLock | NumLock) => false,
        _ => true,
    }
}

fn letter(physical: Physical) -> Option<char> {
    ('a'..='z').nth((physical as usize).checked_sub(Physical::A as usize)?)
}

fn named(physical: Physical) -> Option<Code> {
    let after = |first: Physical| physical as u8 - first as u8;
    Some(match physical {
        _ if (Physical::F1..=Physical::F12).contains(&physical) => {
            Code::Function(after(Physical::F1) + 1)
        }
        _ if (Physical::NumPad0..=Physical::NumPad9).contains(&physical) => {
            Code::Keypad(after(Physical::NumPad0))
        }
        Physical::Up => Code::Up,
        Physical::Down => Code::Down,
        Physical::Left => Code::Left,
        Physical::Right => Code::Right,
        Physical::Home => Code::Home,
        Physical::End => Code::End,
        Physical::PageUp => Code::PgUp,
        Physical::PageDown => Code::PgDn,
        Physical::Enter | Physical::NumPadEnter => Code::Enter,
        Physical::Escape => Code::Esc,
        Physical::Tab => Code::Tab,
        Physical::Backspace => Code::Backspace,
        Physical::Delete => Code::Delete,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{KeyReport::*, Physical as P, *};

    fn presses(keys: &mut Keys, reports: &[KeyReport], ms: u64) -> Vec<Key> {
        let events = keys.translate(reports, Ticks::from_millis(ms));
        let pressed = |event| match event {
            Event::KeyDown(_, key) | Event::Typed(key) => Some(key),
            _ => None,
        };
        events.into_iter().filter_map(pressed).collect()
    }

    fn assert_gives(reports: &[KeyReport], names: &str) {
        let expected: Vec<Key> =
            names.split_whitespace().map(|name| name.parse().unwrap()).collect();
        assert_eq!(presses(&mut Keys::default(), reports, 0), expected, "{reports:?}");
    }

    #[test]
    fn every_system_gives_the_same_presses() {
        #[rustfmt::skip]
        let x11_and_windows = [
            Down(P::LeftShift), Down(P::D), Char('D'), Down(P::D), Char('D'), Up(P::D), Up(P::LeftShift),
            Down(P::LeftCtrl), Down(P::S), Char('\x13'), Up(P::S), Up(P::LeftCtrl),
            Down(P::Enter), Char('\r'), Down(P::Up), Down(P::G), Char('g'), Down(P::F12),
        ];
        #[rustfmt::skip]
        let wayland = [
            Down(P::LeftShift), Char('D'), Down(P::D), Up(P::D), Up(P::LeftShift),
            Down(P::LeftCtrl), Char('s'), Down(P::S), Up(P::S), Up(P::LeftCtrl),
            Down(P::Enter), Down(P::Up), Char('g'), Down(P::G), Down(P::F12),
        ];
        #[rustfmt::skip]
        let macos = [
            Down(P::LeftShift), Down(P::D), Char('D'), Down(P::D), Char('D'), Up(P::D), Up(P::LeftShift),
            Down(P::LeftCtrl), Down(P::S), Up(P::S), Up(P::LeftCtrl),
            Down(P::Enter), Down(P::Up), Char('\u{F700}'), Down(P::G), Char('g'), Down(P::F12), Char('\u{F70F}'),
        ];
        for reports in [x11_and_windows.as_slice(), &wayland, &macos] {
            assert_gives(reports, "D ctrl+s enter up g f12");
        }
    }

    #[test]
    fn a_keypad_key_is_one_press_with_num_lock_on_or_off() {
        assert_gives(&[Down(P::NumPad7)], "kp7");
        assert_gives(&[Down(P::NumPad7), Char('7')], "kp7");
        assert_gives(&[Char('7'), Down(P::NumPad7)], "kp7");
        assert_gives(&[Down(P::NumPad7), Char('é')], "kp7 é");
    }

    #[test]
    fn other_layouts_reach_the_commands() {
        assert_gives(&[Down(P::Q), Char('a')], "a");
        assert_gives(&[Down(P::LeftShift), Char('?')], "?");
        assert_gives(&[Down(P::LeftCtrl), Down(P::Q), Char('@')], "@");
        assert_gives(&[Char('п'), Down(P::LeftShift), Char('В')], "g D");
    }

    #[test]
    fn option_and_a_letter_open_a_menu_unless_they_type_a_plain_sign() {
        assert_gives(&[Down(P::LeftAlt), Down(P::F), Char('ƒ'), Down(P::E)], "alt+f alt+e");
        assert_gives(&[Down(P::LeftAlt), Down(P::L), Char('@')], "@");
    }

    #[test]
    fn a_key_held_through_a_change_of_focus_does_nothing_until_pressed_afresh() {
        let right = [Down(P::Right)];
        for (still_held, expected) in [(true, 0), (false, 1)] {
            let mut keys = Keys::default();
            presses(&mut keys, &right, 0);
            keys.lose_focus();
            keys.gain_focus(Ticks::from_millis(2000));
            if still_held {
                assert_eq!(presses(&mut keys, &right, 2030), []);
            }
            assert_eq!(presses(&mut keys, &right, 2500).len(), expected);
        }
    }
}
