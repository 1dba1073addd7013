//! What `--seed`, `--seeds` and `--edition` ask for.

use std::str::FromStr;

use crate::{
    base::dice::Seed,
    dungeon::module::{BadSeed, DungeonSeed, Edition},
};

const MOST_GAMES: u64 = 100_000;

/// Which dungeon is wanted. The default is a fresh seed of the newest edition.
#[derive(Clone, Copy, Default)]
pub struct DungeonRequest {
    pub seed: Option<Seed>,
    pub edition: Option<Edition>,
}

impl DungeonRequest {
    pub fn of(seed: Option<DungeonSeed>, edition: Option<Edition>) -> Self {
        Self {
            seed: seed.map(|seed| seed.number),
            edition: edition.or(seed.and_then(DungeonSeed::named_edition)),
        }
    }

    /// The option that asks for another dungeon than that of `seed`, if there is one.
    pub fn at_odds_with(self, seed: DungeonSeed) -> Option<String> {
        let asked = DungeonSeed {
            edition: self.edition.unwrap_or(seed.edition),
            number: self.seed.unwrap_or(seed.number),
        };
        (asked != seed).then(|| match self.seed {
            Some(_) => format!("--seed {asked}"),
            None => format!("--edition {}", asked.edition),
        })
    }
}

/// With both ends.
#[derive(Clone, Copy)]
pub struct SeedRange {
    pub first: DungeonSeed,
    last: Seed,
}

impl SeedRange {
    pub const USUAL: Self =
        Self { first: DungeonSeed { edition: Edition::First, number: Seed(1) }, last: Seed(20) };

    pub fn only(seed: DungeonSeed) -> Self {
        Self { first: seed, last: seed.number }
    }

    pub fn numbers(self) -> impl Iterator<Item = Seed> {
        (self.first.number.0..=self.last.0).map(Seed)
    }
}

impl FromStr for SeedRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (first.parse::<DungeonSeed>(), last.trim_start_matches('=').parse::<DungeonSeed>()) {
            (Ok(first), Ok(last))
                if last.named_edition().is_none_or(|edition| edition == first.edition)
                    && last
                        .number
                        .0
                        .checked_sub(first.number.0)
                        .is_some_and(|more| more < MOST_GAMES) =>
            {
                Ok(Self { first, last: last.number })
            }
            (Err(newer @ BadSeed::Newer(_)), _) => Err(newer.to_string()),
            _ => Err(format!(
                "seeds are written as B7, B1..B200 or 1..200, the smaller first, and {MOST_GAMES} \
                 at most"
            )),
        }
    }
}
