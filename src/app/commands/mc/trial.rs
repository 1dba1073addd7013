//! `morabis mc try`.

use std::path::Path;

use crate::{
    app::{
        checking::{check, check_with},
        cli::{Options, TryTask},
        console,
        machine::{DataAccess, Machine, PowerOn},
        programs,
    },
    base::dice::Seed,
    dungeon::{
        HeadStart,
        module::Module,
        save::{Mortality, Run},
        screens::{Reloaded, Session},
    },
    host::terminal::Terminal,
};

pub fn play(options: &Options, task: &TryTask) -> anyhow::Result<()> {
    let request = options.request();
    let adventure = check(&task.dir)?.in_edition(request.edition)?;
    let (seed, hero) = (Seed::or_fresh(request.seed)?, adventure.hero(options.hero.as_deref())?);
    let mut run = Run::dig(&adventure, seed, hero, Mortality::MayRestore, |_| {})?;
    // The game's own module is the one that its seed has dealt.
    run.take_head_start(&head_start(run.game.module(), task)?);
    let dir = task.dir.clone();
    let mut session = Session::trial(run, move || reload(&dir));
    let program = programs::DUNGEON.name;
    Machine {
        options,
        program,
        access: DataAccess::ReadOnly,
        power_on: PowerOn::Straight,
        pc: None,
    }
    .run(|pc| session.play(pc).map(drop))
}

fn head_start(module: &Module, task: &TryTask) -> anyhow::Result<HeadStart> {
    Ok(HeadStart {
        level: task.depth.as_deref().map(|level| module.level_named(level)).transpose()?,
        objects: task.give.iter().map(|id| module.named(id)).collect::<Result<_, _>>()?,
        secrets: task.learn.iter().map(|id| module.named(id)).collect::<Result<_, _>>()?,
        allies: task.with.iter().map(|id| module.named(id)).collect::<Result<_, _>>()?,
        counters: task
            .set
            .iter()
            .map(|(id, value)| module.named(id).map(|id| (id, *value)))
            .collect::<Result<_, _>>()?,
    })
}

fn reload(dir: &Path) -> anyhow::Result<Reloaded> {
    let mut has_warnings = false;
    let adventure = check_with(dir, |warning| {
        has_warnings = true;
        if !Terminal::is_in_use() {
            console::complain(warning);
        }
    })?;
    Ok(Reloaded { adventure, has_warnings })
}
