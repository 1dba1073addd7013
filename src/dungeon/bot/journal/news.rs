//! Noticing what has never happened before, since only that makes an old errand worth a new try.

use std::collections::BTreeSet;

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{CounterId, LevelId, MonsterId, SecretId},
        rules::{Event, HeroEvent, ItemEvent, MonsterEvent, View},
    },
};

/// A counter that runs on for ever stops being news past this.
const LARGEST_COUNT: i32 = 20;

/// The time between one piece of news and the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Epoch(u32);

/// There are only so many of these in a module, so errands come to an end.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Words(String),
    /// By name, and with how many the pack then held.
    Object(String, i32),
    Secret(SecretId),
    Count(CounterId, i32),
    Death(MonsterId),
    Friend(MonsterId),
    Opening(LevelId, Pos),
}

#[derive(Default)]
pub struct News {
    epoch: Epoch,
    findings: BTreeSet<Finding>,
}

impl News {
    pub fn epoch(&self) -> Epoch {
        self.epoch
    }

    pub fn advance(&mut self) {
        self.epoch.0 += 1;
    }

    pub fn note(&mut self, finding: Finding) {
        if self.findings.insert(finding) {
            self.advance();
        }
    }

    pub fn has_had(&self, name: &str) -> bool {
        let with_count = |count| Finding::Object(name.to_owned(), count);
        self.findings.range(with_count(0)..=with_count(LARGEST_COUNT)).next().is_some()
    }

    pub fn take_in(&mut self, view: View, event: &Event) {
        self.note(match *event {
            Event::Told(ref text) => Finding::Words(text.clone()),
            Event::Item(
                ref item,
                ItemEvent::Taken(_) | ItemEvent::Received | ItemEvent::Bought(_),
            ) => {
                let kind = view.item(item).kind;
                let alike = view.pack().filter(|carried| carried.item.kind == kind);
                let count: i32 = alike.map(|carried| carried.item.count()).sum();
                Finding::Object(kind.name().to_owned(), count.min(LARGEST_COUNT))
            }
            Event::Hero(HeroEvent::Learnt(secret)) => Finding::Secret(secret),
            Event::Hero(HeroEvent::Counted(counter, value)) => {
                Finding::Count(counter, value.clamp(-LARGEST_COUNT, LARGEST_COUNT))
            }
            Event::Monster(kind, MonsterEvent::Dies | MonsterEvent::Falls) => Finding::Death(kind),
            Event::Monster(kind, MonsterEvent::Calmed | MonsterEvent::Charmed) => {
                Finding::Friend(kind)
            }
            _ => return,
        });
    }
}
