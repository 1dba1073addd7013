//! `morabis bot`.

use std::{ops::RangeInclusive, path::PathBuf, sync::Arc};

use anyhow::Context;
use clap::Args;

use crate::{
    app::{cli::Options, console, modules::Origin},
    base::dice::Seed,
    dungeon::{
        bot::{self, Report, ScriptWriter, Style},
        generate,
        module::Module,
    },
    store::disk,
};

const MOST_GAMES: u64 = 100_000;

#[derive(Args)]
pub struct BotTask {
    /// One seed, or a range such as 1..200 with both ends [default: --seed, or 1..20]
    #[arg(long, value_parser = seeds)]
    seeds: Option<RangeInclusive<u64>>,
    /// careful or reckless
    #[arg(long, default_value = "careful", value_parser = |text: &str| text.parse::<Style>().or(Err("a style is careful or reckless")))]
    style: Style,
    /// Report as JSON
    #[arg(long)]
    json: bool,
    /// Write the keys of the first win, or else of the first game, as a script
    #[arg(long, value_name = "FILE")]
    emit_script: Option<PathBuf>,
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.trim().parse::<u64>(), last.trim_start_matches('=').trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MOST_GAMES => Ok(first..=last),
        _ => Err(format!(
            "seeds are written as 7 or 1..200, the smaller first, and {MOST_GAMES} at most"
        )),
    }
}

pub fn play(options: &Options, task: &BotTask) -> anyhow::Result<()> {
    let module = Origin::of(options).compile()?.module;
    let seeds = task.seeds.clone().or(options.seed.map(|Seed(seed)| seed..=seed)).unwrap_or(1..=20);
    let runs = seeds.clone().map(|seed| {
        Ok(bot::play(generate::new_game(module.clone(), Seed(seed), |_| {})?, task.style, None))
    });
    let runs = runs.collect::<anyhow::Result<Vec<_>>>()?;
    if let Some(file) = &task.emit_script {
        let won = seeds.clone().zip(&runs).find(|(_, run)| run.is_a_win());
        let script =
            script(module, Seed(won.map_or(*seeds.start(), |(seed, _)| seed)), task.style)?;
        disk::write_output(file, script.as_bytes())
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    let report = Report::of(runs);
    console::print(&if task.json { serde_json::to_string(&report)? } else { report.to_string() })
}

fn script(module: Arc<Module>, seed: Seed, style: Style) -> anyhow::Result<String> {
    let mut writer = ScriptWriter::default();
    bot::play(generate::new_game(module, seed, |_| {})?, style, Some(&mut writer));
    Ok(format!("# In a new data folder: morabis /t --seed {seed} --script FILE\n{}", writer.script))
}
