//! What the machine shows of itself at power-on.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::{
    base::{
        colour::Colour,
        tune::{Hertz, Tune},
    },
    pc::{Pc, PowerOff, clock::Ticks, disk_drive::DiskWork},
    ui::{self, Canvas, Role},
};

/// In K.
pub const MEMORY: u32 = 640;
const MEMORY_STEP: usize = 16;
const EACH_STEP: Ticks = Ticks::from_millis(20);
const BEEP: Duration = Duration::from_millis(160);
const MARK: [&str; 3] = ["██▄   ▄██ ▄▄", "██▀█▄█▀██ ▄▄▄▄", "██  ▀  ██ ▄▄▄▄▄▄"];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Counting(u32),
    Passed,
    StartingDos,
}

/// Any input cuts it short, and is left unread. It never waits for any.
pub fn run(pc: &mut Pc) -> Result<(), PowerOff> {
    let counting = (0..=MEMORY).step_by(MEMORY_STEP).map(|counted| (Stage::Counting(counted), 1));
    for (stage, steps) in counting.chain([(Stage::Passed, 15), (Stage::StartingDos, 22)]) {
        show(pc, stage)?;
        match stage {
            Stage::Counting(_) => {}
            Stage::Passed => pc.play(&Tune::beep(Hertz(896), BEEP)),
            Stage::StartingDos => pc.use_disk(DiskWork::Transfer),
        }
        for _ in 0..steps {
            if pc.peek().is_some() {
                return show(pc, Stage::StartingDos);
            }
            pc.delay(EACH_STEP)?;
        }
    }
    Ok(())
}

fn show(pc: &mut Pc, stage: Stage) -> Result<(), PowerOff> {
    let memory = match stage {
        Stage::Counting(counted) => format!("{counted:3} K"),
        _ => format!("{MEMORY} K OK"),
    };
    let rows = [
        ("Processor", pc.config().speed.processor()),
        ("Display", pc.config().adapter.description()),
        ("Memory", &memory),
        ("Game port", if pc.has_pad() { "Pad found" } else { "No pad" }),
    ];
    ui::show(pc, &|canvas| draw(canvas, &rows, stage))
}

fn draw(canvas: &mut Canvas, rows: &[(&str, &str)], stage: Stage) {
    for (y, row) in (0..).zip(MARK) {
        canvas.text(0, y, row, Role::Tint(Colour::LightCyan));
    }
    canvas.text(18, 0, concat!("Morabis PC, BIOS ", env!("CARGO_PKG_VERSION")), Role::Strong);
    canvas.text(18, 2, "F2 sets up the machine. F9 is the turbo button.", Role::Text);
    canvas.fill(Rect::new(0, 3, 65, 1), '─', Role::Text);
    let shown = if stage >= Stage::Passed { rows } else { &rows[..rows.len() - 1] };
    for (y, (part, finding)) in (4..).zip(shown) {
        let x = canvas.text(0, y, &format!("{:.<17} ", format!("{part} ")), Role::Text);
        canvas.text(x, y, finding, Role::Strong);
    }
    if stage == Stage::StartingDos {
        canvas.text(0, 9, "Starting DOS...", Role::Text);
        canvas.show_cursor(0, 10);
    }
}
