//! The form of every binary file, which docs/files.md lays out.
//!
//! The checksum covers the version, so damage never passes for a file from a newer release.

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use miniz_oxide::deflate::{
    compress_to_vec,
    core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params},
};
use serde::{Serialize, de::DeserializeOwned};

use crate::base::{files::MIB, since};

/// 1A ends a DOS `TYPE`.
const MAGIC: &[u8; 8] = b"MORABIS\x1A";
pub const LARGEST: u64 = 16 * MIB;
/// bincode counts a number at its full width, where the file may spend one byte on it.
const LARGEST_DECODED: usize = 8 * LARGEST as usize;
const CODING: Configuration<LittleEndian, Varint, Limit<LARGEST_DECODED>> =
    bincode::config::standard().with_limit();

const PACKING_LEVEL: u8 = 3;

/// A type that is kept in a file. bincode is positional, so any change to the type, or to a type
/// inside it, needs a new `VERSION`. docs/files.md has the steps.
pub trait Stored: Serialize + DeserializeOwned {
    const KIND: [u8; 4];
    const VERSION: u32;

    /// Reads the unpacked contents of an earlier format. This one serves for added fields.
    fn upgrade(version: u32, plain: &[u8]) -> Result<Self, Unreadable> {
        decode_version(version, plain)
    }

    /// Is asked before each save, since what fails here would be taken for damage when read.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// The encoding of the first field, if that is large and seldom changes. See [`Sealer`].
    fn steady_start(&self) -> Vec<u8> {
        Vec::new()
    }
}

/// Only a damaged file is set aside. Any other is left where it is.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error(
        "it is from a newer release of Morabis (format version {found}, where this one reads up \
         to {known}); update Morabis to open it"
    )]
    Newer { found: u32, known: u32 },
    /// It is whole, but holds something that only another release can read.
    #[error("this release of Morabis does not understand it ({0}); update Morabis to open it")]
    NotUnderstood(String),
}

impl Unreadable {
    pub fn damaged(how: impl ToString) -> Self {
        Self::Damaged(how.to_string())
    }
}

pub fn is_envelope(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

/// Needs only the first 12 bytes of the file.
pub fn holds<T: Stored>(file: &[u8]) -> bool {
    file.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&T::KIND))
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, CODING).expect("stored types have plain fields")
}

pub fn seal<T: Stored>(value: &T) -> std::io::Result<Vec<u8>> {
    Sealer::default().seal(value)
}

/// Seals value after value, and packs the start that they share only once.
#[derive(Default)]
pub struct Sealer {
    start: Vec<u8>,
    /// Ends on a byte boundary with no final block, so that a whole deflate stream may follow it.
    packed_start: Vec<u8>,
}

impl Sealer {
    /// Does the slow part of sealing ahead of need.
    pub fn prepare(&mut self, value: &impl Stored) {
        let start = value.steady_start();
        if start == self.start {
            return;
        }
        let flags = create_comp_flags_from_zip_params(PACKING_LEVEL.into(), 0, 0);
        let mut packed_start = Vec::new();
        compress_to_output(&mut CompressorOxide::new(flags), &start, TDEFLFlush::Sync, |bytes| {
            packed_start.extend_from_slice(bytes);
            true
        });
        *self = Self { start, packed_start };
    }

    /// Refuses to write what could not be read back.
    pub fn seal<T: Stored>(&mut self, value: &T) -> std::io::Result<Vec<u8>> {
        let plain = encode(value);
        if plain.len() as u64 > LARGEST {
            return Err(std::io::Error::other("it would be larger than the limit of 16 MiB"));
        }
        self.prepare(value);
        let contents = match plain.strip_prefix(self.start.as_slice()) {
            Some(rest) => [&self.packed_start[..], &compress_to_vec(rest, PACKING_LEVEL)].concat(),
            None => compress_to_vec(&plain, PACKING_LEVEL),
        };
        Ok(wrap(T::KIND, T::VERSION, &contents))
    }
}

fn wrap(kind: [u8; 4], version: u32, contents: &[u8]) -> Vec<u8> {
    let length = contents.len() as u32;
    let mut file =
        [MAGIC.as_slice(), &kind, &version.to_le_bytes(), &length.to_le_bytes(), contents].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

pub fn open<T: Stored>(file: &[u8]) -> Result<T, Unreadable> {
    let Parts { kind, version, contents } = unwrap(file)?;
    if kind != T::KIND {
        return Err(Unreadable::damaged("another kind of Morabis file is in its place"));
    }
    if version > T::VERSION {
        return Err(Unreadable::Newer { found: version, known: T::VERSION });
    }
    if version == 0 {
        return Err(Unreadable::damaged("there never was a format version 0"));
    }
    let plain = miniz_oxide::inflate::decompress_to_vec_with_limit(contents, LARGEST as usize)
        .map_err(|_| Unreadable::damaged("it does not unpack within the limit of 16 MiB"))?;
    if version == T::VERSION { decode(&plain) } else { T::upgrade(version, &plain) }
}

pub fn decode_version<T: DeserializeOwned>(version: u32, plain: &[u8]) -> Result<T, Unreadable> {
    since::reading_version(version, || decode(plain))
}

pub fn decode<T: DeserializeOwned>(plain: &[u8]) -> Result<T, Unreadable> {
    match bincode::serde::decode_from_slice(plain, CODING) {
        Ok((value, used)) if used == plain.len() => Ok(value),
        _ => Err(Unreadable::damaged("its contents make no sense")),
    }
}

struct Parts<'a> {
    kind: [u8; 4],
    version: u32,
    contents: &'a [u8],
}

fn unwrap(file: &[u8]) -> Result<Parts<'_>, Unreadable> {
    let cut_short = || Unreadable::damaged("cut short");
    let (checked, checksum) = file.split_last_chunk::<4>().ok_or_else(cut_short)?;
    let (magic, rest) = checked.split_first_chunk::<8>().ok_or_else(cut_short)?;
    let (kind, rest) = rest.split_first_chunk::<4>().ok_or_else(cut_short)?;
    let (version, rest) = rest.split_first_chunk::<4>().ok_or_else(cut_short)?;
    let (length, contents) = rest.split_first_chunk::<4>().ok_or_else(cut_short)?;
    if magic != MAGIC {
        Err(Unreadable::damaged("it does not begin as a Morabis file does"))
    } else if contents.len() < u32::from_le_bytes(*length) as usize {
        Err(cut_short())
    } else if crc32fast::hash(checked) != u32::from_le_bytes(*checksum) {
        Err(Unreadable::damaged("wrong checksum"))
    } else {
        Ok(Parts { kind: *kind, version: u32::from_le_bytes(*version), contents })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Stored for Vec<String> {
        const KIND: [u8; 4] = *b"TEST";
        const VERSION: u32 = 1;
    }

    impl Stored for (String, u32) {
        const KIND: [u8; 4] = *b"LONG";
        const VERSION: u32 = 1;

        fn steady_start(&self) -> Vec<u8> {
            encode(&self.0)
        }
    }

    #[test]
    fn a_steady_start_is_packed_once_and_again_when_it_changes() {
        let text =
            |step: u64| String::from_iter((0..90_000).map(|n: u64| (n * n % step).to_string()));
        let mut sealer = Sealer::default();
        for value in [(text(9973), 1), (text(9973), 2), (String::new(), 3), (text(7919), 4)] {
            assert_eq!(open(&sealer.seal(&value).unwrap()), Ok(value));
        }
        sealer.packed_start = b"as packed before".to_vec();
        assert!(sealer.seal(&(text(7919), 5)).unwrap()[20..].starts_with(b"as packed before"));
    }

    fn opened(file: &[u8]) -> Result<Vec<String>, Unreadable> {
        open(file)
    }

    fn packed(plain: &[u8]) -> Vec<u8> {
        wrap(*b"TEST", 1, &compress_to_vec(plain, 1))
    }

    #[test]
    fn any_cut_or_flipped_bit_is_noticed_as_damage() {
        let value = vec!["one".to_owned(), "two".to_owned()];
        let file = seal(&value).unwrap();
        assert_eq!(opened(&file), Ok(value));
        for index in 0..file.len() {
            assert!(matches!(opened(&file[..index]), Err(Unreadable::Damaged(_))));
            for bit in 0..8 {
                let mut flipped = file.clone();
                flipped[index] ^= 1 << bit;
                assert!(matches!(opened(&flipped), Err(Unreadable::Damaged(_))));
            }
        }
    }

    #[test]
    fn a_newer_version_is_told_from_damage() {
        assert_eq!(opened(&wrap(*b"TEST", 2, b"?")), Err(Unreadable::Newer { found: 2, known: 1 }));
    }

    #[test]
    fn a_right_checksum_does_not_excuse_wild_lengths_spare_bytes_or_a_bomb() {
        let wild_length = [&[1, 253][..], &[0xFF; 7], &[0x0F]].concat();
        for plain in [wild_length, vec![0, 0], vec![0; LARGEST as usize + 1]] {
            assert!(matches!(opened(&packed(&plain)), Err(Unreadable::Damaged(_))));
        }
    }

    #[test]
    fn a_field_added_by_one_attribute_has_its_default_in_an_older_file() {
        use crate::base::since::Since;
        #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
        struct Coin {
            worth: u8,
            #[serde(with = "Since::<2>")]
            motto: String,
            year: u16,
        }
        impl Stored for Vec<Coin> {
            const KIND: [u8; 4] = *b"COIN";
            const VERSION: u32 = 2;
        }
        let coin = |worth, motto: &str, year| Coin { worth, motto: motto.to_owned(), year };
        let older = encode(&vec![(5_u8, 1991_u16), (2, 1993)]);
        let file = wrap(*b"COIN", 1, &compress_to_vec(&older, 1));
        let coins: Vec<Coin> = open(&file).unwrap();
        assert_eq!(coins, [coin(5, "", 1991), coin(2, "", 1993)]);
        let newer = vec![coin(5, "Pay up", 1991)];
        assert_eq!(open(&seal(&newer).unwrap()), Ok(newer));
    }

    #[test]
    fn an_earlier_version_goes_through_its_upgrade() {
        #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
        struct Second(u8, bool);
        impl Stored for Second {
            const KIND: [u8; 4] = *b"PAIR";
            const VERSION: u32 = 2;

            fn upgrade(_: u32, plain: &[u8]) -> Result<Self, Unreadable> {
                decode(plain).map(|first| Self(first, true))
            }
        }
        let first = wrap(Second::KIND, 1, &compress_to_vec(&[7], 1));
        assert_eq!(open::<Second>(&first).unwrap(), Second(7, true));
    }
}
