//! Starting Invisible Maze and WinNumbers. Each is opened before the PC is switched on, so that
//! a refusal comes on the console.

use std::path::Path;

use sysinfo::System;

use super::data::DataDir;
use crate::{
    base::dice::Seed,
    maze::{self, Size, saves::Saves},
    numbers::{Desk, Kibibytes},
    pc::Pc,
};

/// Runs a program on a PC, which may be one that is already on.
pub type Power<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&mut Pc)) -> anyhow::Result<()>;

pub fn maze(
    data: &DataDir,
    size: Option<Size>,
    seed: Option<Seed>,
    power: Power,
) -> anyhow::Result<()> {
    let ((saves, loaded), fresh_seed) = (Saves::open(data.root())?, Seed::fresh()?);
    let mut loaded = Some(loaded);
    power(&mut |pc| {
        _ = loaded.take().map(|loaded| maze::run(pc, &saves, loaded, size, seed, fresh_seed))
    })?;
    saves.close()
}

pub fn numbers(
    data: &DataDir,
    background: Option<&Path>,
    seed: Option<Seed>,
    power: Power,
) -> anyhow::Result<()> {
    let mut system = System::new();
    let mut measure = || {
        system.refresh_memory();
        Kibibytes(system.available_memory() / 1024)
    };
    let mut desk = Some(Desk::open(
        data.root(),
        seed.map_or_else(Seed::fresh, Ok)?,
        background,
        &mut measure,
    )?);
    power(&mut |pc| _ = desk.take().map(|desk| desk.run(pc)))
}
