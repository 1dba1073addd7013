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

/// Past so many stays, or lines in one, the oldest give way.
const KEPT: usize = 40;
/// A loan for no goods is worth telling from this sum.
const NOTABLE_LOAN: u32 = 100;
const NARROW_ESCAPE: i32 = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chronicle {
    stays: Vec<Stay>,
    /// The deepest level on which the hero has nearly died.
    last_escape: Option<Depth>,
    borrowed: u32,
    interest: u32,
    most_owed: i32,
}

/// What happened between coming to a level and leaving it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stay {
    depth: Depth,
    lines: Vec<String>,
    borrowed: u32,
    bought_on_account: Vec<String>,
}

fn add_once(list: &mut Vec<String>, text: String) {
    if !list.contains(&text) {
        list.push(text);
    }
    list.drain(..list.len().saturating_sub(KEPT));
}

impl Stay {
    fn paragraph(&self) -> Option<String> {
        let sum = self.borrowed;
        let loan = match &self.bought_on_account[..] {
            [] => (sum >= NOTABLE_LOAN).then(|| format!("Put {sum} on account.")),
            [one] => Some(format!("Borrowed {sum} for {one}.")),
            [first, ..] => Some(format!("Borrowed {sum} for {first}, among other things.")),
        };
        let sentences = Vec::from_iter(self.lines.iter().cloned().chain(loan));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

impl Chronicle {
    /// `view` is as it is after the events.
    pub fn record(&mut self, view: View, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Account(AccountEvent::Borrowed(sum)) => {
                    self.lend(view, sum.unsigned_abs(), events[..index].last())
                }
                Event::Account(AccountEvent::Interest(sum)) => {
                    self.interest = self.interest.saturating_add(sum.unsigned_abs())
                }
                _ => self.tell(view, turning_point(view, event)),
            }
        }
        let escape = self.narrow_escape(view, events);
        self.tell(view, escape);
        self.most_owed = self.most_owed.max(view.account().map_or(0, |it| it.owed));
    }

    fn stay(&mut self, depth: Depth) -> &mut Stay {
        if self.stays.last().is_none_or(|it| it.depth != depth) {
            self.stays.drain(..self.stays.len().saturating_sub(KEPT));
            let (lines, bought_on_account) = Default::default();
            self.stays.push(Stay { depth, lines, borrowed: 0, bought_on_account });
        }
        let last = self.stays.len() - 1;
        &mut self.stays[last]
    }

    fn tell(&mut self, view: View, line: Option<String>) {
        if let Some(line) = line {
            add_once(&mut self.stay(view.depth()).lines, capitalised(&line));
        }
    }

    fn lend(&mut self, view: View, sum: u32, occasion: Option<&Event>) {
        self.borrowed = self.borrowed.saturating_add(sum);
        let stay = self.stay(view.depth());
        stay.borrowed = stay.borrowed.saturating_add(sum);
        if let Some(Event::Item(item, ItemEvent::Bought(_))) = occasion {
            add_once(&mut stay.bought_on_account, a_thing(view.item(item).kind.name()));
        }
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
        self.stays.iter().filter_map(|stay| Some((stay.depth, stay.paragraph()?)))
    }

    /// `None` for a hero who never had an account.
    pub fn about_debt(&self, view: View) -> Option<String> {
        let (owed, Self { borrowed, interest, most_owed, .. }) = (view.account()?.owed, self);
        Some(match most_owed {
            0 => "Never owed a penny.".to_owned(),
            _ => format!(
                "Borrowed {borrowed}, was charged {interest} in interest, owed {most_owed} at \
                 worst and {owed} at last."
            ),
        })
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
