//! Seeded chance.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use rand::{
    RngExt, SeedableRng,
    distr::uniform::SampleUniform,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Short enough to read out to a friend.
    pub fn fresh() -> anyhow::Result<Self> {
        let mut source = Xoshiro256PlusPlus::try_from_rng(&mut rand::rngs::SysRng)?;
        Ok(Self(source.random_range(1..1_000_000_000)))
    }

    pub fn or_fresh(given: Option<Self>) -> anyhow::Result<Self> {
        given.map_or_else(Self::fresh, Ok)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A chance, where 100 and more is certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub i32);

/// A random stream that runs alike on every platform, and can be saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Streams of one seed with different purposes do not disturb each other.
    pub fn new(seed: Seed, purpose: &str) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(purpose.as_bytes(), seed.0)))
    }

    pub fn within<T: SampleUniform + PartialOrd>(&mut self, range: RangeInclusive<T>) -> T {
        self.0.random_range(range)
    }

    pub fn happens(&mut self, chance: Percent) -> bool {
        self.within(1..=100) <= chance.0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).copied()
    }

    pub fn pick_weighted<T: Copy>(&mut self, choices: &[(T, u32)]) -> Option<T> {
        choices.choose_weighted(&mut self.0, |choice| choice.1).ok().map(|choice| choice.0)
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        things.shuffle(&mut self.0);
    }
}

/// A roll such as `4d10+5`, or a plain number. It never comes out below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    count: u8,
    sides: u16,
    bonus: i32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("dice are written like 12, 2d6 or 4d10+5, with up to 100 dice and totals up to 30000")]
pub struct BadDice;

impl Dice {
    const MOST_DICE: u8 = 100;
    const LARGEST_TOTAL: i32 = 30_000;

    pub const fn exactly(total: i32) -> Self {
        Self { count: 0, sides: 0, bonus: total }
    }

    pub fn roll(self, rng: &mut Rng) -> i32 {
        let pips: i32 = (0..self.count).map(|_| rng.within(1..=i32::from(self.sides))).sum();
        (pips + self.bonus).max(0)
    }

    pub fn least(self) -> i32 {
        (i32::from(self.count) + self.bonus).max(0)
    }

    pub fn most(self) -> i32 {
        (i32::from(self.count) * i32::from(self.sides) + self.bonus).max(0)
    }
}

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let text = text.to_lowercase().replace(' ', "");
        let parse = || {
            let Some((count, rest)) = text.split_once('d') else {
                return text.parse::<u16>().ok().map(|total| Self::exactly(total.into()));
            };
            let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            Some(Self {
                count: if count.is_empty() { 1 } else { count.parse().ok()? },
                sides: sides.parse().ok().filter(|sides| *sides > 0)?,
                bonus: if bonus.is_empty() { 0 } else { bonus.parse::<i16>().ok()?.into() },
            })
        };
        parse()
            .filter(|dice| dice.count <= Self::MOST_DICE && dice.most() <= Self::LARGEST_TOTAL)
            .ok_or(BadDice)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.least(), self.most()) {
            (least, most) if least == most => write!(out, "{least}"),
            (least, most) => write!(out, "{least} to {most}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_read_as_people_write_them() {
        for (text, range) in
            [("4d10+5", "9 to 45"), ("2D6 - 3", "0 to 9"), ("d4", "1 to 4"), ("45", "45")]
        {
            assert_eq!(text.parse::<Dice>().unwrap().to_string(), range);
        }
    }

    #[test]
    fn dice_that_make_no_sense_or_could_overflow_are_refused() {
        for text in ["", "d", "2d0", "-3", "2d6+", "101d2", "100d65535", "1d6+99999", "2d6d6"] {
            assert_eq!(text.parse::<Dice>(), Err(BadDice), "{text}");
        }
    }

    #[test]
    fn rolls_cover_their_range_and_no_more() {
        let mut rng = Rng::new(Seed(1), "test");
        let dice: Dice = "2d3+1".parse().unwrap();
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| dice.roll(&mut rng)).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5, 6, 7]);
    }
}
