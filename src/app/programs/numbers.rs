//! Starting WinNumbers.

use sysinfo::System;

use super::launch::Launch;
use crate::{
    app::{data::DataDir, drives},
    numbers::{Kibibytes, NumbersScreen},
    ui::widgets::place::Place,
};

pub fn start(Launch { machine, arguments, launcher }: Launch) -> anyhow::Result<()> {
    let data = DataDir::of(machine.options)?;
    let (drives, folder) = match arguments.prompt {
        Some(prompt) => (prompt.drives.clone(), Place::OnDrive(prompt.folder.clone())),
        None => (drives::mount(&data, launcher.drive_d.cloned()), Place::on_host()),
    };
    let mut system = System::new();
    let mut measure = || {
        system.refresh_memory();
        Kibibytes(system.available_memory() / 1024)
    };
    let mut screen = NumbersScreen::open(
        data.root(),
        arguments.seed,
        arguments.background,
        (&drives, folder),
        &mut measure,
    )?;
    let outcome = machine.run(|pc| screen.run(pc));
    screen.close().and(outcome)
}
