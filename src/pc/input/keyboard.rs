//! The BIOS type-ahead buffer, and key repeat.

use std::collections::VecDeque;

use super::reading::Input;
use crate::pc::{clock::Ticks, config::KeyRepeat};

const BUFFER_KEYS: usize = 15;

/// The buffer was full, and the key is lost.
#[derive(Debug, PartialEq)]
pub struct Overflow;

/// Repeats what is held. A repeat is made only at the moment a program reads, so none ever waits
/// behind an unread key or outlives the release.
#[derive(Default)]
pub struct Typematic {
    held: Option<Held>,
}

struct Held {
    input: Input,
    since: Ticks,
    last_repeat: Option<Ticks>,
}

impl Typematic {
    pub fn hold(&mut self, input: Input, now: Ticks) {
        self.held = Some(Held { input, since: now, last_repeat: None });
    }

    pub fn held(&self) -> Option<Input> {
        self.held.as_ref().map(|held| held.input)
    }

    pub fn stop(&mut self) {
        self.held = None;
    }

    pub fn due(&mut self, now: Ticks, rate: KeyRepeat) -> Option<Input> {
        let (held, (delay, period)) = (self.held.as_mut()?, rate.timing()?);
        let due = held.last_repeat.map_or(held.since + delay, |last| last + period);
        if now < due {
            return None;
        }
        // The beat is kept across frames, but repeats that a slow program missed are gone.
        held.last_repeat = Some(if now - due < period { due } else { now });
        Some(held.input)
    }
}

#[derive(Default)]
pub struct Keyboard {
    unread: VecDeque<Input>,
    pub repeat: Typematic,
    /// The key whose repeats the host reports, where the host cannot see its release.
    echoing: Option<Input>,
    echo_waiting: bool,
}

impl Keyboard {
    pub fn press(&mut self, input: Input) -> Result<(), Overflow> {
        if self.unread.len() >= BUFFER_KEYS {
            // Someone who has pounded on the keys must still be able to break off.
            if !input.is_ctrl_c() {
                return Err(Overflow);
            }
            self.unread.clear();
        }
        self.unread.push_back(input);
        Ok(())
    }

    /// Pasted text and a terminal's keys wait for room instead of being lost.
    pub fn paste(&mut self, input: Input) {
        self.unread.push_back(input);
        self.echoing = Some(input);
    }

    /// The host's own repeat of the last pasted key. It is good until the frame ends.
    pub fn echo(&mut self) {
        self.echo_waiting = self.unread.is_empty();
    }

    pub fn end_frame(&mut self) {
        self.echo_waiting = false;
    }

    /// Whether the next read gives a fresh press, and not a repeat.
    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    pub fn peek(&self) -> Option<Input> {
        self.unread.front().copied()
    }

    pub fn read(&mut self, now: Ticks, rate: KeyRepeat) -> Option<Input> {
        let echo = self.echoing.filter(|_| std::mem::take(&mut self.echo_waiting));
        let echo = echo.filter(|_| rate != KeyRepeat::Off);
        self.unread.pop_front().or(echo).or_else(|| self.repeat.due(now, rate))
    }

    pub fn stop_repeating(&mut self) {
        self.repeat.stop();
        self.echoing = None;
    }

    /// A break takes with it what was typed before it. Otherwise only keys are left to be read.
    pub fn take_break(&mut self) -> bool {
        let found = self.unread.iter().position(|input| input.is_break());
        match found {
            Some(index) => drop(self.unread.drain(..=index)),
            None => self.unread.retain(|input| matches!(input, Input::Key(_))),
        }
        found.is_some()
    }

    pub fn drop_unread(&mut self) {
        self.unread.clear();
    }
}
