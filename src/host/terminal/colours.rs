//! As many of the PC's colours as a terminal can show.

use std::{
    env,
    io::{self, Write},
};

use crate::pc::video::monitor::{CellColours, Palette, Picture, Rgb, VideoSettings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColourDepth {
    TrueColour,
    Indexed256,
    Sixteen,
}

/// The PC's usual sixteen, in a terminal's order, where red is bit 0.
const SIXTEEN: [u32; 16] = [
    0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA, 0x555555,
    0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF,
];

impl ColourDepth {
    pub fn of_this_terminal() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        Self::named_by(&variable("TERM"), &variable("COLORTERM"))
    }

    fn named_by(term: &str, colorterm: &str) -> Self {
        // ssh passes TERM on, and not COLORTERM.
        const TRUE_COLOUR: [&str; 6] =
            ["direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
        match (term, colorterm) {
            ("linux", _) => Self::Sixteen,
            (_, "truecolor" | "24bit") => Self::TrueColour,
            // Windows's consoles set neither.
            ("", _) if cfg!(windows) => Self::TrueColour,
            _ if TRUE_COLOUR.iter().any(|name| term.contains(name)) => Self::TrueColour,
            _ if term.contains("256") => Self::Indexed256,
            _ => Self::Sixteen,
        }
    }

    /// Among sixteen colours, a turned knob or another monitor could only pick the wrong one.
    pub fn adapt(self, picture: Picture) -> Picture {
        let plain = VideoSettings {
            knobs: Default::default(),
            palette: Palette::Standard,
            ..picture.settings
        };
        if self == Self::Sixteen { Picture { settings: plain, ..picture } } else { picture }
    }

    /// Written by hand, as crossterm gives even the first sixteen in the codes of 256 colours.
    pub fn set_pen(self, out: &mut Vec<u8>, colours: CellColours) -> io::Result<()> {
        // The reset also ends the bold with which the Linux console makes a bright colour.
        write!(out, "\x1B[0;{}", if colours.underlined && !colours.hidden { "4;" } else { "" })?;
        match self {
            Self::TrueColour => {
                let [ink, paper] = [colours.foreground, colours.background].map(|rgb| {
                    let [red, green, blue] = rgb.channels();
                    format!("{red};{green};{blue}")
                });
                write!(out, "38;2;{ink};48;2;{paper}m")
            }
            Self::Indexed256 => {
                // The first sixteen are whatever the terminal's theme makes them.
                let (ink, paper) = nearest(colours, (16..=255).map(|at| (at, indexed(at))));
                write!(out, "38;5;{ink};48;5;{paper}m")
            }
            Self::Sixteen => {
                let codes = (30..38).chain(90..98);
                let (ink, paper) =
                    nearest(colours, codes.zip(SIXTEEN.map(|it| Rgb(it).channels())));
                write!(out, "{ink};{}m", paper + 10)
            }
        }
    }
}

/// From 16 there is a cube of six levels a side, and then 24 grays.
fn indexed(index: u8) -> [u8; 3] {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|place| LEVELS[usize::from((index - 16) / place % 6)]),
    }
}

/// The codes of the foreground and the background, which differ if the colours do.
fn nearest(colours: CellColours, palette: impl Iterator<Item = (u8, [u8; 3])> + Clone) -> (u8, u8) {
    let nearest_but = |wanted: Rgb, taken: Option<u8>| {
        let distance = |offered: [u8; 3]| -> u32 {
            let pairs = offered.into_iter().zip(wanted.channels());
            pairs.map(|(offered, wanted)| u32::from(offered.abs_diff(wanted)).pow(2)).sum()
        };
        let free = palette.clone().filter(|(code, _)| Some(*code) != taken);
        free.min_by_key(|(_, offered)| distance(*offered)).map_or(0, |(code, _)| code)
    };
    let paper = nearest_but(colours.background, None);
    let taken = (colours.foreground != colours.background).then_some(paper);
    (nearest_but(colours.foreground, taken), paper)
}

#[cfg(test)]
mod tests {
    use super::{ColourDepth::*, *};

    fn pen(depth: ColourDepth, foreground: u32, background: u32) -> String {
        let (foreground, background) = (Rgb(foreground), Rgb(background));
        let colours = CellColours { foreground, background, underlined: false, hidden: false };
        let mut out = Vec::new();
        depth.set_pen(&mut out, colours).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_terminal_gets_no_more_colours_than_it_claims() {
        for (term, colorterm, depth) in [
            ("xterm-256color", "truecolor", TrueColour),
            ("xterm-kitty", "", TrueColour),
            ("xterm-256color", "", Indexed256),
            ("rxvt-unicode-256color", "rxvt", Indexed256),
            ("xterm", "", Sixteen),
            ("linux", "truecolor", Sixteen),
        ] {
            assert_eq!(ColourDepth::named_by(term, colorterm), depth, "{term}");
        }
    }

    #[test]
    fn yellow_on_blue_is_said_in_each_terminals_own_codes() {
        let said = [TrueColour, Indexed256, Sixteen].map(|depth| pen(depth, 0xFFFF55, 0x0000AA));
        assert_eq!(
            said,
            ["\x1B[0;38;2;255;255;85;48;2;0;0;170m", "\x1B[0;38;5;227;48;5;19m", "\x1B[0;93;44m"]
        );
    }

    #[test]
    fn text_does_not_vanish_into_a_background_of_nearly_its_colour() {
        assert_eq!(pen(Sixteen, 0x046316, 0x08C72C), "\x1B[0;30;42m");
        assert_eq!(pen(Sixteen, 0x08C72C, 0x08C72C), "\x1B[0;32;42m");
    }
}
