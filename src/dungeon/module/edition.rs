//! Editions let the rules and the built-in modules change, while old source, games in progress and
//! released seeds play as they did.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};
use strum::VariantArray;

use crate::base::dice::Seed;

/// A changed default or general rule holds from a new edition. To begin one, add it here, and
/// compile the built-in modules of the one before into `roms-free-data/modules/edition-N`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
pub enum Edition {
    /// Of whatever names none.
    #[default]
    First = 1,
    Second,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum UnknownEdition {
    #[error("an edition is a number from 1 to {}", Edition::NEWEST)]
    Invalid,
    #[error("edition {0} needs a newer Morabis; this one knows editions up to {newest}", newest = Edition::NEWEST)]
    Newer(u64),
}

impl Edition {
    pub const NEWEST: Self = Self::VARIANTS[Self::VARIANTS.len() - 1];

    pub fn numbered(number: u64) -> Result<Self, UnknownEdition> {
        let known = Self::VARIANTS.iter().find(|edition| u64::from(edition.number()) == number);
        known.copied().ok_or(match number {
            0 => UnknownEdition::Invalid,
            _ => UnknownEdition::Newer(number),
        })
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    /// What its seeds begin with.
    fn letter(self) -> Option<char> {
        (self != Self::First).then(|| char::from(b'A' + self.number() - 1))
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(out)
    }
}

impl FromStr for Edition {
    type Err = UnknownEdition;

    fn from_str(text: &str) -> Result<Self, UnknownEdition> {
        Self::numbered(text.trim().parse().or(Err(UnknownEdition::Invalid))?)
    }
}

/// A seed as players see and type it: `731002` in the first edition, and `B731002` in the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DungeonSeed {
    pub edition: Edition,
    pub number: Seed,
}

impl DungeonSeed {
    /// A bare number names none, and so fits a module that has only a later one.
    pub fn named_edition(self) -> Option<Edition> {
        self.edition.letter().map(|_| self.edition)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSeed {
    #[error("a seed is written as B731002 or 731002, with a number up to {}", u64::MAX)]
    Invalid,
    #[error("by its letter, this seed is of a later edition: {0}")]
    Newer(#[from] UnknownEdition),
}

impl fmt::Display for DungeonSeed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}{}", String::from_iter(self.edition.letter()), self.number))
    }
}

/// In JSON a seed stays a number.
impl Serialize for DungeonSeed {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.number.serialize(out)
    }
}

impl FromStr for DungeonSeed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        let text = text.trim().to_ascii_uppercase();
        let (edition, digits) = match text.bytes().next() {
            Some(letter @ b'B'..=b'Z') => (letter - b'A' + 1, &text[1..]),
            _ => (1, text.as_str()),
        };
        let number = Seed(digits.parse().or(Err(BadSeed::Invalid))?);
        Ok(Self { edition: Edition::numbered(edition.into())?, number })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_read_in_either_case_and_shown_in_capitals() {
        for (typed, shown, edition) in [
            ("7", "7", Edition::First),
            ("B7", "B7", Edition::Second),
            ("b007", "B7", Edition::Second),
        ] {
            let seed: DungeonSeed = typed.parse().unwrap();
            assert_eq!(
                (seed.to_string().as_str(), seed.edition, seed.number),
                (shown, edition, Seed(7))
            );
        }
    }

    #[test]
    fn the_letter_of_a_later_edition_is_told_from_nonsense() {
        assert_eq!("z7".parse::<DungeonSeed>(), Err(UnknownEdition::Newer(26).into()));
        for text in ["", "B", "x", "A7", "BB7", "B-7", "7B", "é7", "B18446744073709551616"] {
            assert_eq!(text.parse::<DungeonSeed>(), Err(BadSeed::Invalid), "{text}");
        }
    }
}
