//! What sort of player the bot is, and what it keeps in mind.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use strum::{Display, EnumString, VariantArray};

use super::journal::Journal;
use crate::{
    base::{
        dice::{Percent, Seed},
        grid::Pos,
    },
    dungeon::{
        module::{LevelId, SubstanceId, TalkId},
        rules::{Answer, Conversation, Event, Letter, MonsterTag},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Style {
    /// From the second edition, it looks ahead in a fight.
    Careful,
    /// As careful, but in a fight it only waits, bumps, shoots and steps off warnings.
    Plain,
    /// Walks to the stairs, bumps what it meets, and eats.
    Reckless,
}

/// How it uses an account.
#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Credit {
    /// For what lasts, and no more than will keep the collectors off. It pays back what it can.
    Judged,
    Never,
    /// To the limit, for anything of use, and it pays nothing back.
    Always,
}

/// A way past a guardian that is no fight.
#[derive(Clone, Copy, PartialEq)]
pub enum Tack {
    /// From each feature that has a question to the next.
    Hearing,
    /// In this substance, until it is hurt enough to be heard.
    Brink(SubstanceId, Percent),
}

/// What a careful bot leans on. Each falls back on the others.
#[derive(Clone, Copy, Debug, PartialEq, Display, Serialize, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Melee,
    Ranged,
    Talking,
}

impl Build {
    pub fn of(Seed(seed): Seed) -> Self {
        Self::VARIANTS[(seed % Self::VARIANTS.len() as u64) as usize]
    }
}

/// What the last command left open on the screen, with the speaker's square.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Conversation(Pos),
    Trade(Pos),
}

impl Dialog {
    pub fn opened_by(events: &[Event]) -> Option<Self> {
        events.iter().find_map(|event| match event {
            Event::Conversation(pos) => Some(Self::Conversation(*pos)),
            Event::Trade(pos) => Some(Self::Trade(*pos)),
            _ => None,
        })
    }
}

/// What the bot remembers of the level that it is on.
#[derive(Default)]
pub struct Notes {
    pub arrived: u32,
    pub spoken_to: BTreeSet<MonsterTag>,
    pub said: BTreeSet<(MonsterTag, TalkId, usize)>,
    /// Peaceful talkers that were seen, and where.
    pub to_visit: Vec<(MonsterTag, Pos)>,
    /// Where an enemy was last seen that is being gone after.
    pub quarry: Option<Pos>,
    /// Turns spent waiting for an enemy to come.
    pub waited: u8,
    /// Turns of looking ahead since it last wounded anyone.
    pub stalled: i32,
    /// Clues and fountains, once for each try.
    pub tried: Vec<Pos>,
    /// Objects that were given up on.
    pub spurned: BTreeSet<Pos>,
    /// The rest of a walk, last step first. Any news cancels it.
    pub route: Vec<Pos>,
    /// The stairs down were tried, and would not open.
    pub is_way_shut: bool,
    /// The command at which it first had nowhere to go.
    pub first_patrol: Option<u32>,
    /// Those that it would not leave behind.
    pub allies: BTreeSet<MonsterTag>,
    pub waited_at_stairs: u8,
    pub tack: Option<Tack>,
    /// The tack to go back to, once the plea that it leads to has been begun.
    pub brink: Option<Tack>,
    pub turns_on_tack: u32,
    /// It has been asked to stay until a countdown ends.
    pub keeps_vigil: bool,
}

impl Notes {
    pub fn tries_at(&self, pos: Pos) -> usize {
        self.tried.iter().filter(|tried| **tried == pos).count()
    }

    pub fn has_said(&self, talk: Conversation, choice: &Answer) -> bool {
        self.said.contains(&(talk.tag, talk.topic, choice.number))
    }

    /// Of the choices that it can make and has not made, the number of the one that ranks lowest.
    pub fn best_unsaid<Rank: Ord>(
        &self,
        talk: Conversation,
        rank: impl Fn(&Answer) -> Option<Rank>,
    ) -> Option<(Rank, usize)> {
        let fresh = talk.answers().filter(|it| it.can_be_met.is_ok() && !self.has_said(talk, it));
        fresh.filter_map(|choice| Some((rank(&choice)?, choice.number))).min()
    }

    /// What still holds on coming back.
    pub fn for_a_visit(self, arrived: u32) -> Self {
        let Self { spoken_to, said, tried, spurned, .. } = self;
        Self { arrived, spoken_to, said, tried, spurned, ..Self::default() }
    }
}

/// Why the bot has given up.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Impasse {
    NothingLeft,
    Starving,
    TooLong,
}

pub struct Bot {
    pub(super) style: Style,
    pub(super) build: Build,
    pub(super) credit: Credit,
    pub(super) dialog: Option<Dialog>,
    pub(super) notes: Notes,
    pub(super) notes_of_other_levels: BTreeMap<LevelId, Notes>,
    pub(super) journal: Journal,
    /// The plain way on has failed it, and from then on it leaves nothing untried.
    pub(super) is_on_errands: bool,
    pub(super) impasse: Option<Impasse>,
    /// Unknown wands in the pack that turned out to be spent.
    pub(super) duds: BTreeSet<Letter>,
    pub(super) commands: u32,
}

impl Bot {
    pub fn new(style: Style, credit: Credit, seed: Seed) -> Self {
        Self {
            style,
            credit,
            build: Build::of(seed),
            dialog: None,
            notes: Notes::default(),
            notes_of_other_levels: BTreeMap::new(),
            journal: Journal::default(),
            is_on_errands: false,
            impasse: None,
            duds: BTreeSet::new(),
            commands: 0,
        }
    }
}
