//! The checks. Each returns a line for every fault.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use pathfinding::directed::bfs::bfs_loop;

use super::{
    imports::{Import, Target},
    parse::Sources,
};

type Names = &'static [&'static str];

/// The order of one folder's files and folders, every one of which must be named.
pub struct Layers {
    pub folder: &'static str,
    pub may_import: &'static [(&'static str, Names)],
    /// These have no rank, and need only stay out of circles.
    pub beside: Names,
}

/// A folder, and paths that stand for all that begins with them.
pub enum Restriction {
    OnlyIn(&'static str, Names),
    NeverIn(&'static str, Names),
}

/// Stands for a folder's own file among its entries.
const PARENT: &str = "mod.rs";

/// An import, seen from the innermost folder that holds both of its ends.
struct Crossing<'a> {
    folder: &'a Path,
    from: &'a str,
    to: &'a str,
}

fn crossing(import: &Import) -> Option<Crossing<'_>> {
    let Target::Ours(to) = &import.to else { return None };
    let folder = import.from.ancestors().find(|folder| to.starts_with(folder))?;
    let (from, to) = (entry(folder, &import.from)?, entry(folder, to)?);
    (from != to).then_some(Crossing { folder, from, to })
}

/// Which entry of `folder` holds `module`.
fn entry<'a>(folder: &Path, module: &'a Path) -> Option<&'a str> {
    let first = module.strip_prefix(folder).ok()?.iter().next();
    first.map_or(Some(PARENT), |name| name.to_str())
}

/// With the same slashes on every system.
fn shown(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn describe(import: &Import) -> String {
    format!("{} names {}", shown(&import.from), import.written)
}

pub fn layers(imports: &[Import], tables: &[Layers]) -> Vec<String> {
    let mut faults = BTreeSet::new();
    for table in tables {
        let folder = Path::new(table.folder);
        let row = |name| table.may_import.iter().find(|row| row.0 == name).map(|row| row.1);
        for import in imports {
            let Some(from) = entry(folder, &import.from) else { continue };
            let Some(allowed) = row(from) else {
                if from != PARENT && !table.beside.contains(&from) {
                    faults.insert(format!("{} has no layer", shown(&folder.join(from))));
                }
                continue;
            };
            if let Some(Crossing { to, .. }) = crossing(import).filter(|it| it.folder == folder)
                && row(to).is_some()
                && !allowed.contains(&to)
            {
                faults.insert(format!("{from} may not import {to}: {}", describe(import)));
            }
        }
    }
    Vec::from_iter(faults)
}

pub fn restrictions(imports: &[Import], restrictions: &[Restriction]) -> Vec<String> {
    let is_barred = |import: &&Import| {
        restrictions.iter().any(|restriction| {
            let (applies, paths) = match restriction {
                Restriction::OnlyIn(folder, paths) => (!import.from.starts_with(folder), paths),
                Restriction::NeverIn(folder, paths) => (import.from.starts_with(folder), paths),
            };
            applies && paths.iter().any(|path| reaches(&import.to, path))
        })
    };
    Vec::from_iter(BTreeSet::from_iter(imports.iter().filter(is_barred).map(describe)))
}

fn reaches(target: &Target, barred: &str) -> bool {
    match target {
        Target::Ours(module) => (barred.strip_prefix("crate::"))
            .is_some_and(|barred| module.starts_with(barred.replace("::", "/"))),
        Target::Foreign(path) => {
            let path = path.join("::") + "::";
            path.starts_with(&format!("{barred}::"))
                || path
                    .strip_suffix("*::")
                    .is_some_and(|all| !all.is_empty() && barred.starts_with(all))
        }
    }
}

pub fn circles(imports: &[Import]) -> Vec<String> {
    let mut folders: BTreeMap<&Path, BTreeMap<(&str, &str), &Import>> = BTreeMap::new();
    for import in imports {
        if let Some(Crossing { folder, from, to }) = crossing(import) {
            folders.entry(folder).or_default().insert((from, to), import);
        }
    }
    let mut faults = BTreeSet::new();
    for (folder, edges) in folders {
        let imported_by = |name: &&str| {
            Vec::from_iter(edges.keys().filter(|edge| edge.0 == *name).map(|edge| edge.1))
        };
        for circle in edges.keys().filter_map(|(start, _)| bfs_loop(start, imported_by)) {
            let steps = circle.windows(2).map(|pair| describe(edges[&(pair[0], pair[1])]));
            let steps = Vec::from_iter(BTreeSet::from_iter(steps)).join(", and ");
            faults.insert(format!("a circle in src/{}: {steps}", shown(folder)));
        }
    }
    Vec::from_iter(faults)
}

pub fn folder_sizes(sources: &Sources, most: usize) -> Vec<String> {
    let entries = BTreeSet::from_iter(sources.0.keys().flat_map(|file| file.ancestors()));
    let mut sizes: BTreeMap<&Path, usize> = BTreeMap::new();
    for folder in entries.into_iter().filter_map(Path::parent) {
        *sizes.entry(folder).or_default() += 1;
    }
    (sizes.into_iter())
        .filter(|(_, size)| *size > most)
        .map(|(folder, size)| format!("src/{} has {size} entries", shown(folder)))
        .collect()
}
