//! The monitor's brightness and contrast.

use std::{fmt, str::FromStr};

/// From 0 to 10. In the middle it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knob(u8);

impl Default for Knob {
    fn default() -> Self {
        Self(5)
    }
}

impl Knob {
    pub fn all() -> Vec<Self> {
        (0..=10).map(Self).collect()
    }

    fn steps_up(self) -> f32 {
        f32::from(self.0) - f32::from(Self::default().0)
    }
}

impl fmt::Display for Knob {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Knob {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let step = Self::all().into_iter().find(|step| step.to_string() == text);
        step.ok_or(strum::ParseError::VariantNotFound)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knobs {
    /// Turned up, it lights the black too.
    pub brightness: Knob,
    /// As on IBM's monitors, this sets how far normal text lies below bright.
    pub contrast: Knob,
}

impl Knobs {
    /// For one channel. `full` is the most that the tube gives of it, so a phosphor keeps its hue.
    pub fn applied_to(self, level: u8, full: u8) -> u8 {
        if self == Self::default() {
            return level;
        }
        let brightness = self.brightness.steps_up();
        let (up, down) = (brightness.max(0.0), -brightness.min(0.0));
        let curve = (1.0 + 0.09 * self.contrast.steps_up()) * (1.0 - 0.05 * up);
        let (floor, ceiling) = (0.025 * up, 1.0 - 0.09 * down);
        let [level, full] = [level, full].map(f32::from);
        (full * (floor + (ceiling - floor) * (level / full).powf(curve))).round() as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grays(brightness: Knob, contrast: Knob) -> [u8; 4] {
        [0, 0x55, 0xAA, 0xFF].map(|level| Knobs { brightness, contrast }.applied_to(level, 0xFF))
    }

    #[test]
    fn the_four_grays_stay_apart_however_the_knobs_stand() {
        for brightness in Knob::all() {
            for contrast in Knob::all() {
                let grays = grays(brightness, contrast);
                assert!(grays.is_sorted_by(|darker, lighter| *lighter >= darker + 24), "{grays:?}");
            }
        }
    }

    #[test]
    fn each_step_of_brightness_lifts_gray_and_each_of_contrast_lowers_it() {
        let gray = |brightness, contrast| grays(brightness, contrast)[2];
        assert_eq!(gray(Knob::default(), Knob::default()), 0xAA);
        for steps in Knob::all().windows(2) {
            assert!(gray(steps[0], Knob::default()) < gray(steps[1], Knob::default()));
            assert!(gray(Knob::default(), steps[0]) > gray(Knob::default(), steps[1]));
        }
    }
}
