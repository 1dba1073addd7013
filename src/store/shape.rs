//! The guard on stored formats. bincode is positional, so an added field or a moved variant silently
//! shifts every value after it.
//!
//! A shape is all that a type asks for as it is read. Structs and newtypes leave no trace in a file,
//! and none in a shape, so they may be renamed and regrouped. No stored type may hold itself.

use std::{fs, path::Path};

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor, value::Error,
};

use super::envelope::Stored;
use crate::base::since;

/// Each version of `T` must read what `tests/fixtures/stored/shapes/KIND-VERSION.txt` lists.
#[track_caller]
pub fn assert_unchanged<T: Stored>() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/stored/shapes");
    for version in 1..=T::VERSION {
        let path = folder.join(format!("{}-{version}.txt", T::KIND.escape_ascii()));
        let (file, is_newest) = (path.display(), version == T::VERSION);
        let now = if is_newest {
            shape_of::<T>()
        } else {
            since::reading_version(version, shape_of::<T>)
        };
        let Ok(then) = fs::read_to_string(&path) else {
            fs::write(&path, now).unwrap();
            panic!("a new format version: commit {file}");
        };
        if let Some(line) = first_misread_line(&then, &now) {
            panic!(
                "{file}:{line} would be misread. A new field needs a `Since` of the format's \
                 VERSION, and a new shape: see docs/files.md"
            );
        }
        assert!(!is_newest || then == now, "{file} lacks a new variant: see docs/files.md");
    }
}

const VARIANT: &str = "| ";

/// Counted from 1. Variants that were added at the end of an enum do no harm.
fn first_misread_line(then: &str, now: &str) -> Option<usize> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut now = now.lines().peekable();
    for (number, old) in (1..).zip(then.lines().chain([""])) {
        while let Some(added) =
            now.next_if(|new| new.trim_start().starts_with(VARIANT) && indent(new) > indent(old))
        {
            while now.next_if(|new| indent(new) > indent(added)).is_some() {}
        }
        if now.next().unwrap_or_default() != old {
            return Some(number);
        }
    }
    None
}

/// A line for each part. One reading meets one variant of each enum, so it takes several.
fn shape_of<T: DeserializeOwned>() -> String {
    let mut whole = Part::new("");
    while !whole.is_traced() {
        T::deserialize(&mut whole.tracer()).unwrap();
    }
    String::from_iter(whole.inside.iter().map(|part| part.lines(0)))
}

struct Part {
    label: String,
    inside: Vec<Part>,
    was_entered: bool,
}

impl Part {
    fn new(label: &str) -> Self {
        Self { label: label.to_owned(), inside: Vec::new(), was_entered: false }
    }

    fn tracer(&mut self) -> Tracer<'_> {
        self.was_entered = true;
        Tracer { parts: &mut self.inside, next: 0 }
    }

    fn is_traced(&self) -> bool {
        self.was_entered && self.inside.iter().all(Self::is_traced)
    }

    fn lines(&self, indent: usize) -> String {
        let inside = String::from_iter(self.inside.iter().map(|part| part.lines(indent + 2)));
        format!("{:indent$}{}\n{inside}", "", self.label)
    }
}

/// Answers each question with a blank value, and notes what was asked.
struct Tracer<'a> {
    parts: &'a mut Vec<Part>,
    next: usize,
}

impl Tracer<'_> {
    fn enter(&mut self, label: &str) -> Tracer<'_> {
        if self.next == self.parts.len() {
            self.parts.push(Part::new(label));
        }
        self.next += 1;
        self.parts[self.next - 1].tracer()
    }
}

macro_rules! plain {
    ($($method:ident $visit:ident $label:literal,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.enter($label);
            visitor.$visit(Default::default())
        }
    )*};
}

type Name = &'static str;

impl<'de> Deserializer<'de> for &mut Tracer<'_> {
    type Error = Error;

    plain! {
        deserialize_bool visit_bool "bool",
        deserialize_char visit_char "char",
        deserialize_str visit_str "text",
        deserialize_string visit_str "text",
        deserialize_u8 visit_u8 "u8",
        deserialize_u16 visit_u16 "u16",
        deserialize_u32 visit_u32 "u32",
        deserialize_u64 visit_u64 "u64",
        deserialize_i8 visit_i8 "i8",
        deserialize_i16 visit_i16 "i16",
        deserialize_i32 visit_i32 "i32",
        deserialize_i64 visit_i64 "i64",
    }

    serde::forward_to_deserialize_any! { f32 f64 bytes byte_buf unit unit_struct identifier ignored_any }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(de::Error::custom("this sort of value has no shape yet"))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(&mut self.enter("option"))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.enter("list").deserialize_tuple(1, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(Row { tracer: &mut self.enter("list"), left: 1 })
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_seq(Row { tracer: self, left: length })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: Name,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: Name,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: Name,
        fields: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(fields.len(), visitor)
    }

    /// Variants keep their names, since nothing else tells two bare ones that have changed places.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: Name,
        names: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let variants = self.enter("enum").parts;
        if variants.is_empty() {
            variants.extend(names.iter().map(|name| Part::new(&format!("{VARIANT}{name}"))));
        }
        let number = variants.iter().position(|variant| !variant.is_traced()).unwrap_or(0);
        visitor.visit_enum(Variant { number: number as u32, tracer: variants[number].tracer() })
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

struct Row<'a, 'parts> {
    tracer: &'a mut Tracer<'parts>,
    left: usize,
}

impl<'de> de::SeqAccess<'de> for Row<'_, '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.tracer).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Row<'_, '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut *self.tracer)
    }
}

struct Variant<'a> {
    number: u32,
    tracer: Tracer<'a>,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(self.number.into_deserializer())?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut self.tracer)
    }

    fn tuple_variant<V: Visitor<'de>>(
        mut self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.tracer.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.tuple_variant(fields.len(), visitor)
    }
}

mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::base::since::Since;

    #[test]
    fn a_shape_has_every_variant_and_neither_field_names_nor_newtypes() {
        #[derive(Serialize, Deserialize)]
        struct Age(u8);
        #[derive(Serialize, Deserialize)]
        struct Pet {
            age: Age,
            #[serde(with = "Since::<2>")]
            name: Option<String>,
        }
        let older = "list\n  enum\n    | Ok\n      u8\n    | Err\n      i16\n";
        assert_eq!(since::reading_version(1, shape_of::<Vec<Result<Pet, i16>>>), older);
        assert_eq!(shape_of::<Pet>(), "u8\noption\n  text\n");
    }

    #[test]
    fn an_older_file_bears_only_variants_that_are_added_at_the_end() {
        let then = "enum\n  | A\n  | B\nu8\n";
        for (now, line) in [
            ("enum\n  | A\n  | B\n  | C\n    u8\n  | D\nu8\n", None),
            ("enum\n  | A\n  | C\n  | B\nu8\n", Some(3)),
            ("enum\n  | A\n  | B\n    u8\nu8\n", Some(4)),
            ("enum\n  | A\n  | B\nu16\n", Some(4)),
            ("enum\n  | A\n  | B\nu8\nbool\n", Some(5)),
        ] {
            assert_eq!(first_misread_line(then, now), line, "{now}");
        }
    }
}
