//! `morabis mc`.

mod trial;

use std::path::{self, Path};

use anyhow::{Context, ensure};

use crate::{
    app::{
        checking::{check, verdict},
        cli::{McTask, Options},
        console,
    },
    base::{dice::Seed, text::LONGEST_NAME},
    dungeon::{
        chart, generate,
        module::source::{MAIN_FILE, Source},
    },
    store::{disk, envelope},
};

const TEMPLATE: &str = include_str!("../../../../roms-free-data/template/module.toml");

pub fn perform(options: &Options, task: &McTask) -> anyhow::Result<()> {
    match task {
        McTask::New { dir } => write_template(dir),
        McTask::Check { dir } => {
            console::print(&verdict(Source::read(dir)?, Some(dir), console::complain)?)
        }
        McTask::Try(task) => trial::play(options, task),
        McTask::Map { dir, depth } => print_map(options, dir, depth.as_deref()),
        McTask::Build { dir, output } => {
            let adventure = check(dir)?;
            let output =
                &output.clone().unwrap_or_else(|| format!("{}.mrb", adventure.module().id).into());
            ensure!(
                !output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")),
                "{} would pass for source, or overwrite it; give the file another ending, such as \
                 .mrb",
                output.display()
            );
            let write =
                || disk::write_output(output, &envelope::seal::<Source>(&adventure.source)?);
            write().with_context(|| format!("cannot write {}", output.display()))?;
            if disk::is_standard_output(output) {
                // A word more would become part of the module.
                return Ok(());
            }
            console::print(&format!("Built. To play: morabis --module {}", output.display()))
        }
    }
}

fn print_map(options: &Options, dir: &Path, level: Option<&str>) -> anyhow::Result<()> {
    let request = options.request();
    let module = check(dir)?.in_edition(request.edition)?.module().clone();
    let game = generate::new_game(module, Seed::or_fresh(request.seed)?, |_| {})?;
    let levels = match level {
        Some(level) => vec![game.module().level_named(level)?],
        None => game.module().level_ids().collect(),
    };
    console::print(&chart::of(&game, &levels))
}

fn write_template(dir: &Path) -> anyhow::Result<()> {
    ensure!(
        !Source::is_in_folder(dir),
        "{} already holds a {MAIN_FILE}; choose another folder",
        dir.display()
    );
    let folder = path::absolute(dir)?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let id: String = words.join("-").chars().take(LONGEST_NAME).collect();
    let id = if matches!(id.as_str(), "" | "any") { "my-module" } else { &id };
    let path = dir.join(MAIN_FILE);
    disk::write(&path, TEMPLATE.replacen("my-module", id, 1).as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))?;
    console::print(&format!(
        "Wrote {}. To try it: morabis mc try {}",
        path.display(),
        Path::new(".").join(dir).display()
    ))
}
