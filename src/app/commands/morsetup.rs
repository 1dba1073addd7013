//! Morabis on the console: MORSETUP and `dump`.

use std::io::{self, IsTerminal};

use anyhow::{Context, ensure};

use crate::{
    app::{cli::Options, console, data::DataDir, modules::Origin},
    base::dice::Seed,
    dungeon::{
        generate, inspect,
        module::{DungeonSeed, Edition},
        save::{Census, Mortality, Run, Saves},
    },
};

pub fn dig(options: &Options, may_replace: bool, is_ironman: bool) -> anyhow::Result<()> {
    let (origin, request) = (Origin::of(options), options.request());
    let adventure = origin.compile_for(request)?;
    let hero = adventure.hero(options.hero.as_deref())?;
    let module = adventure.module();
    let data = DataDir::of(options)?;
    let saves = Saves::open(&origin.folder(&data, &adventure))?;
    if saves.hold_a_game() && !may_replace {
        ensure!(
            io::stdin().is_terminal(),
            "{} has a saved game, and there is no terminal to ask in; add --yes to replace it",
            module.title
        );
        console::print(&format!(
            "{} has a saved game. Replace it? It will be kept aside. [y/N]",
            module.title
        ))?;
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        ensure!(
            ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()),
            "the saved game stays as it was"
        );
    }
    let seed = Seed::or_fresh(request.seed)?;
    let shown = module.dungeon_seed(seed);
    console::print(&format!("MORSETUP: digging and stocking {}, seed {shown}", module.title))?;
    if adventure.is_superseded() {
        let newest = DungeonSeed { edition: Edition::NEWEST, ..shown };
        console::print(&format!(
            "This is edition {}. For the newest, give no seed or edition, or --seed {newest}.",
            module.edition
        ))?;
    }
    let mortality = if is_ironman { Mortality::Ironman } else { Mortality::MayRestore };
    let mut dug = 0;
    let run = Run::dig(&adventure, seed, hero, mortality, |_| {
        dug += 1;
        console::show_progress(&format!("  level {dug} of {}", module.levels.len()));
    });
    console::show_progress("");
    let run = run?;
    for Census { depth, monsters, objects, .. } in run.census() {
        let depth = depth.0;
        console::print(&format!(
            "  level {depth:>2} of {}: monsters {monsters:>2}, objects {objects:>2}",
            module.bottom.0
        ))?;
    }
    let switched = saves
        .replace_with(&run)
        .with_context(|| format!("cannot store the new dungeon in {}", saves.folder().display()))?;
    origin.note_in(&data, saves.folder());
    switched.warnings.iter().for_each(|warning| console::complain(warning));
    if let Some(aside) = switched.aside {
        console::print(&format!(
            "The game before it is kept in {}, and the welcome screen can bring it back.",
            aside.display()
        ))?;
    }
    let module_option =
        options.module.as_ref().map(|module| format!(" --module {}", module.display()));
    console::print(&format!("Ready. To play: morabis{}", module_option.unwrap_or_default()))
}

pub fn dump(options: &Options) -> anyhow::Result<()> {
    let request = options.request();
    let module = Origin::of(options).compile_for(request)?.module().clone();
    let game = generate::new_game(module, Seed::or_fresh(request.seed)?, |_| {})?;
    console::print(&inspect::dump(&game).to_string())
}
