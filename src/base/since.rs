//! Fields that a stored type gained after its first format version. See docs/files.md.
//!
//! `#[serde(with = "Since::<2>")]` marks one that version 2 added. An older file gives it its default.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What serde is being used for on this thread. serde itself carries no such context.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    NewestFormat,
    ReadingVersion(u32),
    /// A later field counts only once it has left its default, so adding one changes no digest.
    Digest,
}

thread_local! {
    static PURPOSE: Cell<Purpose> = const { Cell::new(Purpose::NewestFormat) };
}

impl Purpose {
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = PURPOSE.replace(self);
        let outcome = work();
        PURPOSE.set(before);
        outcome
    }
}

pub struct Since<const VERSION: u32>;

impl<const VERSION: u32> Since<VERSION> {
    pub fn serialize<T, S>(value: &T, out: S) -> Result<S::Ok, S::Error>
    where
        T: Serialize + Default + PartialEq,
        S: Serializer,
    {
        if PURPOSE.get() == Purpose::Digest && *value == T::default() {
            out.serialize_unit()
        } else {
            value.serialize(out)
        }
    }

    pub fn deserialize<'de, T, D>(input: D) -> Result<T, D::Error>
    where
        T: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        match PURPOSE.get() {
            Purpose::ReadingVersion(version) if version < VERSION => Ok(T::default()),
            _ => T::deserialize(input),
        }
    }
}

/// As [`Since`], for a field that no rule reads, and that therefore is no part of a digest.
pub struct UnhashedSince<const VERSION: u32>;

impl<const VERSION: u32> UnhashedSince<VERSION> {
    pub fn serialize<T: Serialize, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
        if PURPOSE.get() == Purpose::Digest { out.serialize_unit() } else { value.serialize(out) }
    }

    pub fn deserialize<'de, T, D>(input: D) -> Result<T, D::Error>
    where
        T: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        Since::<VERSION>::deserialize(input)
    }
}
