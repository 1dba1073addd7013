//! `morabis mc`.

use std::path::{self, Path};

use anyhow::{Context, ensure};

use crate::{
    app::{cli::McTask, console},
    base::text::LONGEST_NAME,
    dungeon::{
        generate,
        module::{
            compile::compile,
            source::{MAIN_FILE, Source},
            strays,
        },
        save::Adventure,
    },
    store::{disk, envelope},
};

const TEMPLATE: &str = include_str!("../../../roms-free-data/template/module.toml");

pub fn perform(task: &McTask) -> anyhow::Result<()> {
    match task {
        McTask::New { dir } => write_template(dir),
        McTask::Check { dir } => {
            let module = check(dir)?.module;
            let (levels, monsters, objects) =
                (module.levels.len(), module.monsters.len(), module.objects.len());
            console::print(&format!(
                "{} is sound. Levels: {levels}, kinds of monster: {monsters}, kinds of object: {objects}.",
                module.title
            ))
        }
        McTask::Build { dir, output } => {
            let adventure = check(dir)?;
            let output =
                &output.clone().unwrap_or_else(|| format!("{}.mrb", adventure.module.id).into());
            ensure!(
                !output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")),
                "{} would pass for source, or overwrite it; give the file another ending, such as .mrb",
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

/// Warnings go to standard error, since a built module may be going to standard output.
fn check(path: &Path) -> anyhow::Result<Adventure> {
    let source = Source::read(path)?;
    // These come first, since a file that is left out may be the cause of errors.
    for stray in Source::folder_of(path).iter().flat_map(|folder| strays::find(folder, MAIN_FILE)) {
        console::complain(&format!("warning: {stray}\n"));
    }
    let compiled = compile(source)?;
    if !compiled.warnings.is_empty() {
        console::complain(&format!("{}\n", compiled.warnings));
    }
    let adventure = Adventure::from(compiled);
    // Whether its set pieces fit shows only in the digging.
    generate::new_game(adventure.module.clone(), generate::PROVEN_SEED, |_| {})?;
    Ok(adventure)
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
        "Wrote {}. To play: morabis --module {}",
        path.display(),
        Path::new(".").join(dir).display()
    ))
}
