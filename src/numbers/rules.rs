//! One number to guess.

use std::ops::RangeInclusive;

use serde::Serialize;

pub const NUMBERS: RangeInclusive<u8> = 1..=50;
pub const ATTEMPTS: usize = 10;

/// Where the secret lies, seen from a guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hint {
    Higher,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Idle,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub secret: u8,
    pub guesses: Vec<u8>,
}

impl Case {
    pub fn new(secret: u8) -> Self {
        Self { secret, guesses: Vec::new() }
    }

    pub fn status(&self) -> Status {
        match self.guesses.last() {
            Some(last) if *last == self.secret => Status::Won,
            _ if self.guesses.len() >= ATTEMPTS => Status::Lost,
            _ => Status::Playing,
        }
    }

    pub fn hint_for(&self, guess: u8) -> Option<Hint> {
        (guess != self.secret).then_some(if self.secret > guess {
            Hint::Higher
        } else {
            Hint::Lower
        })
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint_for(*self.guesses.last()?)
    }

    pub fn still_possible(&self) -> RangeInclusive<u8> {
        let guessed = |hint| {
            self.guesses.iter().copied().filter(move |guess| self.hint_for(*guess) == Some(hint))
        };
        let least = guessed(Hint::Higher).max().map_or(*NUMBERS.start(), |guess| guess + 1);
        least..=guessed(Hint::Lower).min().map_or(*NUMBERS.end(), |guess| guess - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_finds_each_of_the_fifty_numbers_within_six_guesses() {
        for secret in NUMBERS {
            let mut case = Case::new(secret);
            while case.status() == Status::Playing {
                let range = case.still_possible();
                case.guesses.push(range.start().midpoint(*range.end()));
            }
            assert!(case.status() == Status::Won && case.guesses.len() <= 6, "{case:?}");
        }
    }
}
