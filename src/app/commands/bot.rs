//! `morabis bot`.

use anyhow::Context;
use rayon::prelude::*;

use crate::{
    app::{
        cli::{BotTask, Options},
        console,
        modules::Origin,
        seeds::{DungeonRequest, SeedRange},
    },
    dungeon::{
        Game,
        bot::{self, Report, ScriptWriter},
        generate,
    },
    store::disk,
};

pub fn play(options: &Options, task: &BotTask) -> anyhow::Result<()> {
    let seeds = task.seeds.or(options.seed.map(SeedRange::only)).unwrap_or(SeedRange::USUAL);
    let request = DungeonRequest::of(Some(seeds.first), options.edition);
    let origin = Origin::of(options);
    let adventure = origin.compile_for(request)?;
    let (hero, module) = (adventure.hero(options.hero.as_deref())?, adventure.module().clone());
    let dig = |seed| generate::new_game_as(module.clone(), seed, hero, |_| {});
    let numbers = Vec::from_iter(seeds.numbers());
    let runs = numbers
        .par_iter()
        .with_max_len(1)
        .map(|seed| Ok(bot::play(dig(*seed)?, task.style, task.credit, None)));
    let runs = runs.collect::<anyhow::Result<Vec<_>>>()?;
    if let Some(file) = &task.emit_script {
        let won = seeds.numbers().zip(&runs).find(|(_, run)| run.is_a_win());
        let game = dig(won.map_or(seeds.first.number, |(seed, _)| seed))?;
        disk::write_output(file, script(game, &origin, task).as_bytes())
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    let report = Report::of(runs);
    console::print(&if task.json { serde_json::to_string(&report)? } else { report.to_string() })
}

fn script(game: Game, origin: &Origin, task: &BotTask) -> String {
    let module = match origin {
        Origin::BuiltIn(name) if *origin != Origin::MAIN => format!(" --module {name}"),
        // A path may hold a line's end, and means nothing in another folder.
        Origin::Named(_) => " --module MODULE".to_owned(),
        _ => String::new(),
    };
    let seed = game.module().dungeon_seed(game.seed());
    let hero = Some(&game.view().hero_kind().id)
        .filter(|_| game.module().heroes.len() > 1)
        .map(|id| format!(" --hero {id}"))
        .unwrap_or_default();
    let mut writer = ScriptWriter::default();
    bot::play(game, task.style, task.credit, Some(&mut writer));
    format!(
        "# In a new data folder: morabis /t{module} --seed {seed}{hero} --script FILE\n{}",
        writer.script
    )
}
