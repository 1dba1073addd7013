//! The single things that an errand is made of.

use std::collections::BTreeSet;

use super::news::Epoch;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{FeatureId, TalkId},
        rules::MonsterTag,
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chore {
    Talk(MonsterTag),
    Use(Pos, FeatureId),
    Tread(Pos, FeatureId),
    Unlock(Pos),
    Climb(Pos),
    /// To see whether a square has changed.
    Look(Pos),
    Search(Pos),
}

/// One choice in one speaker's talk.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub speaker: MonsterTag,
    pub topic: TalkId,
    pub number: usize,
}

/// Going through all that one speaker has to say, which may take many conversations.
pub struct Interview {
    pub chore: Chore,
    pub speaker: MonsterTag,
    /// What was last said before this is worth saying again. `None` at a first meeting.
    pub repeats_before: Option<Epoch>,
    /// The choices that led to the present topic.
    pub path: Vec<Line>,
    /// Those that lead to choices which are still to be made.
    pub leads: BTreeSet<Line>,
    /// In the present conversation.
    pub has_spoken: bool,
    pub lines_said: u32,
    /// The turn on which it began.
    pub began: u32,
}
