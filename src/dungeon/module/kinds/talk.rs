//! Conversations.

use crate::dungeon::module::{Effect, Gate, ObjectId, TalkId};

/// One thing that a monster says, and what can be said to it then.
#[derive(Debug)]
pub struct Talk {
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Default)]
pub struct Choice {
    pub text: String,
    /// It is offered only while this is open.
    pub gate: Gate,
    /// Offered once by each monster.
    pub once: bool,
    pub pay: i32,
    pub takes: Option<ObjectId>,
    pub reply: Option<String>,
    pub effects: Vec<Effect>,
    pub trade: bool,
    /// Where this conversation goes on. Without it, the conversation ends.
    pub goto: Option<TalkId>,
    /// Where every later conversation with this monster starts.
    pub then: Option<TalkId>,
    /// Words must be typed for it.
    pub riddle: Option<Box<Riddle>>,
}

#[derive(Debug)]
pub struct Riddle {
    /// As `Riddle::plain` gives them.
    pub answers: Vec<String>,
    /// What comes of any other.
    pub wrong: Choice,
}

impl Riddle {
    /// Without capitals, spaces, stops or a leading article.
    pub fn plain(answer: &str) -> String {
        let answer = answer.to_lowercase();
        let words = Vec::from_iter(
            answer.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()),
        );
        match &words[..] {
            ["a" | "an" | "the", rest @ ..] if !rest.is_empty() => rest.concat(),
            all => all.concat(),
        }
    }
}

impl Talk {
    /// Its choices, and what comes of wrong answers.
    pub fn outcomes(&self) -> impl Iterator<Item = &Choice> {
        let wrong = self.choices.iter().filter_map(|choice| Some(&choice.riddle.as_ref()?.wrong));
        self.choices.iter().chain(wrong)
    }
}

/// Something that the hero can learn, and later say.
#[derive(Debug)]
pub struct Secret {
    pub id: String,
    /// `None` for a flag, of which the player is told nothing.
    pub text: Option<String>,
}
