//! The keys that say what a module is: `edition`, `id` and `extends`.

use toml::de::DeValue;

use super::{
    documents::parse_toml,
    fields::{Fields, spelling},
    node::Node,
};
use crate::dungeon::module::{
    Edition,
    compile::problems::quoted,
    source::{BUILT_IN, Source},
};

/// The built-in module that `source` extends, in the edition of `source`.
pub fn base_of(source: &Source) -> Option<Source> {
    let name = peek(source, "extends", |name| Some(name.as_str()?.trim().to_owned()))?;
    let edition = peek(source, "edition", |number| {
        let number = number.as_integer()?;
        Edition::numbered(u64::from_str_radix(number.as_str(), number.radix()).ok()?).ok()
    });
    Source::built_in_edition(&name, edition.unwrap_or_default())
}

/// A key of the top level, before there is a context to read it in. Mistakes are reported later.
fn peek<T>(source: &Source, key: &str, read: impl Fn(&DeValue) -> Option<T>) -> Option<T> {
    let mut mentioning = source.files.iter().filter(|file| file.text.to_lowercase().contains(key));
    mentioning.find_map(|file| {
        let (table, _) = parse_toml(&file.text);
        let (_, value) =
            table.get_ref().iter().find(|(name, _)| spelling(name.get_ref()) == key)?;
        read(value.get_ref())
    })
}

/// `None` if it is one that this release does not know. It is never inherited from the base.
pub fn edition(root: &Fields) -> Option<Edition> {
    let own = root.single("edition", |node| (!root.cx.is_base(node.file)).then_some(node));
    let Some(node) = own else { return Some(Edition::default()) };
    let Some(number) = node.integer() else { return Some(Edition::default()) };
    let known = Edition::numbered(number.try_into().unwrap_or(0));
    known.map_or_else(|unknown| node.reject(unknown), Some)
}

pub fn id(root: &Fields) -> String {
    root.single("extends", |node| {
        let name = node.string()?;
        if root.cx.first_own_file == 0 {
            let message =
                format!("unknown module {}: only a built-in one can be extended", quoted(name));
            root.cx.problems.add_unknown(&node.place(), message, name, BUILT_IN);
        }
        Some(())
    });
    if root.node("id").is_none_or(|node| root.cx.is_base(node.file)) {
        root.complain("the module needs an `id` of its own, at the top of module.toml");
    }
    root.single("id", Node::id).unwrap_or_default()
}
