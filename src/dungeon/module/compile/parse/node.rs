//! One TOML value and where it stands. Each reader reports its own mistakes and returns `None`,
//! so that one run finds them all.
//!
//! Saves rely on every limit here and in the readers. One may be loosened, and never tightened.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use strum::VariantNames;
use toml::{Spanned, de::DeValue};

use super::context::{Context, word_spelling};
use crate::{
    base::{
        cp437::Glyph,
        dice::{Dice, Percent},
        text::LONGEST_NAME,
        tune::{Dots, Tune},
        typing,
    },
    dungeon::module::{
        Depth, Edition,
        compile::problems::{Place, quoted},
    },
};

/// The largest amount of anything. Sums of such stay far from overflowing.
pub const MOST: i32 = 30_000;
/// What fits in the three rows of messages.
pub const LONGEST_MESSAGE: usize = 220;
pub const LONGEST_SPEECH: usize = 500;
const LONGEST_LIST: usize = 40;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub cx: &'a Context<'a>,
    pub file: usize,
    pub value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn place(self) -> Place {
        Place { file: self.file, bytes: self.value.span() }
    }

    pub fn reject<T>(self, message: impl ToString) -> Option<T> {
        // What is left of a broken line would only repeat that line's error.
        if !self.cx.is_on_broken_line(&self.place()) {
            self.cx.problems.add(&self.place(), message);
        }
        None
    }

    pub fn expected<T>(self, what: &str) -> Option<T> {
        self.reject(format!(
            "expected {what}, but this is a TOML {}",
            self.value.get_ref().type_str()
        ))
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn string(self) -> Option<&'a str> {
        self.as_str().or_else(|| self.expected("text in quotes"))
    }

    /// For a value that is right but for its quotes.
    fn refuse_quoted<T: FromStr>(self) -> Option<()> {
        match self.as_str().map(|text| text.trim().parse::<T>()) {
            Some(Ok(_)) => {
                self.reject("a number, `true` or `false` stands without quotes: take them away")
            }
            _ => Some(()),
        }
    }

    pub fn flag(self) -> Option<bool> {
        self.refuse_quoted::<bool>()?;
        self.value.get_ref().as_bool().or_else(|| self.expected("true or false"))
    }

    /// One that is too large for TOML is past every range.
    pub fn integer(self) -> Option<i64> {
        self.refuse_quoted::<i64>()?;
        let integer =
            self.value.get_ref().as_integer().or_else(|| self.expected("a whole number"))?;
        Some(i64::from_str_radix(integer.as_str(), integer.radix()).unwrap_or(i64::MAX))
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        if self
            .as_str()
            .is_some_and(|text| text.contains(['d', 'D']) && text.parse::<Dice>().is_ok())
        {
            return self.reject("this takes a fixed number, not dice");
        }
        T::try_from(self.integer()?).ok().filter(|number| range.contains(number)).or_else(|| {
            self.reject(format!(
                "this number is out of range: it must be from {} to {}",
                range.start(),
                range.end()
            ))
        })
    }

    pub fn amount(self) -> Option<i32> {
        self.number(0..=MOST)
    }

    pub fn signed(self) -> Option<i32> {
        self.number(-MOST..=MOST)
    }

    /// A number of per cent, or `true` for always.
    pub fn chance(self) -> Option<Percent> {
        match self.value.get_ref().as_bool() {
            Some(always) => Some(Percent(if always { 100 } else { 0 })),
            None => self.number(0..=100).map(Percent),
        }
    }

    pub fn dice(self) -> Option<Dice> {
        self.dice_up_to(MOST)
    }

    pub fn dice_up_to(self, most: i32) -> Option<Dice> {
        let Some(text) = self.as_str() else { return self.number(0..=most).map(Dice::exactly) };
        match typing::plain(text).parse::<Dice>() {
            Ok(dice) if dice.most() <= most => Some(dice),
            Ok(_) => {
                self.reject(format!("these dice are out of range: they may come to {most} at most"))
            }
            Err(error) => self.reject(error),
        }
    }

    /// `[first, last]`, or one depth.
    pub fn depths(self) -> Option<RangeInclusive<Depth>> {
        let depths: Option<Vec<Depth>> =
            self.items().map(|item| item.number(1..=99).map(Depth)).collect();
        match depths?[..] {
            [only] => Some(only..=only),
            [first, last] if first <= last => Some(first..=last),
            _ => self.reject("depths are written as [first, last], with the smaller first"),
        }
    }

    fn checked(self, text: String, longest: usize) -> Option<String> {
        if let Some(stranger) = text.chars().find(|c| *c != '\n' && Glyph::of(*c).is_none()) {
            return self.reject(typing::explain(stranger).unwrap_or_else(|| {
                let (shown, code) = (quoted(&stranger.to_string()), u32::from(stranger));
                format!("{shown} (U+{code:04X}) is not in code page 437")
            }));
        }
        match text.chars().count() {
            0 => self.reject("this text is empty"),
            length if length > longest => self
                .reject(format!("this text has {length} characters, and the limit is {longest}")),
            _ => Some(text),
        }
    }

    pub fn line(self, longest: usize) -> Option<String> {
        let text = typing::plain(self.string()?);
        self.checked(Vec::from_iter(text.split_ascii_whitespace()).join(" "), longest)
    }

    pub fn name(self) -> Option<String> {
        self.line(LONGEST_NAME)
    }

    pub fn message(self) -> Option<String> {
        self.line(LONGEST_MESSAGE)
    }

    /// Lines are run together, and a blank line starts a paragraph.
    pub fn prose(self, longest: usize) -> Option<String> {
        let lines: Vec<&str> = self.string()?.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let text = Vec::from_iter(paragraphs.map(|lines| lines.join(" "))).join("\n\n");
        self.checked(typing::plain(&text), longest)
    }

    pub fn glyph(self) -> Option<char> {
        match self.name()?.parse::<char>() {
            Ok(glyph) if !glyph.is_whitespace() => Some(glyph),
            _ => self.reject("a glyph is exactly one character of code page 437 that can be seen"),
        }
    }

    pub fn tune(self) -> Option<Tune> {
        let dots = if self.cx.problems.edition() > Edition::First {
            Dots::Basic
        } else {
            Dots::SheetMusic
        };
        Tune::parse(self.string()?, dots).map_or_else(|error| self.reject(error), Some)
    }

    /// One of a closed set of words.
    pub fn word<T: FromStr + VariantNames>(self) -> Option<T> {
        self.cx.word(self.string()?, &self.place())
    }

    /// A lone value serves as a list of one. Tables that were not dealt are left out.
    pub fn items(self) -> impl Iterator<Item = Node<'a>> {
        let values =
            self.value.get_ref().as_array().map_or(std::slice::from_ref(self.value), |array| array);
        values.iter().map(move |value| Node { value, ..self }).filter(|item| item.is_dealt())
    }

    /// The value of `only` or `one_of`, which any table in a list may have.
    pub fn dealt_key(self, wanted: &str) -> Option<Self> {
        let mut pairs = self.value.get_ref().as_table()?.iter();
        let (key, value) = pairs.find(|(key, _)| {
            let key = key.get_ref();
            key.len() == wanted.len()
                && key.as_bytes()[0].eq_ignore_ascii_case(&wanted.as_bytes()[0])
                && word_spelling(key) == wanted
        })?;
        self.cx.dealt_keys.borrow_mut().insert((self.file, key.span().start));
        Some(Node { value, ..self })
    }

    pub fn is_dealt(self) -> bool {
        let Some(only) = self.dealt_key("only") else { return true };
        let is_dealt = |node: Node| {
            let option = node.string()?;
            self.cx.dealer.has_dealt(option).or_else(|| {
                let (known, message) = (
                    self.cx.dealer.options(),
                    format!("no [[deal]] has the option {}", quoted(option)),
                );
                self.cx.problems.add_unknown(
                    &node.place(),
                    message,
                    option,
                    known.iter().map(String::as_str),
                );
                None
            })
        };
        Vec::from_iter(only.items().map(is_dealt)).iter().any(|verdict| *verdict != Some(false))
    }

    pub fn list<T>(self, read: impl Fn(Node<'a>) -> Option<T>) -> Option<Vec<T>> {
        if self.items().count() > LONGEST_LIST {
            return self.reject(format!("this list is longer than the limit of {LONGEST_LIST}"));
        }
        Some(self.items().filter_map(read).collect())
    }

    /// The pairs of a table whose keys the author chooses, in the order they were written.
    pub fn pairs(self) -> Option<Vec<(&'a str, Place, Node<'a>)>> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .or_else(|| self.expected("a table, as in { key = value }"))?;
        let mut pairs: Vec<_> = (table.iter())
            .map(|(key, value)| {
                (
                    key.get_ref().as_ref(),
                    Place { file: self.file, bytes: key.span() },
                    Node { value, ..self },
                )
            })
            .collect();
        pairs.sort_by_key(|(_, place, _)| place.bytes.start);
        Some(pairs)
    }

    /// A table from the words of a closed set to values.
    pub fn by_word<K: FromStr + VariantNames, V>(
        self,
        read: impl Fn(Node<'a>) -> Option<V>,
    ) -> Option<Vec<(K, V)>> {
        let pair = |(key, place, node)| self.cx.word(key, &place).zip(read(node));
        Some(self.distinct_pairs(word_spelling)?.into_iter().filter_map(pair).collect())
    }
}
