//! The words that the bot has been told, any of which may answer a riddle.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::chore::Line;
use crate::{
    base::text::LONGEST_NAME,
    dungeon::rules::{Event, HeroEvent, ItemEvent, View},
};

#[derive(Default)]
pub struct Hearsay {
    texts: BTreeSet<String>,
    guessed: BTreeMap<Line, BTreeSet<String>>,
}

/// The greater, the likelier.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    is_in_a_secret: bool,
    is_stressed: bool,
    /// Such words as "the" are heard everywhere.
    rarity: Reverse<u32>,
}

impl Hearsay {
    pub fn take_in(&mut self, view: View, event: &Event) {
        let text = match event {
            Event::Told(text) => Some(text.as_str()),
            Event::Conversation(pos) => view.conversation(*pos).map(|talk| talk.speech()),
            Event::Hero(HeroEvent::Learnt(secret)) => view[*secret].text.as_deref(),
            Event::Item(item, ItemEvent::Taken(_) | ItemEvent::Received) => {
                Some(view.item(item).kind.name())
            }
            _ => None,
        };
        self.texts.extend(text.map(str::to_owned));
    }

    /// The likeliest word that has not been tried on this riddle.
    pub fn next_guess(&self, view: View, riddle: Line) -> Option<String> {
        let mut promises = BTreeMap::<String, Promise>::new();
        for text in &self.texts {
            let is_a_secret = view.secrets().any(|secret| secret == text);
            for (word, is_stressed) in words_of(text) {
                let promise = promises.entry(word).or_default();
                promise.is_in_a_secret |= is_a_secret;
                promise.is_stressed |= is_stressed;
                promise.rarity.0 += 1;
            }
        }
        let is_tried =
            |word: &String| self.guessed.get(&riddle).is_some_and(|it| it.contains(word));
        let untried = promises.into_iter().filter(|(word, _)| !is_tried(word));
        untried.max_by_key(|(word, promise)| (*promise, word.len())).map(|(word, _)| word)
    }

    pub fn note_guess(&mut self, riddle: Line, word: &str) {
        self.guessed.entry(riddle).or_default().insert(word.to_owned());
    }
}

/// Each in small letters, and whether capitals, figures or quotes made it stand out.
fn words_of(text: &str) -> impl Iterator<Item = (String, bool)> {
    let sentences = text.split(['.', '!', '?']);
    let tokens = sentences.flat_map(|sentence| sentence.split_whitespace().enumerate());
    tokens.filter_map(|(place, token)| {
        let word = String::from_iter(token.chars().filter(char::is_ascii_alphanumeric));
        // The first word of a sentence has its capital anyway.
        let is_stressed = token.starts_with(['"', '\''])
            || word.chars().skip(usize::from(place == 0)).any(|it| !it.is_ascii_lowercase());
        (1..=LONGEST_NAME).contains(&word.len()).then(|| (word.to_ascii_lowercase(), is_stressed))
    })
}
