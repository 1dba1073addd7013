//! The modules that can be chosen: the built-in ones, and those in the data folder's `modules/`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    data::{DataDir, absolute},
    modules::Origin,
};
use crate::{
    base::files,
    dungeon::{
        module::{compile::Report, is_litter, source::BUILT_IN},
        save::Progress,
        screens::{ModuleSummary, ShelfScreen},
    },
    pc::{Pc, PowerOff},
    store::disk,
};

/// What people keep beside their modules, and what Windows does.
const NOT_MODULES: [&str; 6] = ["txt", "md", "nfo", "diz", "ini", "db"];

/// `None` means back to `present`. `launched` is offered too, wherever it lies.
pub fn choose(
    pc: &mut Pc,
    data: &DataDir,
    present: &Origin,
    launched: &Origin,
) -> Result<Option<Origin>, PowerOff> {
    let folder = absolute(&data.shelf());
    // So that the folder which the screen names is there to be found. Without it the shelf is bare.
    let _ = fs::create_dir_all(&folder);
    let mut shelf = modules(data);
    for origin in [launched, present] {
        if let Some(path) = origin.path()
            && !shelf.iter().any(|(_, listed)| listed.is_same_as(origin))
        {
            shelf.insert(BUILT_IN.len(), (name_of(path), origin.clone()));
        }
    }
    let screen = ShelfScreen {
        names: shelf.iter().map(|(name, _)| name.clone()).collect(),
        present: shelf.iter().position(|(_, listed)| listed.is_same_as(present)).unwrap_or(0),
        folder: folder.display().to_string(),
        read: &|index| summary(data, &shelf[index].1).map_err(|error| cause(&error)),
    };
    Ok(screen.choose(pc)?.map(|index| shelf.swap_remove(index).1))
}

/// Each with the name of its file or folder.
pub fn modules(data: &DataDir) -> Vec<(String, Origin)> {
    let folder = absolute(&data.shelf());
    let installed = entries(&folder).into_iter().map(|path| (name_of(&path), origin_at(&path)));
    BUILT_IN
        .map(|name| (name.to_owned(), Origin::BuiltIn(name)))
        .into_iter()
        .chain(installed)
        .collect()
}

fn name_of(path: &Path) -> String {
    absolute(path).file_name().unwrap_or_default().display().to_string()
}

/// In the order of their names, which is known without opening any.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let is_note = |path: &Path| {
        let ending = path.extension().unwrap_or_default();
        NOT_MODULES.iter().any(|known| ending.eq_ignore_ascii_case(known)) && !path.is_dir()
    };
    let mut paths = disk::paths_in(folder);
    paths.retain(|path| !is_litter(&name_of(path)) && !is_note(path));
    paths.sort_by_cached_key(|path| name_of(path).to_lowercase());
    paths
}

/// Unpacking a zip often leaves its folder inside another of the same name.
fn origin_at(path: &Path) -> Origin {
    match &entries(path)[..] {
        [inner] if inner.is_dir() => Origin::named(inner),
        _ => Origin::named(path),
    }
}

fn summary(data: &DataDir, origin: &Origin) -> anyhow::Result<ModuleSummary> {
    origin.path().map_or(Ok(()), files::refuse_stream)?;
    let adventure = origin.compile()?;
    let progress = Progress::in_folder(&origin.folder(data, &adventure), &adventure);
    Ok(ModuleSummary::of(adventure.module(), progress))
}

/// Without the outermost words, which only name the path once more.
fn cause(error: &anyhow::Error) -> String {
    if let Some(report) = error.downcast_ref::<Report>() {
        return format!("{}. `morabis mc check` shows where", report.first_mistake());
    }
    let causes = Vec::from_iter(error.chain().skip(1).map(ToString::to_string));
    if causes.is_empty() { error.to_string() } else { causes.join(": ") }
}
