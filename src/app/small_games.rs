//! Starting Invisible Maze and WinNumbers. Each is opened before the PC is switched on, so that
//! a refusal comes on the console.

use std::path::Path;

use sysinfo::System;

use super::{data::DataDir, machine::Machine};
use crate::{
    base::dice::Seed,
    maze::{self, Size, saves::Saves},
    numbers::{Desk, Kibibytes},
};

pub fn maze(
    machine: Machine,
    data: &DataDir,
    size: Option<Size>,
    seed: Option<Seed>,
) -> anyhow::Result<()> {
    let ((saves, loaded), fresh_seed) = (Saves::open(data.root())?, Seed::fresh()?);
    machine.run(|pc| maze::run(pc, &saves, loaded, size, seed, fresh_seed))?;
    saves.close()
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
    let desk = Desk::open(data.root(), Seed::or_fresh(seed)?, background, &mut measure)?;
    machine.run(|pc| desk.run(pc))
}
