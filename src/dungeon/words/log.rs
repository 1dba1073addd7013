//! The messages so far.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{events::narrate, tone::Tone};
use crate::dungeon::rules::{Event, View};

const KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    text: String,
    pub tone: Tone,
    times: u32,
    /// Said since the player's last command.
    pub is_fresh: bool,
}

impl Message {
    pub fn text(&self) -> String {
        if self.times > 1 { format!("{} (x{})", self.text, self.times) } else { self.text.clone() }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log(VecDeque<Message>);

impl Log {
    /// A repeat folds into the message before it.
    pub fn add(&mut self, text: impl Into<String>, tone: Tone) {
        let text = text.into();
        match self.0.back_mut() {
            Some(last) if last.text == text => {
                last.times = last.times.saturating_add(1);
                last.is_fresh = true;
            }
            _ => self.0.push_back(Message { text, tone, times: 1, is_fresh: true }),
        }
        if self.0.len() > KEPT {
            self.0.pop_front();
        }
    }

    pub fn narrate(&mut self, view: View, events: &[Event]) {
        for (text, tone) in events.iter().filter_map(|event| narrate(view, event)) {
            self.add(text, tone);
        }
    }

    pub fn age(&mut self) {
        self.0.iter_mut().for_each(|message| message.is_fresh = false);
    }

    /// For a message that is being shown somewhere else.
    pub fn age_one(&mut self, text: &str) {
        if let Some(message) = self.0.iter_mut().rfind(|message| message.text == text) {
            message.is_fresh = false;
        }
    }

    /// Oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.0.iter()
    }
}
