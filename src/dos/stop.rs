//! Why a command ends early.

use std::io;

use crate::{drives::NotReached, pc::PowerOff};

#[derive(Debug)]
pub enum Stop {
    /// In words for the screen. A batch file goes on after it.
    Failed(String),
    Break,
    Exit,
    PowerOff,
}

pub type Outcome<T = ()> = Result<T, Stop>;

pub fn fail<T>(words: impl Into<String>) -> Outcome<T> {
    Err(Stop::Failed(words.into()))
}

impl From<PowerOff> for Stop {
    fn from(_: PowerOff) -> Self {
        Self::PowerOff
    }
}

impl From<NotReached> for Stop {
    fn from(why: NotReached) -> Self {
        Self::Failed(why.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        NotReached::from(error).into()
    }
}
