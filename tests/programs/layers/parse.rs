//! Reads what each module defines and which paths it writes, leaving out test-only code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{
    Attribute, Item, UseTree, Visibility,
    parse::{ParseStream, Parser},
    visit::{self, Visit},
};

use crate::rig::files_in;

/// The names between the `::` of a path.
pub type Segments = Vec<String>;

/// The text of each file, by its path inside `src`.
pub struct Sources(pub BTreeMap<PathBuf, String>);

impl Sources {
    pub fn read(root: &Path) -> Self {
        let read = |path: PathBuf| {
            let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
            (path.strip_prefix(root).unwrap().to_owned(), text)
        };
        Self(files_in(root).into_iter().map(read).collect())
    }

    fn file_of(&self, module: &Path) -> &str {
        let names = [module.with_extension("rs"), module.join("mod.rs"), module.join("lib.rs")];
        let found = names.iter().find_map(|name| self.0.get(name));
        found.unwrap_or_else(|| panic!("no file for {}", module.display()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Context {
    Code,
    Use,
    PubUse,
}

/// A `use` inside a function is taken to hold for its whole module.
#[derive(Default)]
pub struct Module {
    /// The module whose file holds this one: itself, unless it is written inline.
    pub file: PathBuf,
    pub defined: BTreeSet<String>,
    pub aliases: Vec<(String, Segments)>,
    pub globs: Vec<Segments>,
    pub paths: BTreeSet<(Segments, Context)>,
}

/// By their paths, such as `pc/video`. The root's is empty.
pub type Modules = BTreeMap<PathBuf, Module>;

pub fn modules(sources: &Sources) -> Modules {
    let mut reader = Reader { sources, modules: Modules::new(), current: PathBuf::new() };
    reader.read_file();
    reader.modules
}

struct Reader<'a> {
    sources: &'a Sources,
    modules: Modules,
    current: PathBuf,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn read_file(&mut self) {
        self.module().file = self.current.clone();
        self.visit_file(&syn::parse_file(self.sources.file_of(&self.current)).unwrap());
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Segments, context: Context) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path, context);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.read_use(tree, path.clone(), context);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.module().globs.push(path.clone());
                path.push("*".into());
                self.module().paths.insert((path, context));
                return;
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.module().aliases.push((alias, path.clone()));
        self.module().paths.insert((path, context));
    }

    /// A macro's arguments have no grammar, so any names joined by `::` are taken for a path.
    fn read_tokens(&mut self, tokens: TokenStream, prefix: &[String]) {
        let mut path = prefix.to_vec();
        let mut is_open = true;
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let is_colon = |token: &TokenTree| token.to_string() == ":";
            match token {
                TokenTree::Punct(first)
                    if first.as_char() == ':'
                        && first.spacing() == Spacing::Joint
                        && tokens.next_if(is_colon).is_some() =>
                {
                    is_open = true;
                }
                TokenTree::Ident(name) => {
                    if !is_open {
                        path = prefix.to_vec();
                    }
                    path.push(name.to_string());
                    is_open = false;
                    if !tokens.peek().is_some_and(is_colon) || path.len() > 1 {
                        self.module().paths.insert((path.clone(), Context::Code));
                    }
                }
                other => {
                    if let TokenTree::Group(group) = other {
                        let is_use_list = is_open && group.delimiter() == Delimiter::Brace;
                        self.read_tokens(group.stream(), if is_use_list { &path } else { &[] });
                    }
                    path = prefix.to_vec();
                    is_open = false;
                }
            }
        }
    }
}

fn is_test_only(node: &impl ToTokens) -> bool {
    let leading_attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    leading_attributes.parse2(node.to_token_stream()).unwrap().iter().any(|attribute| {
        let text = attribute.meta.to_token_stream().to_string().replace(' ', "");
        text == "test" || text == "cfg(test)" || text.starts_with("cfg(all(test,")
    })
}

macro_rules! skip_if_test_only {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            if !is_test_only(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Reader<'_> {
    skip_if_test_only!(visit_impl_item: ImplItem, visit_field: Field, visit_stmt: Stmt);

    fn visit_item(&mut self, item: &Item) {
        if is_test_only(item) {
            return;
        }
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Macro(item) => item.ident.as_ref(),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.module().defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        if item.content.is_some() {
            self.module().file = file;
            visit::visit_item_mod(self, item);
        } else {
            self.read_file();
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let context = match item.vis {
            Visibility::Inherited => Context::Use,
            _ => Context::PubUse,
        };
        self.read_use(&item.tree, Vec::new(), context);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string());
        self.module().paths.insert((segments.collect(), Context::Code));
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.read_tokens(tokens.clone(), &[]);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}
