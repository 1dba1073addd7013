//! The ids of a module, gathered before anything is read so that entries may come in any order.

use std::collections::BTreeMap;

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    fields::Fields,
    node::Node,
    problems::{Place, quoted},
};
use crate::dungeon::module::{EndingId, FountainId, MonsterId, ObjectId, SecretId, TalkId, TrapId};

const MOST_KINDS: usize = 2000;
const LONGEST_ID: usize = 60;
/// Stands for a kind that is left to chance.
pub const ANY: &str = "any";

/// The name of a `[[table]]`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Sort {
    Object,
    Monster,
    Trap,
    Fountain,
    Family,
    Talk,
    Secret,
    Ending,
    Region,
    Piece,
}

impl Sort {
    /// A legend names these without saying which it means, so they share their ids.
    pub const KINDS: [Self; 4] = [Self::Object, Self::Monster, Self::Trap, Self::Fountain];

    pub fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }
}

/// One `[[table]]`, over the base module's table of the same id if there is one.
pub struct Entry<'a> {
    pub id: String,
    pub layers: Vec<Node<'a>>,
}

/// Each id with its place in its sort's list.
#[derive(Default)]
pub struct Names(BTreeMap<Sort, BTreeMap<String, u16>>);

impl Names {
    pub fn find(&self, sort: Sort, id: &str) -> Option<u16> {
        self.0.get(&sort)?.get(&id.trim().to_lowercase()).copied()
    }

    pub fn ids(&self, sort: Sort) -> impl Iterator<Item = &str> {
        self.0.get(&sort).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    fn count(&self, sort: Sort) -> usize {
        self.0.get(&sort).map_or(0, BTreeMap::len)
    }

    /// Enters the tables of one sort, base module first.
    pub fn enter<'a>(&mut self, sort: Sort, tables: Vec<Node<'a>>) -> Vec<Entry<'a>> {
        let mut entries: Vec<Entry> = Vec::new();
        let rivals = if Sort::KINDS.contains(&sort) { &Sort::KINDS[..] } else { &[sort] };
        for (number, table) in
            tables.into_iter().filter(|table| table.pairs().is_some()).enumerate()
        {
            if rivals.iter().map(|rival| self.count(*rival)).sum::<usize>() >= MOST_KINDS {
                table.reject::<()>(format!("this {sort} is past the limit of {MOST_KINDS} kinds"));
                break;
            }
            let fields = Fields::over(&[table]);
            let id = fields.need("id", Node::id);
            let taken =
                rivals.iter().find_map(|rival| self.find(*rival, &id).map(|index| (*rival, index)));
            let id = match taken {
                Some((rival, index))
                    if rival == sort && table.overrides(entries[usize::from(index)].layers[0]) =>
                {
                    entries[usize::from(index)].layers.insert(0, table);
                    continue;
                }
                Some((rival, _)) => {
                    let message =
                        format!("duplicate id: {} is already used by another {rival}", quoted(&id));
                    fields.get("id", |node| node.reject::<()>(message));
                    String::new()
                }
                None => id,
            };
            // A table with no usable id is still read, for the sake of its other mistakes.
            let id = if id.is_empty() { format!("#{number}") } else { id };
            self.0.entry(sort).or_default().insert(id.clone(), entries.len() as u16);
            entries.push(Entry { id, layers: vec![table] });
        }
        entries
    }
}

impl Node<'_> {
    pub fn overrides(self, earlier: Self) -> bool {
        self.cx.is_base(earlier.file) && !self.cx.is_base(self.file)
    }

    /// So plain that it is safe even as a folder's name.
    pub fn id(self) -> Option<String> {
        let id = self.string()?.trim().to_lowercase();
        let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        match id.len() {
            _ if id == ANY => {
                self.reject("`any` cannot be an id: it stands for a kind left to chance")
            }
            1..=LONGEST_ID if is_plain => Some(id),
            _ => self.reject(format!("an id is 1 to {LONGEST_ID} letters, digits, - or _")),
        }
    }

    pub fn lookup(self, sort: Sort, id: &str, place: &Place) -> Option<u16> {
        let names = self.cx.names();
        names.find(sort, id).or_else(|| {
            let message = format!("unknown {sort} {}", quoted(id));
            self.cx.problems.add_unknown(place, message, id, names.ids(sort));
            None
        })
    }

    pub fn reference(self, sort: Sort) -> Option<u16> {
        self.lookup(sort, self.string()?, &self.place())
    }

    /// `Some(None)` for `"any"`.
    pub fn or_any<T>(self, read: impl FnOnce(Self) -> Option<T>) -> Option<Option<T>> {
        if self.as_str().is_some_and(|id| id.eq_ignore_ascii_case(ANY)) {
            Some(None)
        } else {
            read(self).map(Some)
        }
    }

    pub fn object(self) -> Option<ObjectId> {
        self.reference(Sort::Object).map(ObjectId)
    }

    pub fn monster(self) -> Option<MonsterId> {
        self.reference(Sort::Monster).map(MonsterId)
    }

    pub fn trap(self) -> Option<TrapId> {
        self.reference(Sort::Trap).map(TrapId)
    }

    pub fn fountain(self) -> Option<FountainId> {
        self.reference(Sort::Fountain).map(FountainId)
    }

    pub fn talk(self) -> Option<TalkId> {
        self.reference(Sort::Talk).map(TalkId)
    }

    pub fn secret(self) -> Option<SecretId> {
        self.reference(Sort::Secret).map(SecretId)
    }

    pub fn ending(self) -> Option<EndingId> {
        self.reference(Sort::Ending).map(EndingId)
    }
}
