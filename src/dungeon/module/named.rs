//! Looking things up by the ids that an author gave them. Those outlast an edit, as places in the
//! module's lists do not.

use super::{
    CounterId, EventId, FactionId, HeroId, Id, LevelId, Module, MonsterId, ObjectId, PerkId,
    PropertyId, SecretId,
};
use crate::base::text;

const MOST_LISTED: usize = 12;

#[derive(Debug, thiserror::Error)]
#[error("the module has no {sort} `{}`{advice}", typed.escape_debug())]
pub struct Unknown {
    sort: &'static str,
    typed: String,
    advice: String,
}

pub trait Named: Copy {
    const SORT: &'static str;

    fn every(module: &Module) -> impl Iterator<Item = Self>;

    fn id_in(self, module: &Module) -> &str;

    fn find(module: &Module, id: &str) -> Option<Self> {
        Self::every(module).find(|it| it.id_in(module).eq_ignore_ascii_case(id.trim()))
    }

    /// What has the same id in `edited` as this has in `module`.
    fn counterpart(self, module: &Module, edited: &Module) -> Option<Self> {
        Self::find(edited, self.id_in(module))
    }
}

macro_rules! named {
    ($($id:ty: $sort:literal in $every:expr,)*) => {$(
        impl Named for $id {
            const SORT: &'static str = $sort;

            fn every(module: &Module) -> impl Iterator<Item = Self> {
                $every(module)
            }

            fn id_in(self, module: &Module) -> &str {
                &module[self].id
            }
        }
    )*};
}

named! {
    ObjectId: "object" in Self::all,
    MonsterId: "monster" in Self::all,
    SecretId: "secret" in Self::all,
    CounterId: "counter" in Self::all,
    EventId: "event" in Self::all,
    FactionId: "faction" in Self::all,
    HeroId: "hero" in Self::all,
    PerkId: "perk" in Self::all,
    LevelId: "level" in Module::level_ids,
}

impl Named for PropertyId {
    const SORT: &'static str = "property";

    fn every(module: &Module) -> impl Iterator<Item = Self> {
        Self::all(module)
    }

    fn id_in(self, module: &Module) -> &str {
        &module[self].knack.id
    }
}

impl Module {
    /// For an id from the command line.
    pub fn named<I: Named>(&self, typed: &str) -> Result<I, Unknown> {
        I::find(self, typed).ok_or_else(|| {
            let ids = Vec::from_iter(I::every(self).map(|it| it.id_in(self)));
            let lower = typed.trim().to_lowercase();
            let holds_it = || ids.iter().copied().find(|id| id.contains(&lower));
            let advice = match text::closest(typed, ids.iter().copied()).or_else(holds_it) {
                Some(meant) => format!("; did you mean `{meant}`?"),
                None if ids.is_empty() => format!(", nor any other {}", I::SORT),
                None if ids.len() <= MOST_LISTED => format!("; choose from: {}", ids.join(", ")),
                None => format!("; its ids are such as `{}`", ids[0]),
            };
            Unknown { sort: I::SORT, typed: typed.to_owned(), advice }
        })
    }

    /// By its id, or by its depth on the main way.
    pub fn level_named(&self, typed: &str) -> Result<LevelId, Unknown> {
        self.named(typed).or_else(|unknown| match typed.trim().parse::<i64>() {
            Ok(depth) if (1..=self.bottom.0.into()).contains(&depth) => Ok(LevelId(depth as u8)),
            Ok(_) => Err(Unknown {
                advice: format!("; its depths are 1 to {}", self.bottom.0),
                ..unknown
            }),
            Err(_) => Err(unknown),
        })
    }
}
