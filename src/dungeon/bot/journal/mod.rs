//! What the bot remembers of the whole dungeon, for its errands.

pub mod barriers;
pub mod chore;
pub mod hearsay;
pub mod news;
pub mod stairways;

use std::collections::{BTreeMap, BTreeSet};

use barriers::Barriers;
use chore::{Chore, Interview, Line};
use hearsay::Hearsay;
use news::{Epoch, News};
use stairways::Stairways;

use crate::{
    base::grid::{Grid, Pos},
    dungeon::{
        module::{EventId, FeatureId, LevelId, Terrain},
        rules::{Event, MonsterTag, View},
    },
};

/// How far the errands of a level are taken. Each comes only when the one before has failed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// All that has never been tried.
    Once,
    /// All that has not been tried since the last news.
    Again,
    /// Long shots too.
    Thorough,
}

#[derive(Default)]
pub struct LevelRecord {
    pub done: BTreeMap<Chore, Epoch>,
    pub said: BTreeMap<Line, Epoch>,
    pub uses: BTreeMap<Chore, u32>,
    /// Those who will talk, and where they were last seen.
    pub talkers: BTreeMap<MonsterTag, Pos>,
    /// By name.
    pub keys_lacked: Vec<String>,
    /// When nothing was left to do here with this much effort.
    pub finished: BTreeMap<Effort, Epoch>,
    /// Steps onto a trap or a feature that ended somewhere else.
    pub mishaps: BTreeMap<Pos, u32>,
    /// When each square was last in sight.
    pub seen: Grid<Epoch>,
    known_squares: usize,
}

#[derive(Default)]
pub struct Journal {
    pub news: News,
    pub turn_of_news: u32,
    pub levels: BTreeMap<LevelId, LevelRecord>,
    pub stairways: Stairways,
    pub barriers: Barriers,
    pub hearsay: Hearsay,
    /// What the last command was meant to do.
    pub at_hand: Option<Chore>,
    /// A feature that is being used, and how often in a row.
    pub streak: Option<(Chore, u32)>,
    pub interview: Option<Interview>,
    pub destination: Option<LevelId>,
    pub hurtful: BTreeSet<FeatureId>,
    /// By name.
    pub used_up: BTreeSet<String>,
    /// Countdowns from which it has found nowhere to run.
    pub unheeded: BTreeSet<EventId>,
    /// Where it has run to during this countdown.
    pub fled_to: BTreeSet<LevelId>,
    pub turns_waited: u32,
    /// The round that was begun with no news, in case something had changed unseen.
    pub last_round: Option<Epoch>,
}

impl Journal {
    pub fn level(&mut self, view: View) -> &mut LevelRecord {
        self.levels.entry(view.level_id()).or_default()
    }

    /// `view` is as it is after the events.
    pub fn take_in(&mut self, view: View, events: &[Event]) {
        let before = self.news.epoch();
        for event in events {
            self.news.take_in(view, event);
            self.hearsay.take_in(view, event);
        }
        if self.news.epoch() > before {
            self.turn_of_news = view.turn();
        }
    }

    pub fn note_locks(&mut self, view: View) {
        let keys = view.squares_of(Terrain::LockedDoor).filter_map(|pos| view.key_for(pos));
        let lacked = keys.filter(|key| view.pack().all(|carried| carried.item.kind != *key));
        self.level(view).keys_lacked = lacked.map(|key| key.name().to_owned()).collect();
    }

    /// Once for each command, while on errands.
    pub fn look_about(&mut self, view: View) {
        let level = self.levels.entry(view.level_id()).or_default();
        let known = view.map().squares_where(Option::is_some).count();
        if known > std::mem::replace(&mut level.known_squares, known) {
            self.news.advance();
            self.turn_of_news = view.turn();
        }
        if level.seen.width() == 0 {
            level.seen = view.map().like(Epoch::default());
        }
        for pos in view.map().positions().filter(|pos| view.can_see(*pos)) {
            level.seen[pos] = self.news.epoch();
        }
        level.talkers.retain(|_, pos| !view.can_see(*pos));
        let talkers = view.monsters().into_iter().filter(|it| it.will_talk() && !it.is_hostile());
        level.talkers.extend(talkers.map(|it| (it.tag(), it.pos())));
        self.barriers.forget_passed(view);
        self.unheeded.retain(|event| view.countdowns().any(|(shown, _)| shown == *event));
    }
}
