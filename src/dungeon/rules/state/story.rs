//! How far a module's plot has come. Only what has changed since the start is held.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::dungeon::module::{Attitude, CounterId, EventId, FactionId, Module};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub counters: BTreeMap<CounterId, i32>,
    pub events: BTreeMap<EventId, EventState>,
    pub standings: BTreeMap<FactionId, Attitude>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EventState {
    pub was_set_off: bool,
    /// What it waits for held when that was last looked at.
    pub was_so: bool,
    pub turns_left: Option<u16>,
}

impl Story {
    pub fn counter(&self, id: CounterId, module: &Module) -> i32 {
        self.counters.get(&id).copied().unwrap_or(module[id].start)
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
