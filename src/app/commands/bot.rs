//! `morabis bot`.

use std::sync::Arc;

use anyhow::Context;

use crate::{
    app::{
        cli::{BotTask, Options},
        console,
        modules::Origin,
        seeds::{DungeonRequest, SeedRange},
    },
    base::dice::Seed,
    dungeon::{
        bot::{self, Report, ScriptWriter, Style},
        generate,
        module::Module,
    },
    store::disk,
};

pub fn play(options: &Options, task: &BotTask) -> anyhow::Result<()> {
    let seeds = task.seeds.or(options.seed.map(SeedRange::only)).unwrap_or(SeedRange::USUAL);
    let request = DungeonRequest::of(Some(seeds.first), options.edition);
    let module = Origin::of(options).compile_for(request)?.module;
    let runs = seeds.numbers().map(|seed| {
        Ok(bot::play(generate::new_game(module.clone(), seed, |_| {})?, task.style, None))
    });
    let runs = runs.collect::<anyhow::Result<Vec<_>>>()?;
    if let Some(file) = &task.emit_script {
        let won = seeds.numbers().zip(&runs).find(|(_, run)| run.is_a_win());
        let script = script(module, won.map_or(seeds.first.number, |(seed, _)| seed), task.style)?;
        disk::write_output(file, script.as_bytes())
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    let report = Report::of(runs);
    console::print(&if task.json { serde_json::to_string(&report)? } else { report.to_string() })
}

fn script(module: Arc<Module>, seed: Seed, style: Style) -> anyhow::Result<String> {
    let shown = module.dungeon_seed(seed);
    let mut writer = ScriptWriter::default();
    bot::play(generate::new_game(module, seed, |_| {})?, style, Some(&mut writer));
    Ok(format!(
        "# In a new data folder: morabis /t --seed {shown} --script FILE\n{}",
        writer.script
    ))
}
