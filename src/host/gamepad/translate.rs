//! From gilrs's events to the PC's, for pads that it knows well, badly or not at all.

use gilrs::{Axis, EventType, Gamepad, MappingSource, ev::Code};

use crate::{
    base::direction::Direction,
    pc::input::pad::{Button, Control, PadEvent},
};

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// SDL's list does not have the pad, so some or all of its buttons have no names.
    is_unlisted: bool,
    /// The D-pad is an axis, across or down. gilrs then keeps one of its two directions, as a
    /// button whose value rests at 0.5.
    has_axis_across: bool,
    has_axis_down: bool,
}

impl Layout {
    pub fn of(pad: Gamepad) -> Self {
        use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
        let is_unlisted = pad.mapping_source() != MappingSource::SdlMappings;
        let has = |button| pad.button_code(button).is_some();
        Self {
            is_unlisted,
            has_axis_across: !is_unlisted && has(DPadLeft) != has(DPadRight),
            has_axis_down: !is_unlisted && has(DPadUp) != has(DPadDown),
        }
    }

    /// The direction at the low end of the axis, if `button` is really one.
    fn axis_of(self, button: gilrs::Button) -> Option<Direction> {
        match named(button)? {
            Control::Arrow(Direction::West | Direction::East) if self.has_axis_across => {
                Some(Direction::West)
            }
            Control::Arrow(Direction::North | Direction::South) if self.has_axis_down => {
                Some(Direction::North)
            }
            _ => None,
        }
    }

    fn control(self, button: gilrs::Button, code: Code) -> Option<Control> {
        let numbered = || number(code.into_u32()).filter(|_| self.is_unlisted);
        named(button)
            .or_else(|| numbered().map(Control::Numbered))
            .filter(|_| self.axis_of(button).is_none())
    }
}

/// An axis tells of both its ends each time, whether or not they have changed.
pub fn translate(event: EventType, layout: Layout) -> Vec<PadEvent> {
    Vec::from_iter(match event {
        EventType::ButtonChanged(button, value, _) => {
            return layout.axis_of(button).map_or(Vec::new(), |low| ends_of_axis(low, value));
        }
        EventType::ButtonPressed(button, code) => {
            layout.control(button, code).map(PadEvent::Pressed)
        }
        EventType::ButtonReleased(button, code) => {
            layout.control(button, code).map(PadEvent::Released)
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => Some(PadEvent::StickX(value)),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => Some(PadEvent::StickY(value)),
        EventType::Disconnected => Some(PadEvent::Unplugged),
        _ => None,
    })
}

fn ends_of_axis(low: Direction, value: f32) -> Vec<PadEvent> {
    let (low, high) = (Control::Arrow(low), Control::Arrow(low.opposite()));
    match value {
        ..0.25 => vec![PadEvent::Released(high), PadEvent::Pressed(low)],
        0.75.. => vec![PadEvent::Released(low), PadEvent::Pressed(high)],
        _ => vec![PadEvent::Released(low), PadEvent::Released(high)],
    }
}

/// A button's place on its pad, from 1. Each system has its own codes: a kind, and then an index.
fn number(code: u32) -> Option<u8> {
    let index = code & 0xFFFF;
    let number = match (std::env::consts::OS, code >> 16, index) {
        ("windows", 0, _) => index + 1,
        ("macos", 9, _) => index,
        ("windows" | "macos", ..) => return None,
        // From linux/input-event-codes.h: BTN_MISC, BTN_JOYSTICK, BTN_GAMEPAD, BTN_TRIGGER_HAPPY.
        (_, 1, 0x100..0x110 | 0x120..0x140) => index % 16 + 1,
        (_, 1, 0x2C0..0x2E8) => index - 0x2C0 + 17,
        _ => return None,
    };
    number.try_into().ok()
}

fn named(button: gilrs::Button) -> Option<Control> {
    Some(match button {
        gilrs::Button::DPadUp => Control::Arrow(Direction::North),
        gilrs::Button::DPadDown => Control::Arrow(Direction::South),
        gilrs::Button::DPadLeft => Control::Arrow(Direction::West),
        gilrs::Button::DPadRight => Control::Arrow(Direction::East),
        gilrs::Button::South => Control::Button(Button::South),
        gilrs::Button::East => Control::Button(Button::East),
        gilrs::Button::West => Control::Button(Button::West),
        gilrs::Button::North => Control::Button(Button::North),
        gilrs::Button::LeftTrigger => Control::Button(Button::Lb),
        gilrs::Button::RightTrigger => Control::Button(Button::Rb),
        gilrs::Button::Select => Control::Button(Button::Select),
        gilrs::Button::Start => Control::Button(Button::Start),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{PadEvent::*, *};

    /// What gilrs sends when `button` goes down.
    fn press(button: gilrs::Button, layout: Layout) -> Vec<PadEvent> {
        let code = button.to_nec().unwrap();
        [EventType::ButtonPressed(button, code), EventType::ButtonChanged(button, 1.0, code)]
            .into_iter()
            .flat_map(|event| translate(event, layout))
            .collect()
    }

    #[test]
    fn a_press_counts_once_and_an_unplugged_pad_lets_go() {
        let south = Control::Button(Button::South);
        assert_eq!(press(gilrs::Button::South, Layout::default()), [Pressed(south)]);
        assert_eq!(translate(EventType::Disconnected, Layout::default()), [Unplugged]);
    }

    #[test]
    fn a_d_pad_that_is_an_axis_has_two_ends_and_a_middle() {
        let layout = Layout { has_axis_down: true, ..Layout::default() };
        let [up, down] = [Direction::North, Direction::South].map(Control::Arrow);
        let button = gilrs::Button::DPadDown;
        let at = |value| {
            translate(EventType::ButtonChanged(button, value, button.to_nec().unwrap()), layout)
        };
        assert_eq!(press(button, layout), [Released(up), Pressed(down)]);
        assert_eq!(at(0.0), [Released(down), Pressed(up)]);
        assert_eq!(at(0.5), [Released(up), Released(down)]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_button_that_we_have_no_name_for_has_a_number_only_on_an_unlisted_pad() {
        let unlisted = Layout { is_unlisted: true, ..Layout::default() };
        assert_eq!(press(gilrs::Button::C, unlisted), [Pressed(Control::Numbered(3))]);
        assert_eq!(press(gilrs::Button::C, Layout::default()), []);
    }
}
