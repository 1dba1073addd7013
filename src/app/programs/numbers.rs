//! Starting WinNumbers.

use sysinfo::System;

use super::launch::Launch;
use crate::{
    app::data::DataDir,
    numbers::{Kibibytes, NumbersScreen},
};

pub fn start(Launch { machine, arguments, .. }: Launch) -> anyhow::Result<()> {
    let data = DataDir::of(machine.options)?;
    let mut system = System::new();
    let mut measure = || {
        system.refresh_memory();
        Kibibytes(system.available_memory() / 1024)
    };
    let mut screen =
        NumbersScreen::open(data.root(), arguments.seed, arguments.background, &mut measure)?;
    let outcome = machine.run(|pc| screen.run(pc));
    screen.close().and(outcome)
}
