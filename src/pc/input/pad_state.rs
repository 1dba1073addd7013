//! Reads a gamepad as eight directions and eight buttons.

use super::{
    keyboard::Typematic,
    pad::{Button, Control, PadEvent},
    reading::Input,
};
use crate::{base::direction::Direction, pc::clock::Ticks};

/// No thumb presses two D-pad switches at once, so presses this close make one diagonal.
const CHORD: Ticks = Ticks::from_millis(60);
/// The stick engages further out than it lets go, so that it cannot flutter.
const STICK_ENGAGES: f32 = 0.55;
const STICK_LETS_GO: f32 = 0.35;
/// More than a thumb wavers by between two reports.
const STICK_FALLS_BACK: f32 = 0.25;

/// A push whose direction is not settled yet.
struct Chord {
    until: Ticks,
    parts: Vec<Direction>,
}

#[derive(Default)]
pub struct PadState {
    arrows: Vec<Direction>,
    axes: (f32, f32),
    stick: Option<Direction>,
    diagonals_only: bool,
    chord: Option<Chord>,
    pub repeat: Typematic,
}

impl PadState {
    pub fn handle(&mut self, event: PadEvent, now: Ticks) -> Vec<Input> {
        let mut inputs = Vec::new();
        match event {
            PadEvent::Pressed(Control::Arrow(way)) => {
                if self.chord.as_ref().is_some_and(|chord| !chord.parts.iter().all(crosses(way))) {
                    inputs.extend(self.settle(now));
                }
                self.arrows.push(way);
                self.open_chord(now).parts.push(way);
            }
            PadEvent::Released(Control::Arrow(way)) => self.arrows.retain(|held| *held != way),
            PadEvent::Pressed(Control::Button(Button::Lb)) => self.diagonals_only = true,
            PadEvent::Released(Control::Button(Button::Lb)) => {
                inputs.extend(self.settle(now));
                self.diagonals_only = false;
            }
            PadEvent::Pressed(Control::Button(button)) => {
                inputs.extend(self.settle(now));
                inputs.push(Input::Button(button));
            }
            PadEvent::Pressed(Control::Numbered(_)) | PadEvent::Released(_) => {}
            PadEvent::StickX(x) => self.move_stick((x, self.axes.1), now),
            PadEvent::StickY(y) => self.move_stick((self.axes.0, y), now),
            PadEvent::Unplugged => *self = Self::default(),
        }
        self.update_repeat(now);
        inputs
    }

    /// Call once a frame, after that frame's events.
    pub fn tick(&mut self, now: Ticks) -> Option<Input> {
        self.chord.as_ref().filter(|chord| chord.until <= now)?;
        self.settle(now)
    }

    pub fn is_settling(&self) -> bool {
        self.chord.is_some()
    }

    fn open_chord(&mut self, now: Ticks) -> &mut Chord {
        self.repeat.stop();
        self.chord.get_or_insert(Chord { until: now + CHORD, parts: Vec::new() })
    }

    fn move_stick(&mut self, (x, y): (f32, f32), now: Ticks) {
        /// tan 22.5°, which cuts the circle into eight equal slices.
        const SLICE: f32 = 0.414;
        // Many a D-pad poses as a stick, and lets go of a diagonal one axis at a time.
        let is_letting_go = self.axes.0.hypot(self.axes.1) - x.hypot(y) > STICK_FALLS_BACK;
        self.axes = (x, y);
        let reach = if self.stick.is_some() { STICK_LETS_GO } else { STICK_ENGAGES };
        let sign = |axis: f32, other: f32| {
            axis.signum() as i16 * i16::from(axis.abs() > other.abs() * SLICE)
        };
        let way = Direction::of_offset(sign(x, y), -sign(y, x)).filter(|_| x.hypot(y) >= reach);
        if self.stick.is_none() && way.is_some() {
            self.open_chord(now);
        }
        if let (Some(chord), Some(way)) = (&mut self.chord, way.filter(|_| !is_letting_go)) {
            chord.parts = vec![way];
        }
        self.stick = way;
    }

    fn steer(&self, also: &[Direction]) -> Option<Input> {
        let ways = self.arrows.iter().chain(&self.stick).chain(also).map(|way| way.offset());
        let (x, y) = ways.fold((0, 0), |sum, offset| (sum.0 + offset.0, sum.1 + offset.1));
        let way = Direction::of_offset(x, y)?;
        (way.is_diagonal() || !self.diagonals_only).then_some(Input::Steer(way))
    }

    fn settle(&mut self, now: Ticks) -> Option<Input> {
        let parts = self.chord.take()?.parts;
        if let Some(held) = self.steer(&[]) {
            self.repeat.hold(held, now);
        }
        self.steer(&parts)
    }

    /// A changed direction waits out the repeat delay anew, so an uneven release makes no step.
    fn update_repeat(&mut self, now: Ticks) {
        match (self.repeat.held(), self.steer(&[])) {
            (Some(was), Some(is)) if was != is => self.repeat.hold(is, now),
            (_, None) => self.repeat.stop(),
            _ => {}
        }
    }
}

/// Whether two straight directions make a diagonal.
fn crosses(way: Direction) -> impl Fn(&Direction) -> bool {
    move |other| (way.offset().0 == 0) != (other.offset().0 == 0)
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, PadEvent::*, *};
    use crate::pc::config::KeyRepeat;

    /// What a program reads in one second of these timed events.
    fn steered(events: &[(u64, PadEvent)]) -> Vec<Direction> {
        let mut pad = PadState::default();
        let mut read = Vec::new();
        for ms in 0..1000 {
            let now = Ticks::from_millis(ms);
            for (_, event) in events.iter().filter(|(at, _)| *at == ms) {
                read.extend(pad.handle(*event, now));
            }
            read.extend(pad.tick(now));
            read.extend(pad.repeat.due(now, KeyRepeat::Fast));
        }
        read.into_iter()
            .filter_map(|i| if let Input::Steer(way) = i { Some(way) } else { None })
            .collect()
    }

    fn tap(way: Direction, from: u64, to: u64) -> [(u64, PadEvent); 2] {
        [(from, Pressed(Control::Arrow(way))), (to, Released(Control::Arrow(way)))]
    }

    #[test]
    fn two_presses_close_together_and_released_unevenly_are_one_diagonal() {
        assert_eq!(steered(&[tap(North, 0, 150), tap(West, 40, 330)].concat()), [NorthWest]);
        assert_eq!(steered(&[tap(North, 0, 20), tap(West, 40, 50)].concat()), [NorthWest]);
    }

    #[test]
    fn presses_further_apart_or_opposed_are_two_steps() {
        assert_eq!(steered(&[tap(North, 0, 70), tap(West, 80, 150)].concat()), [North, West]);
        assert_eq!(steered(&[tap(East, 0, 10), tap(West, 20, 30)].concat()), [East, West]);
        assert_eq!(steered(&[tap(East, 0, 10), tap(East, 20, 30)].concat()), [East, East]);
    }

    #[test]
    fn a_held_direction_repeats_until_the_pad_is_unplugged() {
        assert_eq!(steered(&[(0, Pressed(Control::Arrow(East))), (400, Unplugged)]), [East; 4]);
    }

    #[test]
    fn the_left_bumper_allows_only_diagonals() {
        let bumper = [(0, Pressed(Control::Button(Button::Lb)))];
        let events = [bumper.as_slice(), &tap(South, 10, 600), &tap(East, 400, 550)].concat();
        assert_eq!(steered(&events), [SouthEast]);
    }

    #[test]
    fn a_quick_diagonal_on_a_d_pad_that_poses_as_a_stick_stays_one() {
        let tap = [(0, StickX(1.0)), (8, StickY(1.0)), (40, StickX(0.0)), (48, StickY(0.0))];
        assert_eq!(steered(&tap), [NorthEast]);
    }

    #[test]
    fn the_stick_gives_all_eight_directions_and_ignores_a_slight_lean() {
        for way in Direction::ALL {
            let (x, y) = (f32::from(way.offset().0) * 0.7, f32::from(way.offset().1) * -0.7);
            let push = [(0, StickX(x)), (8, StickY(y)), (150, StickX(0.0)), (160, StickY(0.0))];
            assert_eq!(steered(&push), [way]);
        }
        assert_eq!(steered(&[(0, StickX(0.3)), (5, StickY(0.2))]), []);
    }
}
