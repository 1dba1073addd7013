//! An Xbox 360 pad at /dev/input, which only the game sees.

use std::{fmt::Write, fs, process::Command};

use super::game::Game;

/// An event's type and code, from linux/input-event-codes.h.
#[derive(Clone, Copy)]
pub struct Control(u16, u16);

pub const BUTTON_A: Control = Control(1, 0x130);
pub const STICK_X: Control = Control(3, 0);
pub const STICK_Y: Control = Control(3, 1);
pub const DPAD_X: Control = Control(3, 16);
pub const DPAD_Y: Control = Control(3, 17);

const BUTTONS: [usize; 11] =
    [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E];
/// Each with its least and greatest value.
const AXES: [(usize, i32, i32); 8] = [
    (0, -32768, 32767),
    (1, -32768, 32767),
    (2, 0, 255),
    (3, -32768, 32767),
    (4, -32768, 32767),
    (5, 0, 255),
    (16, -1, 1),
    (17, -1, 1),
];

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
const LEAD_IN_MS: u32 = 1000;

/// The game, with a pad whose controls take these values at these milliseconds.
pub fn play(game: &Game, arguments: &str, events: &[(u32, Control, i32)]) -> Command {
    // umockdev counts time from the first event.
    let mut replay = "E: 0.000000 0000 0000 0\n".to_owned();
    for (ms, Control(kind, code), value) in events {
        let time = f64::from(LEAD_IN_MS + ms) / 1000.0;
        writeln!(replay, "E: {time:.6} {kind:04x} {code:04x} {value}\nE: {time:.6} 0000 0000 0")
            .unwrap();
    }
    fs::write(game.path("pad.udev"), UDEV_ENTRY).unwrap();
    fs::write(game.path("pad.ioctl"), ioctl_replies()).unwrap();
    fs::write(game.path("pad.events"), replay).unwrap();
    let wrapper = [
        "umockdev-run",
        "--device=pad.udev",
        "--ioctl=/dev/input/event90=pad.ioctl",
        "--evemu-events=/dev/input/event90=pad.events",
        "--",
    ];
    // Muted, since umockdev aborts a program that searches /dev for a missing sound card.
    game.command_under(&wrapper, &format!("{arguments} --mute"))
}

fn ioctl_replies() -> String {
    let (usb, vendor, product, version) = (3, 0x45E, 0x28E, 0x114);
    let id = [usb, vendor, product, version].map(u16::to_ne_bytes);
    let mut replies = "@DEV /dev/input/event90\n".to_owned();
    let mut reply = |call: &str, bytes: &[u8]| {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        writeln!(replies, "{call} {hex}").unwrap();
    };
    reply("EVIOCGID 0", id.as_flattened());
    reply("EVIOCGNAME 4", format!("{:\0<128}", "Pad").as_bytes());
    reply("EVIOCGBIT(1) 96", &bitmap::<96>(&BUTTONS));
    reply("EVIOCGBIT(3) 8", &bitmap::<8>(&AXES.map(|axis| axis.0)));
    for (axis, least, greatest) in AXES {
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
