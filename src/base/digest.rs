//! A hash of a value that stays the same from release to release, whatever becomes of save formats.
//!
//! Released scripts end in known digests, so the bytes that are hashed here must never change.

use std::fmt::Error;

use serde::{Serialize, Serializer, ser};
use xxhash_rust::xxh3::xxh3_64;

/// A newtype of this name is no part of a digest.
pub const UNHASHED: &str = "digest::Unhashed";
/// One of this name is a field that is not always hashed, so it counts with its place in its struct.
pub const OCCASIONAL: &str = "digest::Occasional";

pub fn of(value: &impl Serialize) -> u64 {
    let mut writer = Writer::default();
    value.serialize(&mut writer).expect("hashed types have plain fields");
    xxh3_64(&writer.bytes)
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    /// Of the field that is about to be written.
    place: u64,
}

impl Writer {
    fn unsigned(&mut self, number: u64) {
        let (mark, width) = match number {
            0..=250 => (None, 1),
            251..=0xFFFF => (Some(251), 2),
            0x1_0000..=0xFFFF_FFFF => (Some(252), 4),
            _ => (Some(253), 8),
        };
        self.bytes.extend(mark);
        self.bytes.extend(&number.to_le_bytes()[..width]);
    }

    fn signed(&mut self, number: i64) {
        self.unsigned(((number << 1) ^ (number >> 63)) as u64);
    }

    /// `prefix` is a length, or the number of a variant.
    fn parts(&mut self, prefix: Option<u64>) -> Result<Parts<'_>, Error> {
        if let Some(prefix) = prefix {
            self.unsigned(prefix);
        }
        Ok(Parts { writer: self, count: 0 })
    }
}

macro_rules! numbers {
    ($write:ident: $($method:ident($type:ty)),*) => {$(
        fn $method(self, number: $type) -> Result<(), Error> {
            self.$write(number.into());
            Ok(())
        }
    )*};
}

type Name = &'static str;

impl<'a> Serializer for &'a mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Parts<'a>;
    type SerializeTuple = Parts<'a>;
    type SerializeTupleStruct = Parts<'a>;
    type SerializeTupleVariant = Parts<'a>;
    type SerializeMap = Parts<'a>;
    type SerializeStruct = Parts<'a>;
    type SerializeStructVariant = Parts<'a>;

    numbers!(unsigned: serialize_bool(bool), serialize_char(char), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64));
    numbers!(signed: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));

    fn serialize_u8(self, byte: u8) -> Result<(), Error> {
        self.bytes.push(byte);
        Ok(())
    }

    fn serialize_f32(self, number: f32) -> Result<(), Error> {
        self.serialize_f64(number.into())
    }

    fn serialize_f64(self, number: f64) -> Result<(), Error> {
        self.serialize_u64(number.to_bits())
    }

    fn serialize_str(self, text: &str) -> Result<(), Error> {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<(), Error> {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.serialize_bool(false)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        (true, value).serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        Ok(())
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        Ok(())
    }

    fn serialize_unit_variant(self, _: Name, variant: u32, _: Name) -> Result<(), Error> {
        self.serialize_u32(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: Name,
        value: &T,
    ) -> Result<(), Error> {
        match name {
            UNHASHED => Ok(()),
            OCCASIONAL => (self.place, value).serialize(self),
            _ => value.serialize(self),
        }
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        variant: u32,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        (variant, value).serialize(self)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Parts<'a>, Error> {
        self.parts(Some(length.ok_or(Error)? as u64))
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Parts<'a>, Error> {
        self.serialize_seq(length)
    }

    fn serialize_tuple(self, _: usize) -> Result<Parts<'a>, Error> {
        self.parts(None)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Parts<'a>, Error> {
        self.parts(None)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Parts<'a>, Error> {
        self.parts(None)
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        variant: u32,
        _: Name,
        _: usize,
    ) -> Result<Parts<'a>, Error> {
        self.parts(Some(variant.into()))
    }

    fn serialize_struct_variant(
        self,
        _: Name,
        variant: u32,
        _: Name,
        _: usize,
    ) -> Result<Parts<'a>, Error> {
        self.parts(Some(variant.into()))
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// The fields of a struct, or the elements of a list.
struct Parts<'a> {
    writer: &'a mut Writer,
    count: u64,
}

macro_rules! parts {
    ($($trait:ident: $($method:ident($($name:ty)?)),+;)*) => {$(
        impl ser::$trait for Parts<'_> {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? part: &T) -> Result<(), Error> {
                self.writer.place = self.count;
                self.count += 1;
                part.serialize(&mut *self.writer)
            })+

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(Name);
    SerializeStructVariant: serialize_field(Name);
}
