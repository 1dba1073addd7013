//! Reading ids, and references to them.

use super::node::Node;
use crate::dungeon::module::{
    CounterId, EndingId, EventId, FactionId, FeatureId, FountainId, HeroId, LevelId, MonsterId,
    ObjectId, PerkId, SecretId, SubstanceId, Tag, TalkId, Terrain, TrapId,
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

    /// A level's id, or a depth on the main way.
    pub fn known_level(self) -> Option<LevelId> {
        let ids = self.cx.level_ids.get()?;
        let depth = self.value.get_ref().as_integer().map(|number| number.as_str());
        let word = self.as_str().or(depth)?.trim();
        let on_main_way =
            || word.parse::<u8>().ok().filter(|it| (1..=self.cx.bottom.get().0).contains(it));
        let named = (1..).zip(ids).find(|(_, id)| id.eq_ignore_ascii_case(word)).map(|it| it.0);
        named.or_else(on_main_way).map(LevelId)
    }

    pub fn level(self) -> Option<LevelId> {
        self.known_level().or_else(|| {
            let Some(id) = self.as_str() else {
                return self.reject("there is no level at this depth");
            };
            let known = self.cx.level_ids.get()?.iter().map(String::as_str);
            self.cx.problems.add_unknown(
                &self.place(),
                format!("unknown level {}", quoted(id)),
                id,
                known,
            );
            None
        })
    }

    pub fn tag(self) -> Option<Tag> {
        let mut tags = self.cx.tags.borrow_mut();
        let (tag, entry) = tags.enter(self.id()?);
        entry.asked_for.get_or_insert(self.place());
        Some(tag)
    }

    /// In a legend, which gives it to squares.
    pub fn new_tag(self) -> Option<Tag> {
        if self.known_level().is_some() {
            return self.reject("a level has this id, so a tag cannot");
        }
        let mut tags = self.cx.tags.borrow_mut();
        let (tag, entry) = tags.enter(self.id()?);
        entry.given.get_or_insert(self.place());
        Some(tag)
    }

    pub fn terrain(self) -> Option<Terrain> {
        let terrain: Terrain = self.word()?;
        if terrain.properties().can_be_drawn {
            Some(terrain)
        } else {
            self.reject("this terrain comes only with a legend's `key`, `stairs` or `feature`")
        }
    }
}

macro_rules! references {
    ($($reader:ident => $sort:ident, $id:ident;)*) => {
        impl Node<'_> {$(
            pub fn $reader(self) -> Option<$id> {
                self.reference(Sort::$sort).map($id)
            }
        )*}
    };
}

references! {
    object => Object, ObjectId;
    monster => Monster, MonsterId;
    trap => Trap, TrapId;
    fountain => Fountain, FountainId;
    feature => Feature, FeatureId;
    talk => Talk, TalkId;
    secret => Secret, SecretId;
    ending => Ending, EndingId;
    counter => Counter, CounterId;
    event => Event, EventId;
    faction => Faction, FactionId;
    hero => Hero, HeroId;
    substance => Substance, SubstanceId;
    perk => Perk, PerkId;
}
