//! Reading and compiling a module for its author, who hears its warnings.

use std::path::Path;

use crate::{
    app::console,
    dungeon::{
        generate,
        module::{
            compile::{Outlook, compile},
            source::{MAIN_FILE, Source},
            strays,
        },
        save::Adventure,
    },
};

/// Warnings go to standard error, since a built module may be going to standard output.
pub fn check(path: &Path) -> anyhow::Result<Adventure> {
    check_with(path, console::complain)
}

pub fn check_with(path: &Path, warn: impl FnMut(&str)) -> anyhow::Result<Adventure> {
    Ok(examine(Source::read(path)?, Some(path), warn)?.0)
}

/// One line on a module that compiles. `path` is where its source was read from.
pub fn verdict(
    source: Source,
    path: Option<&Path>,
    warn: impl FnMut(&str),
) -> anyhow::Result<String> {
    let (adventure, outlook) = examine(source, path, warn)?;
    let module = adventure.module();
    let verdict = match outlook {
        Outlook::Sound => "is sound",
        Outlook::Unwinnable => "compiles, but cannot be won",
    };
    let (levels, monsters, objects) =
        (module.levels.len(), module.monsters.len(), module.objects.len());
    Ok(format!(
        "{} {verdict}. Levels: {levels}, kinds of monster: {monsters}, kinds of object: {objects}.",
        module.title
    ))
}

fn examine(
    source: Source,
    path: Option<&Path>,
    mut warn: impl FnMut(&str),
) -> anyhow::Result<(Adventure, Outlook)> {
    // These come first, since a file that is left out may be the cause of errors.
    for stray in
        path.and_then(Source::folder_of).iter().flat_map(|folder| strays::find(folder, MAIN_FILE))
    {
        warn(&format!("warning: {stray}\n"));
    }
    let compiled = compile(source)?;
    if !compiled.warnings.is_empty() {
        warn(&format!("{}\n", compiled.warnings));
    }
    let (outlook, adventure) = (compiled.outlook, Adventure::from(compiled));
    // Whether its set pieces fit shows only in the digging.
    generate::new_game(adventure.module().clone(), generate::PROVEN_SEED, |_| {})?;
    Ok((adventure, outlook))
}
