//! Conversations.

use crate::dungeon::module::{
    Effect, Gate, ObjectId, TalkId,
    kinds::{effect::Action, gate::Test},
};

/// One thing that a monster says, and what can be said to it then.
#[derive(Debug)]
pub struct Talk {
    pub text: String,
    pub choices: Vec<Choice>,
    /// What comes of playing on a motive that the speaker does not have.
    pub wrong: Choice,
    /// The seed decides the order of its choices.
    pub is_shuffled: bool,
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
    /// With these words, it is shown while its gate is shut.
    pub refusal: Option<String>,
    /// Times that it works in a whole game.
    pub uses: Option<u8>,
    pub motive: Option<Box<Motive>>,
}

/// Of the choices of a talk that have one, the seed makes one true.
#[derive(Debug)]
pub struct Motive {
    pub urge: Urge,
    /// As in "wants ...".
    pub object: String,
    /// What can be seen from close by, if it is the true one.
    pub tell: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Urge {
    Wants,
    Fears,
}

impl Choice {
    /// Whether it does this to the speaker.
    pub fn does(&self, action: &Action) -> bool {
        self.effects.iter().any(|it| it.action == *action && it.scope.is_none())
    }

    /// Whether it would end the speaker's part in a fight.
    pub fn wins_over(&self) -> bool {
        [Action::Calm, Action::Charm, Action::Leave].iter().any(|action| self.does(action))
            || self.effects.iter().any(|it| matches!(it.action, Action::Win(_)))
    }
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
        self.choices.iter().chain(wrong).chain([&self.wrong])
    }

    /// What making this one of its choices may come to.
    pub fn outcomes_of<'a>(&'a self, choice: &'a Choice) -> impl Iterator<Item = &'a Choice> {
        let wrong_answer = choice.riddle.iter().map(|riddle| &riddle.wrong);
        wrong_answer.chain(choice.motive.iter().map(|_| &self.wrong)).chain([choice])
    }

    /// Each with its number among the choices.
    pub fn motives(&self) -> impl Iterator<Item = (usize, &Motive)> {
        self.choices
            .iter()
            .enumerate()
            .filter_map(|(number, it)| Some((number, it.motive.as_deref()?)))
    }
}

/// Something that the hero can learn, and later say.
#[derive(Debug)]
pub struct Secret {
    pub id: String,
    /// `None` for a flag, of which the player is told nothing.
    pub text: Option<String>,
    /// What it is listed under.
    pub heading: Option<String>,
    /// It is no longer listed once any of these holds.
    pub until: Vec<Test>,
}
