//! Starting Invisible Maze and WinNumbers. Each is opened before the PC is switched on, so that
//! a refusal comes on the console.

use std::path::Path;

use sysinfo::System;

use crate::{
    app::{data::DataDir, machine::Machine},
    base::dice::Seed,
    maze::{self, Size, saves::Saves},
    numbers::{Kibibytes, NumbersScreen},
};

pub fn maze(
    machine: Machine,
    data: &DataDir,
    size: Option<Size>,
    seed: Option<Seed>,
) -> anyhow::Result<()> {
    let (mut saves, loaded) = Saves::open(data.root())?;
    let fresh_seed = Seed::fresh()?;
    let outcome = machine.run(|pc| maze::run(pc, &mut saves, loaded, size, seed, fresh_seed));
    saves.close().and(outcome)
}

pub fn numbers(
    machine: Machine,
    data: &DataDir,
    background: Option<&Path>,
    seed: Option<Seed>,
) -> anyhow::Result<()> {
    let mut system = System::new();
    let mut measure = || {
        system.refresh_memory();
        Kibibytes(system.available_memory() / 1024)
    };
    let mut desk = NumbersScreen::open(data.root(), seed, background, &mut measure)?;
    let outcome = machine.run(|pc| desk.run(pc));
    desk.close().and(outcome)
}
