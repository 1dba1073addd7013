//! What the set-up screen lists, and what it says of each.

use std::path::Path;

use crate::{
    base::text::capitalised,
    pc::{
        config::{Config, KeyRepeat, Setting, Start},
        dial::TOP_STEP,
        video::{
            adapter::Adapter,
            monitor::{DarkGray, Palette},
            tube::with_whole_lines,
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Setting(Setting),
    Font,
    PadButtons,
}

/// New rows go last, since scripts count their way down.
pub const ROWS: [Row; 20] = [
    Row::Setting(Setting::Speed),
    Row::Setting(Setting::Adapter),
    Row::Setting(Setting::Palette),
    Row::Setting(Setting::DarkGray),
    Row::Setting(Setting::Phosphor),
    Row::Setting(Setting::Snow),
    Row::Setting(Setting::Scanlines),
    Row::Setting(Setting::Loudness),
    Row::Setting(Setting::KeyRepeat),
    Row::Setting(Setting::Crt),
    Row::Setting(Setting::Brightness),
    Row::Setting(Setting::Contrast),
    Row::Font,
    Row::Setting(Setting::Fullscreen),
    Row::Setting(Setting::Window),
    Row::Setting(Setting::IntegerScaling),
    Row::Setting(Setting::DiskSound),
    Row::Setting(Setting::SelfTest),
    Row::Setting(Setting::Start),
    Row::PadButtons,
];

impl Row {
    /// Its name, and its help.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Setting(setting) => describe(setting),
            Self::Font => (
                "Font",
                "Ours, or a file that you put in a folder named fonts in the data folder: \
                 TrueType, PSF or a raw dump.",
            ),
            Self::PadButtons => (
                "Pad buttons",
                "For a pad whose buttons are dead or in the wrong places. The machine asks for \
                 each of the eight, and you press it.",
            ),
        }
    }

    /// Whether changing it would change anything, as the rest stand.
    pub fn applies(self, config: &Config) -> bool {
        let Config { adapter, placement, .. } = *config;
        match self {
            Self::Setting(Setting::Palette | Setting::DarkGray) => adapter != Adapter::Mda,
            Self::Setting(Setting::Phosphor) => adapter == Adapter::Mda,
            Self::Setting(Setting::Snow) => adapter == Adapter::Cga,
            Self::Setting(Setting::Window) => !placement.fullscreen,
            Self::Setting(Setting::IntegerScaling) => {
                placement.fullscreen
                    || with_whole_lines(placement.size.0.height, adapter.with_border()).is_some()
            }
            _ => true,
        }
    }

    pub fn value(self, config: &Config, font: Option<&Path>) -> String {
        match self {
            Self::Setting(setting) => value(setting, config),
            Self::Font => font
                .and_then(Path::file_name)
                .map_or("Morabis".into(), |name| name.display().to_string()),
            Self::PadButtons => "Learn them".into(),
        }
    }
}

fn value(setting: Setting, config: &Config) -> String {
    let on_or_off = |is_on: bool| if is_on { "On" } else { "Off" };
    let value = match setting {
        Setting::Speed => config.speed.processor(),
        Setting::Adapter => config.adapter.description(),
        Setting::Palette => match config.palette {
            Palette::Standard => "Standard",
            Palette::Ibm5153 => "IBM 5153",
            Palette::Clone => "Cheap clone",
        },
        Setting::DarkGray if config.dark_gray == DarkGray::Black => "Black",
        Setting::DarkGray => "Dark gray",
        Setting::Phosphor | Setting::Crt => &capitalised(&config.get(setting)),
        Setting::Window | Setting::Position => &config.get(setting),
        Setting::Fullscreen => on_or_off(config.placement.fullscreen),
        Setting::IntegerScaling => on_or_off(config.integer_scaling),
        Setting::Snow => on_or_off(config.snow),
        Setting::DiskSound => on_or_off(config.disk_sound),
        Setting::SelfTest => on_or_off(config.self_test),
        Setting::Start if config.start == Start::Dos => "The DOS prompt",
        Setting::Start => "Morabis",
        Setting::Scanlines => on_or_off(config.scanlines),
        Setting::Loudness | Setting::Brightness | Setting::Contrast => {
            &format!("{} of {TOP_STEP}", config.get(setting))
        }
        Setting::KeyRepeat => match config.key_repeat {
            KeyRepeat::Fast => "Fast, 30 a second",
            KeyRepeat::Slow => "Slow, 11 a second",
            KeyRepeat::Off => "Off",
        },
    };
    value.to_owned()
}

fn describe(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Speed => (
            "Processor",
            "How fast the machine thinks and paints. F9 changes it at any time, for now. Tunes, \
             delays and blinking keep their time at any speed.",
        ),
        Setting::Adapter => (
            "Display adapter",
            "Each has its own letters, refresh rate and habits. The MDA drives a monochrome \
             monitor.",
        ),
        Setting::Palette => (
            "Colour monitor",
            "IBM's 5153 is brighter and warmer. The clone lacks the circuit that turns dark \
             yellow into brown.",
        ),
        Setting::DarkGray => (
            "Colour 8",
            "Some monitors showed dark gray as black. The games stay playable either way.",
        ),
        Setting::Phosphor => (
            "Phosphor",
            "The glow of the monochrome monitor. It shows with the MDA only. Behind glass, green \
             is slow to fade.",
        ),
        Setting::Snow => (
            "CGA snow",
            "A CGA flickers when it is written to while it draws. Off waits for the beam, which \
             is slower.",
        ),
        Setting::Scanlines => (
            "Scan lines",
            "Shows the dark gaps between the lines of the tube. Glass has them anyway, and this \
             deepens them.",
        ),
        Setting::DiskSound => (
            "Disk sound",
            "The hard disk chatters as a game loads, saves or digs. In a game, v silences it too.",
        ),
        Setting::SelfTest => (
            "Self-test",
            "The machine counts its memory and beeps before it starts. Any key cuts that short.",
        ),
        Setting::Start => {
            ("Starts in", "Where the machine goes when it is switched on with nothing else to do.")
        }
        Setting::Loudness => {
            ("Loudness", "The speaker had no knob. This one does. In a game, v silences it.")
        }
        Setting::Crt => (
            "Glass",
            "Soft has scan lines, and a glow round bright dots. Tube is curved too, and catches \
             the light of the room.",
        ),
        Setting::Brightness => {
            ("Brightness", "Of the whole picture. Past 5, the black begins to glow too.")
        }
        Setting::Contrast => ("Contrast", "How far normal text lies below bright text."),
        Setting::Fullscreen => {
            ("Full screen", "F11 or Alt+Enter changes it at any time. The picture keeps its shape.")
        }
        Setting::Window | Setting::Position => {
            ("Window", "Its size in pixels. It can be dragged too, and comes back as it was left.")
        }
        Setting::IntegerScaling => (
            "Integer scaling",
            "Gives each scan line a whole number of pixels, with black round the picture. Most \
             adapters need a window of 960x720 for it, and the VGA 1280x960.",
        ),
        Setting::KeyRepeat => {
            ("Key repeat", "What a held key or a held direction on the pad does.")
        }
    }
}
