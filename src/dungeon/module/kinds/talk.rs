//! Conversations.

use crate::dungeon::module::{Effect, ObjectId, SecretId, TalkId};

/// One thing that a monster says, and what can be said to it then.
#[derive(Debug)]
pub struct Talk {
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Debug)]
pub struct Choice {
    pub text: String,
    /// Offered only to a hero who knows all of these.
    pub needs: Vec<SecretId>,
    /// Not offered to a hero who knows this.
    pub unless: Option<SecretId>,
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
}

/// Something that the hero can learn, and later say.
#[derive(Debug)]
pub struct Secret {
    pub text: String,
}
