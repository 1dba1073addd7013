//! Starting Invisible Maze.

use super::launch::Launch;
use crate::{
    app::data::DataDir,
    base::dice::Seed,
    host::calendar,
    maze::{self, saves::Saves},
};

pub fn start(Launch { machine, arguments, .. }: Launch) -> anyhow::Result<()> {
    let (mut saves, loaded) = Saves::open(DataDir::of(machine.options)?.root(), calendar::LOCAL)?;
    let fresh_seed = Seed::fresh()?;
    let outcome = machine.run(|pc| {
        maze::run(pc, &mut saves, loaded, arguments.maze_size, arguments.seed, fresh_seed)
    });
    saves.close().and(outcome)
}
