//! The monitor's brightness and contrast.

use crate::pc::dial::Dial;

/// In the middle it changes nothing.
pub type Knob = Dial<0>;

impl Default for Knob {
    fn default() -> Self {
        Self(5)
    }
}

impl Knob {
    fn steps_up(self) -> f32 {
        f32::from(self.0) - f32::from(Self::default().0)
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
