//! Warnings that stand only if they hold in every dealing that has their subject.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use crate::dungeon::module::compile::{
    problems::{Place, Problems},
    sort::Sort,
};

/// One place gets one warning, and the first of these is the one that it gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Ending,
    Level,
    Stairs,
    Door,
    Event,
    Choice,
    Talk,
    Digging,
    Unused(Sort),
    Unasked(Sort),
    Tag,
}

pub type Finding = (Place, String);

/// By the id of their subject. `None` is for one that some dealing has a use for.
#[derive(Default)]
pub struct Tally(RefCell<BTreeMap<(Topic, String), Option<Finding>>>);

impl Tally {
    pub fn judge(
        &self,
        topic: Topic,
        id: impl ToString,
        is_idle: bool,
        finding: impl FnOnce() -> Option<Finding>,
    ) {
        let (mut verdicts, key) = (self.0.borrow_mut(), (topic, id.to_string()));
        if is_idle {
            verdicts.entry(key).or_insert_with(finding);
        } else {
            verdicts.insert(key, None);
        }
    }

    pub fn warn(self, problems: &Problems) {
        let mut told = BTreeSet::new();
        for (place, message) in self.0.into_inner().into_values().flatten() {
            if told.insert((place.file, place.bytes.start)) {
                problems.warn(&place, message);
            }
        }
    }
}
