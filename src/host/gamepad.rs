//! Real gamepads, through gilrs.

use gilrs::{Axis, EventType, Gilrs};

use crate::{
    base::direction::Direction,
    pc::{
        host::Event,
        input::pad::{Button, Control, PadEvent},
    },
};

/// All pads act as one, and may come and go. Where the system has no pad support there are none.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    pub fn is_any_connected(&self) -> bool {
        self.0.as_ref().is_some_and(|pads| pads.gamepads().next().is_some())
    }

    pub fn poll(&mut self) -> Vec<Event> {
        let events = std::iter::from_fn(|| self.0.as_mut()?.next_event());
        events.filter_map(|event| translate(event.event)).map(Event::Pad).collect()
    }
}

/// gilrs reports each press twice, once as `ButtonChanged`, which is left out here.
fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(button, _) => PadEvent::Pressed(control(button)?),
        EventType::ButtonReleased(button, _) => PadEvent::Released(control(button)?),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadEvent::StickX(value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadEvent::StickY(value),
        EventType::Disconnected => PadEvent::Unplugged,
        _ => return None,
    })
}

fn control(button: gilrs::Button) -> Option<Control> {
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
    use super::*;

    #[test]
    fn a_press_counts_once_and_an_unplugged_pad_lets_go() {
        let (south, code) = (gilrs::Button::South, gilrs::Button::South.to_nec().unwrap());
        let events = [
            EventType::Connected,
            EventType::ButtonPressed(south, code),
            EventType::ButtonChanged(south, 1.0, code),
            EventType::AxisChanged(Axis::RightStickX, 1.0, code),
            EventType::Disconnected,
        ];
        assert_eq!(
            Vec::from_iter(events.into_iter().filter_map(translate)),
            [PadEvent::Pressed(Control::Button(Button::South)), PadEvent::Unplugged]
        );
    }
}
