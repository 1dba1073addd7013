//! The test card: every attribute and every character, and the adapter's switches.

use std::time::Duration;

use super::launch::Launch;
use crate::{
    base::{
        colour::Colour,
        cp437::Glyph,
        tune::{Hertz, Tune},
    },
    pc::{
        Pc, PowerOff,
        input::{Input, pad::Button},
        video::{Attribute, EgaColour, Registers, Spot, TopBit},
    },
    ui::{self, Canvas, Hint, Nav, Role},
};

const SAMPLES: [&str; 3] = [
    "┌──┬──┐ ╔══╦══╗ ╒══╤══╕ ╓──╥──╖ ░░░▒▒▒▓▓▓███  Sphinx of black quartz, judge",
    "├──┼──┤ ╠══╬══╣ ╞══╪══╡ ╟──╫──╢ ░░░▒▒▒▓▓▓███  my vow. 0O 1Il| 5S 8B rn m",
    "└──┴──┘ ╚══╩══╝ ╘══╧══╛ ╙──╨──╜ ▀▄▀▄▀▄▌▐▌▐▌▐  ☺☻ ♥♦♣♠ ←↑→↓ ♪♫ ☼ ≈≡∩⌠",
];
const HINTS: [[Hint; 4]; 2] = [
    [
        Hint::new("b", "", "Blink or bright"),
        Hint::new("o", "", "Border"),
        Hint::new("p", "", "Palette registers"),
        Hint::new("s", "", "Snow"),
    ],
    [
        Hint::new("t", "", "440 Hz"),
        Hint::new("v", "", "Volume"),
        Hint::new("F2", "Start", "Settings"),
        Hint::cancel("Exit"),
    ],
];

pub fn start(launch: Launch) -> anyhow::Result<()> {
    launch.machine.run(show)
}

fn show(pc: &mut Pc) -> Result<(), PowerOff> {
    loop {
        let response = ui::ask(pc, &draw)?;
        let registers = pc.registers();
        match response.character() {
            Some('b') => {
                registers.top_bit = if registers.top_bit == TopBit::Blink {
                    TopBit::BrightBackground
                } else {
                    TopBit::Blink
                }
            }
            Some('o') => registers.border = Colour::from_bits((registers.border as u8 + 1) % 16),
            Some('p') => registers.palette = next_palette(registers.palette),
            Some('s') => make_snow(pc)?,
            Some('t') => pc.play(&Tune::beep(Hertz(440), Duration::from_secs(2))),
            Some('v') => ui::toggle_volume(pc),
            Some('Q' | 'q') => return Ok(()),
            _ if response.nav() == Some(Nav::Cancel) => return Ok(()),
            _ if response.input == Input::Button(Button::Start) => ui::machine_settings::run(pc)?,
            _ => {}
        }
    }
}

/// Steps through the 64 colours, sixteen at a time, and then back to the usual ones.
fn next_palette(palette: [EgaColour; 16]) -> [EgaColour; 16] {
    let usual = Registers::default().palette;
    let first = if palette == usual { 0 } else { palette[15].0 + 1 };
    // Black stays, so that the words can still be read.
    let shown = |index: usize| EgaColour(if index == 0 { 0 } else { first + index as u8 });
    if first < 64 { std::array::from_fn(shown) } else { usual }
}

/// Writes the whole screen over with itself for a while, which only a CGA lets anyone see.
fn make_snow(pc: &mut Pc) -> Result<(), PowerOff> {
    const PASSES: usize = 12;
    for spot in (0..PASSES).flat_map(|_| Spot::all()) {
        pc.write(spot, pc.cell(spot))?;
    }
    Ok(())
}

fn draw(canvas: &mut Canvas) {
    for Glyph(byte) in Glyph::all() {
        let (row, column) = (u16::from(byte / 16), u16::from(byte % 16));
        for (x, character) in (3 * column..).zip(['█', ' ', 'A']) {
            canvas.put_raw(x, row, character, Attribute(byte));
        }
        canvas.put_raw(56 + column, row, Glyph(byte).char(), Attribute::NORMAL);
    }
    for (y, sample) in (17..).zip(SAMPLES) {
        canvas.text(1, y, sample, Role::Text);
    }
    let end = canvas.text(1, 21, "Morabis test card", Role::Strong);
    canvas.show_cursor(end + 1, 21);
    canvas.hints(0, 23, &HINTS[0]);
    canvas.hints(0, 24, &HINTS[1]);
}
