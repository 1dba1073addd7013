//! Follows each path through renames, globs and re-exports to where its item is defined.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use super::parse::{self, Context, Modules, Segments, Sources};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// A file of ours, as a module path such as `pc/clock`.
    Ours(PathBuf),
    /// A path into another crate, or a name that no module defines, such as `f64`.
    Foreign(Segments),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: PathBuf,
    pub to: Target,
    pub written: String,
}

pub fn of(sources: &Sources) -> Vec<Import> {
    let modules = parse::modules(sources);
    let mut imports = BTreeSet::new();
    for (name, module) in &modules {
        for (path, context) in &module.paths {
            let mut search = Search { modules: &modules, tried: BTreeSet::new(), via: Vec::new() };
            let is_bare = path.len() == 1 && *context == Context::Code;
            let ends = search.resolve(name, path).into_iter().filter_map(|end| match end {
                // A bare name in code is a variable, even if a module shares it.
                End::Module(_) if is_bare => None,
                End::Module(module) | End::Item(module) => Some(Target::Ours(module)),
                End::Foreign(path) => Some(Target::Foreign(path)),
            });
            // Whoever re-exports an item is imported too, but for the importer's own parents.
            let via = search.via.into_iter().filter(|via| !name.starts_with(via));
            for to in ends.chain(via.map(Target::Ours)) {
                let to = match to {
                    // To offer a child's item to others is not to use it.
                    Target::Ours(to) if *context == Context::PubUse && to.starts_with(name) => {
                        continue;
                    }
                    Target::Ours(to) => Target::Ours(modules[&to].file.clone()),
                    foreign => foreign,
                };
                imports.insert(Import { from: module.file.clone(), to, written: path.join("::") });
            }
        }
    }
    Vec::from_iter(imports)
}

enum End {
    Module(PathBuf),
    /// Something that this module defines.
    Item(PathBuf),
    Foreign(Segments),
}

struct Search<'a> {
    modules: &'a Modules,
    /// The look-ups under way, since globs may lead back to one.
    tried: BTreeSet<(PathBuf, String)>,
    via: Vec<PathBuf>,
}

impl Search<'_> {
    /// There may be several ends, since a function and a module may share a name.
    fn resolve(&mut self, module: &Path, path: &[String]) -> Vec<End> {
        self.look_up(module, path).unwrap_or_else(|| vec![End::Foreign(path.to_vec())])
    }

    fn enter(&mut self, module: &Path, rest: &[String]) -> Vec<End> {
        if rest.is_empty() {
            return vec![End::Module(module.to_owned())];
        }
        // What cannot be found is a glob, or was defined there by a macro.
        self.look_up(module, rest).unwrap_or_else(|| vec![End::Item(module.to_owned())])
    }

    fn look_up(&mut self, module: &Path, path: &[String]) -> Option<Vec<End>> {
        let (name, rest) = path.split_first()?;
        match name.as_str() {
            "crate" => return Some(self.enter(Path::new(""), rest)),
            "self" => return Some(self.enter(module, rest)),
            "super" => return Some(self.enter(module.parent()?, rest)),
            _ => {}
        }
        let mut ends = Vec::new();
        let is_child = self.modules.contains_key(&module.join(name));
        if is_child {
            ends.extend(self.enter(&module.join(name), rest));
        }
        if is_child && !rest.is_empty() {
            return Some(ends);
        }
        if self.modules[module].defined.contains(name) {
            ends.push(End::Item(module.to_owned()));
        }
        let key = (module.to_owned(), name.clone());
        if self.tried.insert(key.clone()) {
            let mut imported = self.follow_aliases(module, name, rest);
            if ends.is_empty() && imported.is_empty() {
                imported = self.follow_globs(module, path);
            }
            if !imported.is_empty() {
                self.via.push(module.to_owned());
            }
            ends.extend(imported);
            self.tried.remove(&key);
        }
        (!ends.is_empty()).then_some(ends)
    }

    fn follow_aliases(&mut self, module: &Path, name: &str, rest: &[String]) -> Vec<End> {
        let aliases = self.modules[module].aliases.iter().filter(|(alias, _)| alias == name);
        aliases.flat_map(|(_, path)| self.resolve(module, &[path, rest].concat())).collect()
    }

    fn follow_globs(&mut self, module: &Path, path: &[String]) -> Vec<End> {
        let mut ends = Vec::new();
        for glob in &self.modules[module].globs {
            for source in self.resolve(module, glob) {
                if let End::Module(source) = source {
                    ends.extend(self.look_up(&source, path).unwrap_or_default());
                }
            }
        }
        ends
    }
}
