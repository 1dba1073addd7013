//! A pad at /dev/input, which only the game sees.

use std::{
    fmt::Write as _,
    fs::{self, File},
    io::Write as _,
    process::Command,
};

use super::{game::Game, process};

/// An event's type and code, from linux/input-event-codes.h.
#[derive(Clone, Copy)]
pub struct Control(u16, u16);

pub const BUTTON_A: Control = Control(1, 0x130);
pub const STICK_X: Control = Control(3, 0);
pub const STICK_Y: Control = Control(3, 1);
pub const DPAD_X: Control = Control(3, 16);
pub const DPAD_Y: Control = Control(3, 17);

/// As a plain USB joystick numbers them, from 1.
pub const fn button(number: u16) -> Control {
    Control(1, 0x11F + number)
}

pub struct Model {
    /// Bus, vendor, product and version, by which SDL's list knows a pad.
    id: [u16; 4],
    buttons: &'static [usize],
    /// Each with its least and greatest value.
    axes: &'static [(usize, i32, i32)],
}

pub const XBOX_360: Model = Model {
    id: [3, 0x45E, 0x28E, 0x114],
    buttons: &[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E],
    axes: &[
        (0, -32768, 32767),
        (1, -32768, 32767),
        (2, 0, 255),
        (3, -32768, 32767),
        (4, -32768, 32767),
        (5, 0, 255),
        (16, -1, 1),
        (17, -1, 1),
    ],
};

/// The list has its D-pad as `dpleft:-a0,dpright:+a0,dpup:-a1,dpdown:+a1`.
pub const IBUFFALO: Model = Model {
    id: [3, 0x583, 0x2060, 0x110],
    buttons: &[0x120, 0x121, 0x122, 0x123, 0x124, 0x125, 0x126, 0x127],
    axes: &[(0, 0, 255), (1, 0, 255)],
};

pub const UNLISTED: Model = Model { id: [3, 0x1234, 0x5678, 1], ..IBUFFALO };

const UDEV_ENTRY: &str = "\
P: /devices/virtual/input/input90/event90
N: input/event90
E: DEVNAME=/dev/input/event90
E: SUBSYSTEM=input
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
E: MAJOR=13
E: MINOR=154
A: dev=13:154
";

/// So that the game is usually up, and sees events spaced as they are given.
const LEAD_IN_MS: u32 = 3000;

/// The game, with an Xbox pad whose controls take these values at these milliseconds.
pub fn play(game: &Game, arguments: &str, events: &[(u32, Control, i32)]) -> Command {
    // umockdev counts time from the first event.
    let mut replay = "E: 0.000000 0000 0000 0\n".to_owned();
    for (ms, Control(kind, code), value) in events {
        let time = f64::from(LEAD_IN_MS + ms) / 1000.0;
        writeln!(replay, "E: {time:.6} {kind:04x} {code:04x} {value}\nE: {time:.6} 0000 0000 0")
            .unwrap();
    }
    fs::write(game.path("pad.events"), replay).unwrap();
    command(game, arguments, &XBOX_360, &["--evemu-events=/dev/input/event90=pad.events", "--"])
}

/// A pad that a test works as it goes, through a pipe that stands where the device would be.
pub struct LivePad(File);

impl LivePad {
    /// Also returns the game that it is plugged into.
    pub fn plug_in(game: &Game, arguments: &str, model: &Model) -> (Self, Command) {
        const LINK: &str = r#"ln -sf "$PWD/pad.pipe" "$UMOCKDEV_DIR/dev/input/event90"; exec "$@""#;
        let pipe = game.path("pad.pipe");
        process::run(Command::new("mkfifo").arg(&pipe));
        let pad = Self(File::options().read(true).write(true).open(pipe).unwrap());
        (pad, command(game, arguments, model, &["--", "sh", "-c", LINK, "link"]))
    }

    /// All at once, so that a busy machine cannot pull a chord apart.
    pub fn send(&mut self, events: &[(Control, i32)]) {
        const TIME: [u8; 2 * size_of::<usize>()] = [0; _];
        let bytes = events.iter().flat_map(|(Control(kind, code), value)| {
            [&TIME[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
        });
        self.0.write_all(&Vec::from_iter(bytes)).unwrap();
    }
}

fn command(game: &Game, arguments: &str, model: &Model, feeder: &[&str]) -> Command {
    fs::write(game.path("pad.udev"), UDEV_ENTRY).unwrap();
    fs::write(game.path("pad.ioctl"), ioctl_replies(model)).unwrap();
    let umockdev = ["umockdev-run", "--device=pad.udev", "--ioctl=/dev/input/event90=pad.ioctl"];
    // Muted, since umockdev aborts a program that searches /dev for a missing sound card.
    game.command_under(&[&umockdev, feeder].concat(), &format!("{arguments} --mute"))
}

fn ioctl_replies(model: &Model) -> String {
    let id = model.id.map(u16::to_ne_bytes);
    let mut replies = "@DEV /dev/input/event90\n".to_owned();
    let mut reply = |call: &str, bytes: &[u8]| {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        writeln!(replies, "{call} {hex}").unwrap();
    };
    reply("EVIOCGID 0", id.as_flattened());
    reply("EVIOCGNAME 4", format!("{:\0<128}", "Pad").as_bytes());
    reply("EVIOCGBIT(1) 96", &bitmap::<96>(model.buttons));
    reply("EVIOCGBIT(3) 8", &bitmap::<8>(&Vec::from_iter(model.axes.iter().map(|axis| axis.0))));
    for &(axis, least, greatest) in model.axes {
        let limits = [0, least, greatest, 0, 0, 0].map(i32::to_ne_bytes);
        reply(&format!("EVIOCGABS({axis}) 0"), limits.as_flattened());
    }
    replies
}

fn bitmap<const BYTES: usize>(bits: &[usize]) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    bits.iter().for_each(|bit| bytes[bit / 8] |= 1 << (bit % 8));
    bytes
}
