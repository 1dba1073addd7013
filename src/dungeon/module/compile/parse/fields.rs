//! A table with fixed keys. The keys that its reader asks for are the ones it may have.

use std::cell::{Cell, RefCell};

use super::{context::Context, node::Node};
use crate::dungeon::module::compile::problems::{Place, quoted};

const TOP_LEVEL_KEYS: [&str; 8] =
    ["edition", "levels", "goal", "opening", "extends", "author", "version", "picture"];

pub struct Fields<'a> {
    pub cx: &'a Context<'a>,
    pub place: Place,
    /// Of all layers, topmost first, so the first of a name wins.
    pairs: Vec<Pair<'a>>,
    asked: RefCell<Vec<&'static str>>,
    is_understood: Cell<bool>,
}

struct Pair<'a> {
    spelling: String,
    key: &'a str,
    place: Place,
    node: Node<'a>,
}

/// Letter case, `-` for `_` and British spelling make no other key.
pub fn spelling(key: &str) -> String {
    key.to_lowercase().replace('-', "_").replace("our", "or")
}

impl<'a> Fields<'a> {
    /// Each layer supplies what those before it lack. There must be at least one.
    pub fn over(layers: &[Node<'a>]) -> Self {
        let pairs = layers.iter().filter_map(|layer| layer.pairs()).flatten();
        Self {
            cx: layers[0].cx,
            place: layers[0].place(),
            pairs: pairs
                .map(|(key, place, node)| Pair { spelling: spelling(key), key, place, node })
                .collect(),
            asked: RefCell::default(),
            is_understood: Cell::new(true),
        }
    }

    /// Runs a reader, and then reports the keys that it had no use for.
    pub fn read<T>(self, what: &str, read: impl FnOnce(&Self) -> T) -> T {
        let result = read(&self);
        let asked = self.asked.borrow();
        let known: Vec<String> = asked.iter().map(|key| spelling(key)).collect();
        for pair in self.pairs.iter().filter(|pair| !known.contains(&pair.spelling)) {
            if self.is_understood.get() && !self.cx.is_on_broken_line(&pair.place) {
                let message = format!("unknown key {} in {what}", quoted(pair.key));
                if TOP_LEVEL_KEYS.contains(&pair.spelling.as_str()) {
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
        result
    }

    /// For when the table's sort is in doubt, and with it which keys belong.
    pub fn excuse_unknown_keys(&self) {
        self.is_understood.set(false);
    }

    /// The key's value in every layer, topmost first.
    pub fn all(&self, key: &'static str) -> Vec<Node<'a>> {
        let mut asked = self.asked.borrow_mut();
        if !asked.contains(&key) {
            asked.push(key);
        }
        let wanted = spelling(key);
        self.pairs.iter().filter(|pair| pair.spelling == wanted).map(|pair| pair.node).collect()
    }

    pub fn node(&self, key: &'static str) -> Option<Node<'a>> {
        self.all(key).first().copied()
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
            again.reject::<()>(format!("duplicate key: an earlier file already sets `{key}`"));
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
        if self.node(key).is_none() {
            self.complain(format!("`{key}` is missing here"));
        }
        self.get(key, read).unwrap_or_default()
    }

    pub fn complain(&self, message: impl ToString) {
        self.cx.problems.add(&self.place, message);
    }
}

impl<'a> Node<'a> {
    /// A table with fixed keys.
    pub fn table<T>(self, what: &str, read: impl FnOnce(&Fields<'a>) -> Option<T>) -> Option<T> {
        self.pairs()?;
        Fields::over(&[self]).read(what, read)
    }
}
