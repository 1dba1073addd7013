//! What the machine is built from and how its knobs are set.

use std::str::FromStr;

use strum::{Display, EnumString, VariantArray};

use super::{
    clock::{Speed, Ticks},
    dial::{Dial, TOP_STEP},
    placement::{Placement, WindowSize},
    video::{
        adapter::Adapter,
        knobs::{Knob, Knobs},
        monitor::{Crt, DarkGray, Look, Palette, Phosphor, VideoSettings},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub speed: Speed,
    pub adapter: Adapter,
    pub palette: Palette,
    pub dark_gray: DarkGray,
    pub phosphor: Phosphor,
    pub snow: bool,
    pub scanlines: bool,
    pub loudness: Loudness,
    pub key_repeat: KeyRepeat,
    pub disk_sound: bool,
    pub self_test: bool,
    pub start: Start,
    pub crt: Crt,
    pub knobs: Knobs,
    pub integer_scaling: bool,
    pub placement: Placement,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            adapter: Adapter::default(),
            palette: Palette::default(),
            dark_gray: DarkGray::default(),
            phosphor: Phosphor::default(),
            snow: true,
            scanlines: false,
            loudness: Dial(6),
            key_repeat: KeyRepeat::Fast,
            disk_sound: true,
            self_test: true,
            start: Start::Morabis,
            crt: Crt::default(),
            knobs: Knobs::default(),
            integer_scaling: false,
            placement: Placement::default(),
        }
    }
}

/// In steps of 3 dB.
pub type Loudness = Dial<1>;

impl Loudness {
    pub fn gain(self) -> f32 {
        std::f32::consts::FRAC_1_SQRT_2.powi((TOP_STEP - self.0).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum KeyRepeat {
    /// The AT keyboard's fastest setting: 30 a second after 250 ms.
    Fast,
    /// The AT keyboard at power-on: 10.9 a second after 500 ms.
    Slow,
    Off,
}

impl KeyRepeat {
    /// The delay before the first repeat, and the period of the rest.
    pub fn timing(self) -> Option<(Ticks, Ticks)> {
        match self {
            Self::Fast => Some((Ticks::from_millis(250), Ticks(Ticks::PER_SECOND / 30))),
            Self::Slow => Some((Ticks::from_millis(500), Ticks(Ticks::PER_SECOND * 10 / 109))),
            Self::Off => None,
        }
    }
}

/// Where `morabis` goes when it is given nothing else to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Start {
    Morabis,
    Dos,
}

/// A field of [`Config`] by name, so that the set-up screen, the settings file and the command
/// line all spell its values alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Setting {
    Speed,
    Adapter,
    Palette,
    DarkGray,
    Phosphor,
    Snow,
    Scanlines,
    Loudness,
    KeyRepeat,
    DiskSound,
    SelfTest,
    Start,
    Crt,
    Brightness,
    Contrast,
    IntegerScaling,
    Fullscreen,
    Window,
    Position,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.rule())]
pub struct BadValue(Setting);

impl Setting {
    fn rule(self) -> String {
        match self {
            Self::Window => format!(
                "a window's size is like 1280x960, from {} to {largest}x{largest}",
                WindowSize(WindowSize::SMALLEST),
                largest = WindowSize::LARGEST_SIDE,
            ),
            Self::Position => "a window's position is like \"200,100\"".to_owned(),
            _ => format!("{self} is one of: {}", self.choices().join(", ")),
        }
    }

    /// Empty where they are too many to list.
    pub fn choices(self) -> Vec<String> {
        fn names(values: &[impl ToString]) -> Vec<String> {
            values.iter().map(ToString::to_string).collect()
        }
        match self {
            Self::Speed => names(Speed::VARIANTS),
            Self::Adapter => names(Adapter::VARIANTS),
            Self::Palette => names(Palette::VARIANTS),
            Self::DarkGray => names(DarkGray::VARIANTS),
            Self::Phosphor => names(Phosphor::VARIANTS),
            Self::Start => names(Start::VARIANTS),
            Self::Snow
            | Self::Scanlines
            | Self::DiskSound
            | Self::SelfTest
            | Self::IntegerScaling
            | Self::Fullscreen => names(&[false, true]),
            Self::Loudness => names(&Loudness::all()),
            Self::KeyRepeat => names(KeyRepeat::VARIANTS),
            Self::Crt => names(Crt::VARIANTS),
            Self::Brightness | Self::Contrast => names(&Knob::all()),
            Self::Window | Self::Position => Vec::new(),
        }
    }
}

impl Config {
    pub fn video(&self) -> VideoSettings {
        let Self { adapter, palette, dark_gray, phosphor, knobs, .. } = *self;
        let Self { crt, scanlines, integer_scaling, .. } = *self;
        let has_afterglow =
            crt != Crt::Off && (adapter, phosphor) == (Adapter::Mda, Phosphor::Green);
        let look = Look { crt, scanlines, integer_scaling, has_afterglow };
        VideoSettings { adapter, palette, dark_gray, phosphor, knobs, look }
    }

    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Speed => self.speed.to_string(),
            Setting::Adapter => self.adapter.to_string(),
            Setting::Palette => self.palette.to_string(),
            Setting::DarkGray => self.dark_gray.to_string(),
            Setting::Phosphor => self.phosphor.to_string(),
            Setting::Snow => self.snow.to_string(),
            Setting::Scanlines => self.scanlines.to_string(),
            Setting::Loudness => self.loudness.to_string(),
            Setting::KeyRepeat => self.key_repeat.to_string(),
            Setting::DiskSound => self.disk_sound.to_string(),
            Setting::SelfTest => self.self_test.to_string(),
            Setting::Start => self.start.to_string(),
            Setting::Crt => self.crt.to_string(),
            Setting::Brightness => self.knobs.brightness.to_string(),
            Setting::Contrast => self.knobs.contrast.to_string(),
            Setting::IntegerScaling => self.integer_scaling.to_string(),
            Setting::Fullscreen => self.placement.fullscreen.to_string(),
            Setting::Window => self.placement.size.to_string(),
            Setting::Position => {
                self.placement.position.map(|at| at.to_string()).unwrap_or_default()
            }
        }
    }

    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), BadValue> {
        fn read<T: FromStr>(field: &mut T, value: &str) -> Option<()> {
            value.trim().to_lowercase().parse().ok().map(|parsed| *field = parsed)
        }
        match setting {
            Setting::Speed => read(&mut self.speed, value),
            Setting::Adapter => read(&mut self.adapter, value),
            Setting::Palette => read(&mut self.palette, value),
            Setting::DarkGray => read(&mut self.dark_gray, value),
            Setting::Phosphor => read(&mut self.phosphor, value),
            Setting::Snow => read(&mut self.snow, value),
            Setting::Scanlines => read(&mut self.scanlines, value),
            Setting::Loudness => read(&mut self.loudness, value),
            Setting::KeyRepeat => read(&mut self.key_repeat, value),
            Setting::DiskSound => read(&mut self.disk_sound, value),
            Setting::SelfTest => read(&mut self.self_test, value),
            Setting::Start => read(&mut self.start, value),
            Setting::Crt => read(&mut self.crt, value),
            Setting::Brightness => read(&mut self.knobs.brightness, value),
            Setting::Contrast => read(&mut self.knobs.contrast, value),
            Setting::IntegerScaling => read(&mut self.integer_scaling, value),
            Setting::Fullscreen => read(&mut self.placement.fullscreen, value),
            Setting::Window => read(&mut self.placement.size, value),
            Setting::Position => value.parse().ok().map(|at| self.placement.position = Some(at)),
        }
        .ok_or(BadValue(setting))
    }
}
