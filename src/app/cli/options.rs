//! The options that all commands share.

use std::{ffi::OsStr, path::PathBuf};

use clap::{
    Args,
    builder::{PossibleValue, TypedValueParser},
};

use crate::{
    app::seeds::DungeonRequest,
    dungeon::module::{DungeonSeed, Edition, source::BUILT_IN},
    host::calendar,
    pc::config::{BadValue, Config, Setting},
};

#[derive(Args)]
pub struct Options {
    #[arg(long, global = true, help = format!("{}, a source folder, a compiled file or a zip", BUILT_IN.join(", ")))]
    pub module: Option<PathBuf>,
    /// For a new dungeon, as in B731002; or, with no letter, for a maze or a number
    #[arg(long, global = true)]
    pub seed: Option<DungeonSeed>,
    /// Of mrbs1 or the tutorial, for a new dungeon [default: the newest; 1 for bot, and for a seed with no letter]
    #[arg(long, global = true, value_name = "N")]
    pub edition: Option<Edition>,
    /// Who plays a new dungeon, in a module that has a choice [default: its first]
    #[arg(long, global = true, value_name = "ID")]
    pub hero: Option<String>,
    /// Today's dungeon by the UTC date, the same for everyone, with its own save and scores; death is final
    #[arg(long, global = true)]
    pub daily: bool,
    /// Keep saves, scores and settings here
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The same as /t
    #[arg(long, global = true)]
    pub(super) no_title: bool,
    /// The same as /v
    #[arg(long, short = 'V', global = true)]
    pub(super) version: bool,

    /// Of the processor
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Speed))]
    speed: Option<String>,
    /// The video card
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Adapter))]
    adapter: Option<String>,
    /// The same as --adapter mda
    #[arg(long, global = true, help_heading = "The PC", overrides_with = "adapter")]
    mono: bool,
    /// Of the mono monitor
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Phosphor))]
    phosphor: Option<String>,
    /// Of the colour monitor
    #[arg(long, global = true, help_heading = "The PC", value_parser = ValueOf(Setting::Palette))]
    palette: Option<String>,
    /// How the monitor shows colour 8
    #[arg(long, global = true, help_heading = "The PC", value_name = "SHADE", value_parser = ValueOf(Setting::DarkGray))]
    dark_gray: Option<String>,
    /// Wait for the CGA's retrace, which is slower
    #[arg(long, global = true, help_heading = "The PC")]
    no_snow: bool,
    /// Start with the volume off
    #[arg(long, global = true, help_heading = "The PC")]
    pub mute: bool,

    /// The monitor's glass: soft has scan lines and glow, and tube is curved too
    #[arg(long, global = true, help_heading = "The window", value_name = "GLASS", value_parser = ValueOf(Setting::Crt))]
    crt: Option<String>,
    /// From 0 to 10
    #[arg(long, global = true, help_heading = "The window", value_name = "N", hide_possible_values = true, value_parser = ValueOf(Setting::Brightness))]
    brightness: Option<String>,
    /// From 0 to 10
    #[arg(long, global = true, help_heading = "The window", value_name = "N", hide_possible_values = true, value_parser = ValueOf(Setting::Contrast))]
    contrast: Option<String>,
    /// Give each scan line a whole number of pixels
    #[arg(long, global = true, help_heading = "The window")]
    integer_scaling: bool,
    /// Darken the gaps between lines
    #[arg(long, global = true, help_heading = "The window")]
    scanlines: bool,
    /// As in 1280x960
    #[arg(long, global = true, help_heading = "The window", value_name = "SIZE", value_parser = ValueOf(Setting::Window))]
    window: Option<String>,
    /// Fill the screen; Alt+Enter or F11 changes back
    #[arg(long, global = true, help_heading = "The window")]
    fullscreen: bool,
    /// Draw with this font: TrueType, PSF, or a raw dump of 8x8, 8x14 or 8x16
    #[arg(long, global = true, help_heading = "The window", value_name = "FILE")]
    pub font: Option<PathBuf>,
    /// Play in the terminal instead
    #[arg(long, global = true, help_heading = "The window")]
    pub tty: bool,

    /// Take input from a script, with no window; - is standard input
    #[arg(long, global = true, help_heading = "Scripts", value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Record the speaker during a script
    #[arg(long, global = true, help_heading = "Scripts", value_name = "FILE")]
    pub wav: Option<PathBuf>,
}

impl Options {
    pub fn request(&self) -> DungeonRequest {
        let today = self
            .daily
            .then(|| DungeonSeed { edition: Edition::NEWEST, number: calendar::seed_of_the_day() });
        DungeonRequest::of(today.or(self.seed), self.edition)
    }

    pub fn override_settings(&self, config: &mut Config) -> Result<(), BadValue> {
        let given = [
            (Setting::Speed, self.speed.as_deref()),
            (Setting::Adapter, self.mono.then_some("mda").or(self.adapter.as_deref())),
            (Setting::Phosphor, self.phosphor.as_deref()),
            (Setting::Palette, self.palette.as_deref()),
            (Setting::DarkGray, self.dark_gray.as_deref()),
            (Setting::Snow, self.no_snow.then_some("false")),
            (Setting::Scanlines, self.scanlines.then_some("true")),
            (Setting::Crt, self.crt.as_deref()),
            (Setting::Brightness, self.brightness.as_deref()),
            (Setting::Contrast, self.contrast.as_deref()),
            (Setting::IntegerScaling, self.integer_scaling.then_some("true")),
            (Setting::Fullscreen, self.fullscreen.then_some("true")),
            (Setting::Window, self.window.as_deref()),
        ];
        given.into_iter().try_for_each(|(setting, value)| {
            value.map_or(Ok(()), |value| config.set(setting, value))
        })
    }
}

/// Takes every spelling that the setting does, and offers its plain ones to help and completion.
#[derive(Clone)]
struct ValueOf(Setting);

impl TypedValueParser for ValueOf {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> clap::error::Result<String> {
        let setting = self.0;
        let check =
            move |text: &str| Config::default().set(setting, text).map(|()| text.to_owned());
        check.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = Some(self.0.choices()).filter(|choices| !choices.is_empty())?;
        Some(Box::new(choices.into_iter().map(PossibleValue::new)))
    }
}
