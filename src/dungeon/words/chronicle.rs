//! The turning points of a run, kept for its story.

use serde::{Deserialize, Serialize};

use super::names::{a_monster, a_thing, the_monster};
use crate::{
    base::text::capitalised,
    dungeon::{
        module::{Depth, MonsterId, Trait},
        rules::{AccountEvent, Event, HeroEvent, ItemEvent, MonsterEvent, Outcome, View, Who},
    },
};

/// Past this, the oldest give way.
const KEPT: usize = 150;
const NARROW_ESCAPE: i32 = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chronicle {
    entries: Vec<(Depth, String)>,
    /// The deepest level on which the hero has nearly died.
    last_escape: Option<Depth>,
    pub borrowed: u32,
    pub interest: u32,
    pub most_owed: i32,
}

impl Chronicle {
    /// `view` is as it is after the events.
    pub fn record(&mut self, view: View, events: &[Event]) {
        let mut lines = Vec::new();
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Account(AccountEvent::Borrowed(sum)) => {
                    self.borrowed = self.borrowed.saturating_add(sum.unsigned_abs());
                    lines.push(loan(view, sum, &events[..index]));
                }
                Event::Account(AccountEvent::Interest(sum)) => {
                    self.interest = self.interest.saturating_add(sum.unsigned_abs())
                }
                _ => lines.extend(turning_point(view, event)),
            }
        }
        lines.extend(self.narrow_escape(view, events));
        self.most_owed = self.most_owed.max(view.account().map_or(0, |it| it.owed));
        for line in lines {
            let entry = (view.depth(), capitalised(&line));
            if self.entries.last() != Some(&entry) {
                self.entries.push(entry);
            }
        }
        self.entries.drain(..self.entries.len().saturating_sub(KEPT));
    }

    fn narrow_escape(&mut self, view: View, events: &[Event]) -> Option<String> {
        let body = &view.hero().body;
        let is_narrow = body.is_alive()
            && body.hp <= body.per_cent(NARROW_ESCAPE)
            && self.last_escape < Some(view.depth());
        let striker = events.iter().rev().filter(|_| is_narrow).find_map(|event| match event {
            Event::Blow {
                by: Who::Monster(kind),
                on: Who::Hero,
                outcome: Outcome::Hit { .. },
                ..
            } => Some(*kind),
            _ => None,
        })?;
        self.last_escape = Some(view.depth());
        Some(format!("Was left with {} HP by {}.", body.hp, a_monster(view, striker)))
    }

    /// A paragraph for each stay on a level.
    pub fn by_level(&self) -> impl Iterator<Item = (Depth, String)> {
        self.entries
            .chunk_by(|one, next| one.0 == next.0)
            .map(|stay| (stay[0].0, Vec::from_iter(stay.iter().map(|it| it.1.as_str())).join(" ")))
    }

    /// `None` for a hero who never had an account.
    pub fn about_debt(&self, view: View) -> Option<String> {
        let (owed, Self { borrowed, interest, most_owed, .. }) = (view.account()?.owed, self);
        Some(match most_owed {
            0 => "Never owed a penny.".to_owned(),
            _ => format!(
                "Borrowed {borrowed}, was charged {interest} in interest, owed {most_owed} at worst and {owed} at last."
            ),
        })
    }
}

fn loan(view: View, sum: i32, earlier: &[Event]) -> String {
    match earlier.last() {
        Some(Event::Item(item, ItemEvent::Bought(_))) => {
            format!("Borrowed {sum} for {}.", a_thing(view.item(item).kind.name()))
        }
        _ => format!("Put {sum} on account."),
    }
}

fn turning_point(view: View, event: &Event) -> Option<String> {
    let is_notable = |kind: MonsterId| view[kind].has(Trait::Guardian) || view.is_a_collector(kind);
    let the = |kind| the_monster(view, kind);
    Some(match *event {
        Event::Noted(ref text) => text.clone(),
        Event::Monster(kind, MonsterEvent::Dies | MonsterEvent::Falls) if is_notable(kind) => {
            format!("Killed {}.", the(kind))
        }
        Event::Monster(kind, MonsterEvent::Calmed) if is_notable(kind) => {
            format!("Talked {} round.", the(kind))
        }
        Event::Monster(kind, MonsterEvent::Charmed) => {
            format!("Was joined by {}.", a_monster(view, kind))
        }
        Event::Monster(kind, MonsterEvent::DiesAsAnAlly) => format!("Lost {}.", the(kind)),
        Event::Monster(kind, MonsterEvent::StaysBehind) => format!("Left {} behind.", the(kind)),
        Event::Hero(HeroEvent::BrokeTruce(kind)) => {
            format!("Broke a truce with {}.", a_monster(view, kind))
        }
        Event::Hero(HeroEvent::TookPerk(perk)) => format!("Took the perk {}.", view[perk].name),
        Event::Account(AccountEvent::Called(kind, _)) => format!("Had {} on the trail.", the(kind)),
        Event::Account(AccountEvent::Repaid(_)) if view.account()?.owed == 0 => {
            "Cleared the account.".to_owned()
        }
        _ => return None,
    })
}
