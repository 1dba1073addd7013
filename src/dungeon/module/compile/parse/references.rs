//! Reading ids, and references to them.

use super::node::Node;
use crate::dungeon::module::{
    EndingId, FountainId, MonsterId, ObjectId, SecretId, TalkId, TrapId,
    compile::{
        problems::{Place, quoted},
        sort::Sort,
    },
};

const LONGEST_ID: usize = 60;
/// Stands for a kind that is left to chance.
pub const ANY: &str = "any";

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
