//! Taking a terminal over, and giving it back as it was.

use std::io;

use crossterm::{
    cursor,
    event::{self, KeyboardEnhancementFlags},
    execute, style, terminal,
};

/// A shell may have left the keypad sending application codes, which crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1B>";

/// The kitty protocol tells the keypad from the top row, and Esc from the start of a code. Other
/// terminals ignore the request, but on Windows crossterm refuses to make it.
const ASKS_FOR_KITTY_KEYS: bool = cfg!(unix);

pub fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        event::EnableMouseCapture,
        event::EnableFocusChange,
        style::Print(NUMERIC_KEYPAD)
    )?;
    if ASKS_FOR_KITTY_KEYS {
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS;
        execute!(io::stdout(), event::PushKeyboardEnhancementFlags(flags))?;
    }
    Ok(())
}

/// Errors are ignored: they mean that the terminal is gone, and there is nothing left to restore.
pub fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        if ASKS_FOR_KITTY_KEYS {
            let _ = execute!(io::stdout(), event::PopKeyboardEnhancementFlags);
        }
        let _ = execute!(
            io::stdout(),
            style::ResetColor,
            event::DisableFocusChange,
            event::DisableMouseCapture,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
