//! From crossterm's keys to the PC's.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers};

use crate::pc::input::key::{Code, Key, Modifiers};

pub fn key(press: KeyEvent) -> Option<Key> {
    let mut modifiers = Modifiers {
        shift: press.modifiers.contains(KeyModifiers::SHIFT),
        ctrl: press.modifiers.contains(KeyModifiers::CONTROL),
        alt: press.modifiers.contains(KeyModifiers::ALT),
    };
    let code = match press.code {
        _ if press.kind == KeyEventKind::Release => return None,
        _ if press.modifiers.contains(KeyModifiers::SUPER) => return None,
        KeyCode::Char(digit @ '0'..='9') if press.state.contains(KeyEventState::KEYPAD) => {
            Code::Keypad(digit as u8 - b'0')
        }
        // What some terminals send for Backspace.
        KeyCode::Char('h') if press.modifiers == KeyModifiers::CONTROL => {
            modifiers.ctrl = false;
            Code::Backspace
        }
        // Windows reports AltGr as Ctrl and Alt.
        KeyCode::Char(sign) if modifiers.ctrl && modifiers.alt && !sign.is_ascii_alphanumeric() => {
            return Some(Code::Char(sign).into());
        }
        KeyCode::Char(character) => Code::Char(character),
        KeyCode::KeypadBegin => Code::Keypad(5),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PgUp,
        KeyCode::PageDown => Code::PgDn,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::BackTab => {
            modifiers.shift = true;
            Code::Tab
        }
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        _ => return None,
    };
    Some(Key::new(code, modifiers))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(character: char, modifiers: KeyModifiers) -> Option<Key> {
        key(KeyEvent::new(KeyCode::Char(character), modifiers))
    }

    #[test]
    fn a_sign_typed_with_altgr_is_that_sign() {
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        for sign in ['@', '\\', '<', 'µ'] {
            assert_eq!(typed(sign, alt_gr), Some(Code::Char(sign).into()));
        }
        assert_eq!(typed('q', alt_gr), "ctrl+alt+q".parse().ok());
    }

    #[test]
    fn a_letter_with_the_command_key_is_not_ours() {
        assert_eq!(typed('s', KeyModifiers::SUPER), None);
    }
}
