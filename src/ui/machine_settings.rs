//! The machine's set-up screen, in the manner of a BIOS.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{
    Canvas, Hint, Nav, Role, SCREEN, Surface,
    list::{Entry, List},
    wait::{Keys, show_and_read},
};
use crate::{
    base::colour::Colour,
    pc::{
        Pc, PowerOff,
        config::{Config, KeyRepeat, Setting, Start},
        input::key::Code,
        sounds::Sound,
        video::{
            Attribute,
            monitor::{DarkGray, Palette},
        },
    },
};

const HINTS: [Hint; 3] =
    [Hint::new("↑↓", "↑↓", "Select"), Hint::new("←→", "←→", "Change"), Hint::cancel("Back")];

pub fn run(pc: &mut Pc) -> Result<(), PowerOff> {
    let programs = std::mem::take(pc.registers());
    let (mut list, mut trouble) = (List::default(), String::new());
    loop {
        let config = *pc.config();
        list.replace_entries(
            Setting::VARIANTS.iter().map(|setting| entry(*setting, &config)).collect(),
        );
        let scene = |canvas: &mut Canvas| draw(canvas, &list, &trouble);
        let Some(response) = show_and_read(pc, &scene, None, Keys::Rebound, None)? else {
            continue;
        };
        list.follow_mouse(&response);
        list.highlight = response.item.unwrap_or(list.highlight);
        let step = match response.nav() {
            Some(Nav::Cancel) => break,
            None if response.code() == Some(Code::Function(2)) => break,
            Some(Nav::Left | Nav::PageUp) => -1,
            Some(Nav::Right | Nav::PageDown | Nav::Accept) => 1,
            None if response.item.is_some() || response.character() == Some(' ') => 1,
            Some(nav) => {
                list.navigate(nav);
                continue;
            }
            None => continue,
        };
        pc.stop_repeating();
        trouble = match step_setting(pc, Setting::VARIANTS[list.highlight], step) {
            Ok(()) => String::new(),
            Err(error) => format!("Changed for now, but not stored: {error:#}"),
        };
    }
    *pc.registers() = programs;
    Ok(())
}

fn step_setting(pc: &mut Pc, setting: Setting, step: isize) -> anyhow::Result<()> {
    let (choices, current) = (setting.choices(), pc.config().get(setting));
    let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    let next = match setting {
        // A volume knob that wrapped around would go from quietest to loudest.
        Setting::Loudness => {
            pc.play(&Sound::VolumeOn.tune());
            index.saturating_add_signed(step).min(choices.len() - 1)
        }
        _ => (index + choices.len()).wrapping_add_signed(step) % choices.len(),
    };
    pc.change_setting(setting, &choices[next])
}

fn entry(setting: Setting, config: &Config) -> Entry {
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
        Setting::Phosphor => &crate::base::text::capitalised(&config.get(setting)),
        Setting::Snow => on_or_off(config.snow),
        Setting::DiskSound => on_or_off(config.disk_sound),
        Setting::SelfTest => on_or_off(config.self_test),
        Setting::Start if config.start == Start::Dos => "The DOS prompt",
        Setting::Start => "Morabis",
        Setting::Scanlines => on_or_off(config.scanlines),
        Setting::Loudness => &format!("{} of 10", config.loudness),
        Setting::KeyRepeat => match config.key_repeat {
            KeyRepeat::Fast => "Fast, 30 a second",
            KeyRepeat::Slow => "Slow, 11 a second",
            KeyRepeat::Off => "Off",
        },
    };
    Entry::new("", format!("{:.<17} {value}", format!("{} ", describe(setting).0)))
}

/// A setting's name, and its help.
fn describe(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Speed => (
            "Processor",
            "How fast the machine thinks and paints. F9 changes it at any time, for now. Tunes, delays and blinking keep their time at any speed.",
        ),
        Setting::Adapter => (
            "Display adapter",
            "Each has its own letters, refresh rate and habits. The MDA drives a monochrome monitor.",
        ),
        Setting::Palette => (
            "Colour monitor",
            "IBM's 5153 is brighter and warmer. The clone lacks the circuit that turns dark yellow into brown.",
        ),
        Setting::DarkGray => (
            "Colour 8",
            "Some monitors showed dark gray as black. The games stay playable either way.",
        ),
        Setting::Phosphor => {
            ("Phosphor", "The glow of the monochrome monitor. It shows with the MDA only.")
        }
        Setting::Snow => (
            "CGA snow",
            "A CGA flickers when it is written to while it draws. Off waits for the beam, which is slower.",
        ),
        Setting::Scanlines => (
            "Scan lines",
            "Shows the dark gaps between the lines of the tube. Best in a large window, or with the CGA.",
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
        Setting::KeyRepeat => {
            ("Key repeat", "What a held key or a held direction on the pad does.")
        }
    }
}

fn draw(canvas: &mut Canvas, list: &List, trouble: &str) {
    const DIVIDER: u16 = 44;
    let frame = Rect::new(0, 1, SCREEN.width, SCREEN.height - 2);
    canvas.lay(SCREEN, Surface::Dialog);
    canvas.frame(frame, "", Role::Frame);
    canvas.fill(Rect::new(DIVIDER, 2, 1, 13), '│', Role::Frame);
    canvas.fill(Rect::new(1, 15, SCREEN.width - 2, 1), '─', Role::Frame);
    for (x, y, joint) in [(DIVIDER, 1, '╤'), (DIVIDER, 15, '┴'), (0, 15, '╟'), (79, 15, '╢')]
    {
        canvas.put(x, y, joint, Role::Frame);
    }
    list.draw(canvas, Rect::new(2, 3, DIVIDER - 3, 12));
    let (name, help) = describe(Setting::VARIANTS[list.highlight]);
    canvas.text(DIVIDER + 3, 3, name, Role::Key);
    canvas.paragraph(Rect::new(DIVIDER + 3, 5, 30, 8), help, Role::Text);
    for (x, colour) in (8..).step_by(4).zip(Colour::VARIANTS) {
        for (offset, shade) in (0..).zip("███▒".chars()) {
            canvas.put_raw(x + offset, 16, shade, Attribute::new(*colour, Colour::Black));
            canvas.put_raw(x + offset, 17, shade, Attribute::new(*colour, Colour::Black));
        }
    }
    let (note, role) = match trouble {
        "" => (
            "Changes show at once, and are kept in settings.toml in the data folder, where keys \
                and pad buttons can be rebound too.",
            Role::Text,
        ),
        _ => (trouble, Role::Danger),
    };
    canvas.paragraph(Rect::new(8, 19, 66, 4), note, role);
    for y in [0, SCREEN.height - 1] {
        canvas.lay(Rect::new(0, y, SCREEN.width, 1), Surface::Bar);
    }
    canvas.centred(SCREEN, 0, "MORABIS PC  ─  MACHINE SET-UP", Role::Text);
    canvas.hints(1, SCREEN.height - 1, &HINTS);
}
