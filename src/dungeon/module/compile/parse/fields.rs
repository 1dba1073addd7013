//! A table with fixed keys. The keys that its reader asks for are the ones it may have.

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use super::{context::Context, node::Node};
use crate::dungeon::module::{
    Edition,
    compile::problems::{Place, quoted},
};

const TOP_LEVEL_KEYS: [&str; 8] =
    ["edition", "levels", "goal", "opening", "extends", "author", "version", "picture"];

pub struct Fields<'a> {
    pub cx: &'a Context<'a>,
    pub place: Place,
    /// Of all layers, topmost first, so the first of a name wins.
    pairs: Vec<Pair<'a>>,
    asked: RefCell<Vec<&'static str>>,
    /// The spellings of the keys whose every value has been taken, not just the first.
    gathered: RefCell<Vec<Cow<'static, str>>>,
    is_understood: Cell<bool>,
}

struct Pair<'a> {
    layer: usize,
    spelling: Cow<'a, str>,
    key: &'a str,
    place: Place,
    node: Node<'a>,
}

/// Letter case, `-` for `_` and British spelling make no other key.
pub fn spelling(key: &str) -> Cow<'_, str> {
    // Nearly every key is spelled so already, and this is the compiler's most frequent call.
    let bytes = key.as_bytes();
    if bytes.iter().all(|it| matches!(it, b'a'..=b'z' | b'_'))
        && !bytes.windows(3).any(|it| it == b"our")
    {
        return key.into();
    }
    key.to_lowercase().replace('-', "_").replace("our", "or").into()
}

impl<'a> Fields<'a> {
    /// Each layer supplies what those before it lack. There must be at least one.
    pub fn over(layers: &[Node<'a>]) -> Self {
        let pairs = layers.iter().enumerate().flat_map(|(layer, table)| {
            let pair =
                move |(key, place, node)| Pair { layer, spelling: spelling(key), key, place, node };
            table.pairs().into_iter().flatten().map(pair)
        });
        Self {
            cx: layers[0].cx,
            place: layers[0].place(),
            pairs: pairs.collect(),
            asked: RefCell::default(),
            gathered: RefCell::default(),
            is_understood: Cell::new(true),
        }
    }

    /// One table that is written in parts, of which only the base module's may be overruled.
    pub fn merged(parts: &[Node<'a>]) -> Self {
        let mut fields = Self::over(parts);
        for pair in &mut fields.pairs {
            pair.layer = fields.cx.is_base(pair.place.file).into();
        }
        fields
    }

    /// Runs a reader, and then reports the keys that it had no use for.
    pub fn read<T>(self, what: &str, read: impl FnOnce(&Self) -> T) -> T {
        let result = read(&self);
        let asked = self.asked.borrow();
        let known: Vec<Cow<str>> = asked.iter().map(|key| spelling(key)).collect();
        for pair in self.pairs.iter().filter(|pair| !known.contains(&pair.spelling)) {
            if self.is_understood.get()
                && !self.cx.is_on_broken_line(&pair.place)
                && !self.cx.is_dealt_key(&pair.place)
            {
                let message = format!("unknown key {} in {what}", quoted(pair.key));
                if self.cx.is_base(pair.place.file) {
                    self.complain(format!(
                        "{what} inherits {}, and has no use for it",
                        quoted(pair.key)
                    ));
                } else if TOP_LEVEL_KEYS.contains(&pair.spelling.as_ref()) {
                    let hint =
                        || Some("the module's own keys stand before its first [table]".to_owned());
                    self.cx.problems.add_with_hint(&pair.place, message, hint);
                } else {
                    self.cx.problems.add_unknown(
                        &pair.place,
                        message,
                        pair.key,
                        asked.iter().copied(),
                    );
                }
            }
        }
        let gathered = self.gathered.borrow();
        let read_once =
            |pair: &&Pair| known.contains(&pair.spelling) && !gathered.contains(&pair.spelling);
        let pairs = self.pairs.iter().filter(read_once);
        report_repeats(
            self.cx,
            pairs.map(|pair| ((pair.layer, &pair.spelling), pair.key, &pair.place)),
        );
        result
    }

    /// For when the table's sort is in doubt, and with it which keys belong.
    pub fn excuse_unknown_keys(&self) {
        self.is_understood.set(false);
    }

    /// The key's value in every layer, topmost first.
    pub fn all(&self, key: &'static str) -> Vec<Node<'a>> {
        self.gathered.borrow_mut().push(spelling(key));
        self.values(key).collect()
    }

    fn values(&self, key: &'static str) -> impl Iterator<Item = Node<'a>> {
        let mut asked = self.asked.borrow_mut();
        if !asked.contains(&key) {
            asked.push(key);
        }
        let wanted = spelling(key);
        self.pairs.iter().filter(move |pair| pair.spelling == wanted).map(|pair| pair.node)
    }

    pub fn node(&self, key: &'static str) -> Option<Node<'a>> {
        self.values(key).next()
    }

    pub fn get<T>(&self, key: &'static str, read: impl FnOnce(Node<'a>) -> Option<T>) -> Option<T> {
        self.node(key).and_then(read)
    }

    /// A key of the top level, which only one of the module's own files may set.
    pub fn single<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(Node<'a>) -> Option<T>,
    ) -> Option<T> {
        for again in self.all(key).into_iter().skip(1).filter(|node| !self.cx.is_base(node.file)) {
            again.reject::<()>(format!("duplicate key: `{key}` is already set; take one out"));
        }
        self.get(key, read)
    }

    pub fn or<T>(
        &self,
        key: &'static str,
        default: T,
        read: impl FnOnce(Node<'a>) -> Option<T>,
    ) -> T {
        self.get(key, read).unwrap_or(default)
    }

    pub fn flag(&self, key: &'static str) -> bool {
        self.or(key, false, Node::flag)
    }

    pub fn list<T>(&self, key: &'static str, read: impl Fn(Node<'a>) -> Option<T>) -> Vec<T> {
        self.or(key, Vec::new(), |node| node.list(read))
    }

    /// After a mistake the stand-in lets reading go on. No module is made then.
    pub fn need<T: Default>(
        &self,
        key: &'static str,
        read: impl FnOnce(Node<'a>) -> Option<T>,
    ) -> T {
        if self.node(key).is_none() && !self.cx.has_broken_line_with(key, self.place.file) {
            self.complain(format!("`{key}` is missing here"));
        }
        self.get(key, read).unwrap_or_default()
    }

    pub fn complain(&self, message: impl ToString) {
        self.cx.problems.add(&self.place, message);
    }
}

/// TOML refuses a key that is there twice, but cannot know which keys are the same to us.
fn report_repeats<'k, Meaning: Ord>(
    cx: &Context,
    keys: impl Iterator<Item = (Meaning, &'k str, &'k Place)>,
) {
    let mut met = BTreeMap::new();
    for (meaning, key, place) in keys {
        let (first, first_place) = *met.entry(meaning).or_insert((key, place));
        if first_place != place {
            let (key, first, file) = (quoted(key), quoted(first), &cx.files[first_place.file].name);
            let message =
                format!("duplicate key: {key} is already set, as {first} in {file}; take one out");
            cx.problems.add_since(Edition::Second, place, message);
        }
    }
}

impl<'a> Node<'a> {
    /// As [`Node::pairs`], where keys of the same `meaning` are one key.
    pub fn distinct_pairs(
        self,
        meaning: fn(&str) -> String,
    ) -> Option<Vec<(&'a str, Place, Node<'a>)>> {
        let pairs = self.pairs()?;
        report_repeats(self.cx, pairs.iter().map(|(key, place, _)| (meaning(key), *key, place)));
        Some(pairs)
    }

    /// A table with fixed keys.
    pub fn table<T>(self, what: &str, read: impl FnOnce(&Fields<'a>) -> Option<T>) -> Option<T> {
        self.pairs()?;
        Fields::over(&[self]).read(what, read)
    }
}
