//! How far a module's plot has come. Only what has changed since the start is held.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::dungeon::module::{Attitude, CounterId, EventId, FactionId, Module, MonsterId, TalkId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub counters: BTreeMap<CounterId, i32>,
    pub events: BTreeMap<EventId, EventState>,
    pub standings: BTreeMap<FactionId, Attitude>,
    /// Times that a choice has worked, by its talk and its number there.
    pub uses: BTreeMap<(TalkId, u8), u8>,
    pub insights: BTreeMap<TalkId, Insight>,
    pub broken_truces: u8,
    pub pursuit: Option<Pursuit>,
    /// New levels that are still to pass with no collector.
    pub respite: u8,
}

/// What the hero has found out about the motive of those who have one talk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    pub is_known: bool,
    pub has_seen_tell: bool,
    /// By the numbers of their choices.
    pub ruled_out: BTreeSet<u8>,
}

/// A collector on its way to the hero's level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pursuit {
    pub kind: MonsterId,
    pub turns_left: u16,
    /// Hit points that it has lost already.
    pub wounds: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EventState {
    pub was_set_off: bool,
    /// What it waits for held when that was last looked at.
    pub was_so: bool,
    pub turns_left: Option<u16>,
}

/// The nearest value that a counter can hold.
pub fn within_range(id: CounterId, value: i32, module: &Module) -> i32 {
    value.min(*module[id].range.end()).max(*module[id].range.start())
}

impl Story {
    pub fn counter(&self, id: CounterId, module: &Module) -> i32 {
        self.counters.get(&id).copied().unwrap_or(module[id].start)
    }

    pub fn set_counter(&mut self, id: CounterId, value: i32, module: &Module) {
        self.counters.insert(id, within_range(id, value, module));
    }

    pub fn event(&self, id: EventId) -> EventState {
        self.events.get(&id).copied().unwrap_or_default()
    }

    pub fn event_mut(&mut self, id: EventId) -> &mut EventState {
        self.events.entry(id).or_default()
    }

    pub fn countdowns(&self) -> impl Iterator<Item = (EventId, u16)> {
        self.events.iter().filter_map(|(id, state)| Some((*id, state.turns_left?)))
    }
}
