//! From the host's events to what a program reads.

use std::time::Duration;

use super::Pc;
use crate::{
    base::tune::{Hertz, Tune},
    pc::{
        clock::Ticks,
        host::{Cue, Event, PowerOff, View},
        input::{
            Device, Input, Reading,
            key::{Code, Key},
            last_input::{LastInput, Stroke},
            mouse_state::MouseState,
            pad::{Button, Control, PadEvent},
            pad_state::PadState,
        },
        sounds::Sound,
        video::{Spot, monitor::Picture},
    },
};

const TURBO_KEY: Code = Code::Function(9);
const FULLSCREEN_KEY: Code = Code::Function(11);
const BADGE_TIME: Ticks = Ticks::from_millis(1500);

impl Pc<'_> {
    /// Waits for input as it was pressed, or until `deadline`. See also [`Self::rebound`].
    pub fn read(&mut self, deadline: Option<Ticks>) -> Result<Option<Input>, PowerOff> {
        loop {
            match self.read_with_gestures(deadline)? {
                Some(Reading::Gesture(_)) => {}
                Some(Reading::Input(input)) => return Ok(Some(input)),
                None => return Ok(None),
            }
        }
    }

    pub fn read_with_gestures(
        &mut self,
        deadline: Option<Ticks>,
    ) -> Result<Option<Reading>, PowerOff> {
        loop {
            let (now, rate) = (self.now, self.config.key_repeat);
            let stroke = if self.keyboard.has_unread() { Stroke::Fresh } else { Stroke::Repeat };
            if let Some(input) =
                self.keyboard.read(now, rate).or_else(|| self.pad.repeat.due(now, rate))
            {
                self.device = match input {
                    Input::Button(_) | Input::Steer(_) | Input::Unbound(_) => Device::Pad,
                    Input::Key(_) => Device::Keyboard,
                    Input::Mouse(..) => Device::Mouse,
                };
                self.last_input = Some(LastInput::after(self.last_input, input, now, stroke));
                return Ok(Some(Reading::Input(input)));
            }
            if let Some(gesture) = self.mouse.read(now) {
                return Ok(Some(Reading::Gesture(gesture)));
            }
            if deadline.is_some_and(|deadline| deadline <= now) {
                return Ok(None);
            }
            let limit = self.frame_end().min(deadline.unwrap_or(Ticks(u64::MAX)));
            let cue = if self.pad.is_settling() {
                Cue::NextFrame
            } else {
                self.host.waiting(view!(self)).inspect_err(|_| self.is_off = true)?
            };
            match cue {
                Cue::Events(events) => self.accept(events),
                Cue::IdleUntil(moment) => _ = self.advance_to(moment.clamp(now, limit))?,
                Cue::NextFrame => {
                    let is_settled = self.advance_to(limit)?;
                    if is_settled && !self.keyboard.has_unread() {
                        self.sleep(deadline);
                    }
                }
            }
        }
    }

    /// What the next read would give, if it has come already.
    pub fn peek(&self) -> Option<Input> {
        self.keyboard.peek()
    }

    /// From now until the program ends, Ctrl+C is its own in a terminal too.
    pub fn catch_break(&mut self) {
        self.catches_break = true;
    }

    /// For a command that began at `since`, and reads nothing while it runs.
    pub fn take_break(&mut self, since: Ticks) -> Result<bool, PowerOff> {
        let events = self.host.working(view!(self), since).inspect_err(|_| self.is_off = true)?;
        self.accept(events);
        Ok(self.keyboard.take_break())
    }

    /// Where the mouse has been moved to since its last click.
    pub fn hovering(&self) -> Option<Spot> {
        self.mouse.hovering()
    }

    /// A button that is held now neither drags nor repeats.
    pub fn let_go_of_mouse(&mut self) {
        self.mouse.let_go();
    }

    /// Whether the last input was the second half of a double click, on whichever screens.
    pub fn is_double_click(&self) -> bool {
        self.last_input.is_some_and(|last| last.stroke == Stroke::DoubleClick)
    }

    /// Watches for an answer to the last input, if that was a fresh press of a key or on the pad.
    pub fn expect_answer(&mut self) {
        let is_fresh = self.last_input.is_some_and(|last| last.stroke == Stroke::Fresh);
        self.unanswered =
            (is_fresh && self.device != Device::Mouse).then_some(self.video.registers);
    }

    /// Ticks if nothing has been shown or sounded since [`Self::expect_answer`].
    pub fn answer_if_ignored(&mut self) {
        if self.unanswered.take() == Some(self.video.registers) {
            self.play(&Sound::Ignored.tune());
        }
    }

    /// What an input stands for by the player's settings. Text fields do without this.
    pub fn rebound(&self, input: Input) -> Input {
        self.bindings.apply(input)
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Whatever is held now does nothing more until it is pressed afresh.
    pub fn stop_repeating(&mut self) {
        self.keyboard.stop_repeating();
        self.pad.repeat.stop();
        self.mouse.let_go();
    }

    /// Forgets what was typed ahead, for when the situation has changed under the player.
    pub fn drop_input(&mut self) {
        self.stop_repeating();
        self.keyboard.drop_unread();
    }

    pub(super) fn accept(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::KeyDown(_, key) | Event::Typed(key) if self.is_turbo(Input::Key(key)) => {
                    self.step_speed()
                }
                Event::KeyDown(_, key) if self.fills_the_screen(key) => self.toggle_fullscreen(),
                Event::KeyDown(scan_code, key) => {
                    self.press(Input::Key(key));
                    self.keyboard.stop_repeating();
                    // Held a moment too long, these would race through one menu after another.
                    if !matches!(key.code, Code::Enter | Code::Esc | Code::Function(_)) {
                        self.keyboard.repeat.hold(Input::Key(key), self.now);
                        self.held_key = Some(scan_code);
                    }
                }
                Event::KeyUp(scan_code) if self.held_key == Some(scan_code) => {
                    self.keyboard.repeat.stop();
                }
                Event::KeyUp(_) => {}
                Event::Typed(key) => {
                    self.keyboard.stop_repeating();
                    self.mouse.notice(Input::Key(key));
                    self.keyboard.paste(Input::Key(key));
                }
                Event::Echo => self.keyboard.echo(),
                Event::FocusLost => {
                    self.stop_repeating();
                    self.pad = PadState::default();
                    self.mouse = MouseState::default();
                }
                Event::Pad(event) => self.accept_pad(event),
                Event::Mouse(action, spot) => self.press(Input::Mouse(action, spot)),
                Event::Pointer(spot) => self.mouse.move_to(spot),
                Event::ButtonHeld(spot) => self.mouse.hold(spot, self.now),
                Event::ButtonReleased => self.mouse.let_go(),
                Event::Window(change) => self.follow_window(change),
            }
        }
        if let Some(input) = self.pad.tick(self.now) {
            self.press(input);
        }
        self.video.pointer = self.mouse.pointer();
    }

    fn accept_pad(&mut self, event: PadEvent) {
        let event = match event {
            PadEvent::Pressed(control)
                if self.is_pad_unbound
                    && !matches!(self.bindings.control(control), Control::Arrow(_)) =>
            {
                return self.press(Input::Unbound(control));
            }
            PadEvent::Pressed(control) => PadEvent::Pressed(self.bindings.control(control)),
            PadEvent::Released(control) => PadEvent::Released(self.bindings.control(control)),
            other => other,
        };
        // LB is no input of its own, unless the player has made it a key.
        let bumper = Input::Button(Button::Lb);
        if matches!(event, PadEvent::Pressed(Control::Button(Button::Lb)))
            && self.rebound(bumper) != bumper
        {
            return self.press(bumper);
        }
        for input in self.pad.handle(event, self.now) {
            self.press(input);
        }
    }

    /// It is a button on the case, so it works whatever is running and whether or not that reads.
    fn is_turbo(&self, input: Input) -> bool {
        self.rebound(input) == Input::Key(TURBO_KEY.into())
    }

    /// In a window: Alt+Enter, and F11 unless the player has given it another use.
    fn fills_the_screen(&self, key: Key) -> bool {
        let is_asked = (key.code == Code::Enter && key.modifiers.alt)
            || self.rebound(Input::Key(key)) == Input::Key(FULLSCREEN_KEY.into());
        is_asked && self.host.screen_size().is_some()
    }

    fn step_speed(&mut self) {
        self.config.speed = self.config.speed.next();
        self.video.badge = self.config.speed.processor();
        self.badge_until = self.now + BADGE_TIME;
    }

    fn press(&mut self, input: Input) {
        self.mouse.notice(input);
        if self.is_turbo(input) {
            self.step_speed();
        } else if self.keyboard.press(input).is_err() {
            self.play(&Tune::beep(Hertz(1760), Duration::from_secs(1) / 16));
        }
    }
}
