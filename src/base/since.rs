//! Fields that a stored type gained after its first format version. See docs/files.md.
//!
//! `#[serde(with = "Since::<2>")]` marks one that version 2 added. An older file gives it its default.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::digest;

thread_local! {
    /// The older format that this thread is reading. serde itself carries no such context.
    static READING: Cell<Option<u32>> = const { Cell::new(None) };
}

/// While `read` runs, the fields of later versions are not looked for.
pub fn reading_version<T>(version: u32, read: impl FnOnce() -> T) -> T {
    let before = READING.replace(Some(version));
    let outcome = read();
    READING.set(before);
    outcome
}

/// The field counts in a digest only once it has left its default, so adding one changes no digest.
pub struct Since<const VERSION: u32>;

impl<const VERSION: u32> Since<VERSION> {
    pub fn serialize<T, S>(value: &T, out: S) -> Result<S::Ok, S::Error>
    where
        T: Serialize + Default + PartialEq,
        S: Serializer,
    {
        let name = if *value == T::default() { digest::UNHASHED } else { digest::OCCASIONAL };
        out.serialize_newtype_struct(name, value)
    }

    pub fn deserialize<'de, T, D>(input: D) -> Result<T, D::Error>
    where
        T: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        match READING.get() {
            Some(version) if version < VERSION => Ok(T::default()),
            _ => T::deserialize(input),
        }
    }
}

/// As [`Since`], for a field that no rule reads, and that therefore is no part of a digest.
pub struct UnhashedSince<const VERSION: u32>;

impl<const VERSION: u32> UnhashedSince<VERSION> {
    pub fn serialize<T: Serialize, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_newtype_struct(digest::UNHASHED, value)
    }

    pub fn deserialize<'de, T, D>(input: D) -> Result<T, D::Error>
    where
        T: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        Since::<VERSION>::deserialize(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Serialize)]
    struct Door(
        u8,
        #[serde(with = "Since::<2>")] bool,
        #[serde(with = "Since::<2>")] bool,
        #[serde(with = "UnhashedSince::<2>")] u8,
    );

    #[test]
    fn a_later_field_changes_a_digest_only_in_use_and_each_in_its_own_way() {
        let [unused, first, second] =
            [Door(7, false, false, 9), Door(7, true, false, 0), Door(7, false, true, 0)]
                .map(|door| digest::of(&door));
        assert_eq!(unused, digest::of(&7_u8));
        assert!(unused != first && unused != second && first != second);
    }
}
