//! The keys that say what a module is: `edition`, `id`, `extends`, and those of its cover.

use toml::de::DeValue;

use super::{
    documents::parse_toml,
    fields::{Fields, spelling},
    node::Node,
};
use crate::{
    base::text::LONGEST_NAME,
    dungeon::module::{
        Cover, Edition,
        compile::problems::{Culprit, quoted},
        picture,
        source::{BUILT_IN, Source},
    },
};

/// The built-in module that `source` extends, in the edition of `source`.
pub fn base_of(source: &Source) -> Option<Source> {
    let name = peek(source, "extends", |name| Some(name.as_str()?.trim().to_owned()))?;
    let edition = peek(source, "edition", |number| {
        let number = number.as_integer()?;
        Edition::numbered(u64::from_str_radix(number.as_str(), number.radix()).ok()?).ok()
    });
    let mut base = Source::built_in_edition(&name, edition.unwrap_or_default())?;
    base.files.retain(|file| !picture::is_picture(&file.name));
    Some(base)
}

/// A key of the top level, before there is a context to read it in. Mistakes are reported later.
fn peek<T>(source: &Source, key: &str, read: impl Fn(&DeValue) -> Option<T>) -> Option<T> {
    let mut mentioning = source.own_files().filter(|file| file.text.to_lowercase().contains(key));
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
        if root.cx.first_own_file == 0 && Source::built_in(name.trim()).is_some() {
            let (name, newest) = (quoted(name), Edition::NEWEST);
            return node.reject(format!(
                "{name} has no edition as early as this module's; put `edition = {newest}` at the \
                 top of module.toml"
            ));
        }
        if root.cx.first_own_file == 0 {
            let message =
                format!("unknown module {}: only a built-in one can be extended", quoted(name));
            root.cx.problems.add_unknown(&node.place(), message, name, BUILT_IN);
        }
        root.cx.problems.blame_for_base(culprit(root, node, &quoted(name.trim())));
        Some(())
    });
    if root.node("id").is_none_or(|node| root.cx.is_base(node.file)) {
        root.complain("the module needs an `id` of its own, at the top of module.toml");
    }
    root.single("id", Node::id).unwrap_or_default()
}

/// None of it is inherited, since a module that extends another is not that one's author's.
pub fn cover(root: &Fields) -> Cover {
    let own = |key| root.single(key, |node| (!root.cx.is_base(node.file)).then_some(node));
    Cover {
        author: own("author").and_then(Node::name),
        version: own("version").and_then(version),
        picture: own("picture").and_then(|node| read_picture(node, usize::MAX)),
    }
}

/// A bare number is taken as it is written, so that 1.10 does not become 1.1.
fn version(node: Node) -> Option<String> {
    let written = node.cx.text(node.file).get(node.value.span()).unwrap_or_default();
    match node.value.get_ref() {
        DeValue::Integer(_) | DeValue::Float(_) if written.len() <= LONGEST_NAME => {
            Some(written.to_owned())
        }
        _ => node.name(),
    }
}

/// No more than `most` of its bytes are kept.
pub fn read_picture(node: Node, most: usize) -> Option<Vec<u8>> {
    let name = node.string()?;
    if !picture::is_picture(name) || name.contains(['/', '\\']) {
        return node.reject(
            "a picture is an ANSI file beside module.toml, named with no folder, as in \
             \"title.ans\"",
        );
    }
    let found =
        node.cx.own_files.iter().find(|file| file.name.to_lowercase() == name.to_lowercase());
    match found.map(|file| picture::to_bytes(&file.text[..file.text.floor_char_boundary(most)])) {
        None => node.reject(format!("there is no picture {} beside module.toml", quoted(name))),
        Some(file) if picture::is_utf8_art(&file) => node.reject(format!(
            "{} is in UTF-8; save it in code page 437, as ANSI editors do",
            quoted(name)
        )),
        file => file,
    }
}

/// A base module is sound by itself. Cutting it short is the usual way to break it.
fn culprit(root: &Fields, extends: Node, base: &str) -> Culprit {
    let levels = root.all("levels");
    let number = |node: &Node| node.value.get_ref().as_integer()?.as_str().parse::<u8>().ok();
    let inherited = levels.iter().find(|node| root.cx.is_base(node.file)).and_then(number);
    match (levels.first(), inherited) {
        (Some(own), Some(all)) if number(own).is_some_and(|kept| kept < all) => Culprit {
            place: own.place(),
            message: format!("{base} has {all} levels, and needs those that this cuts off"),
            cure: "take `levels` out, or do without `extends`".to_owned(),
        },
        _ => Culprit {
            place: extends.place(),
            message: format!("this module's changes break {base}, which it extends"),
            cure: "look at your tables that replace its levels, regions or ids".to_owned(),
        },
    }
}
