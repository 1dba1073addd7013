//! The hero's credit, and those who come about it.

use std::ops::RangeInclusive;

use crate::{
    base::dice::Percent,
    dungeon::module::kinds::{
        common::Depth,
        ids::{CounterId, MonsterId},
    },
};

#[derive(Debug)]
pub struct Account {
    /// What is owed.
    pub counter: CounterId,
    pub limit: i32,
    pub limit_per_level: i32,
    /// On each new level.
    pub interest: Percent,
    pub collectors: Vec<Collector>,
}

#[derive(Debug)]
pub struct Collector {
    pub monster: MonsterId,
    pub depths: RangeInclusive<Depth>,
    /// The least debt that brings it.
    pub sum: i32,
    /// Turns from the hero's coming to a level to its own.
    pub after: u16,
}

impl Account {
    pub fn limit_at(&self, Depth(depth): Depth) -> i32 {
        self.limit + self.limit_per_level * (i32::from(depth) - 1)
    }

    /// Rounded up, as is the custom.
    pub fn interest_on(&self, owed: i32) -> i32 {
        (owed.max(0) * self.interest.0 + 99) / 100
    }

    pub fn collectors_at(&self, depth: Depth) -> impl Iterator<Item = &Collector> {
        self.collectors.iter().filter(move |it| it.depths.contains(&depth))
    }

    /// Only the one with the largest sum comes.
    pub fn collector_for(&self, owed: i32, depth: Depth) -> Option<&Collector> {
        self.collectors_at(depth).filter(|it| it.sum <= owed).max_by_key(|it| it.sum)
    }

    /// The least debt that keeps this kind on the hero's trail, if it is a collector.
    pub fn sum_of(&self, kind: MonsterId) -> Option<i32> {
        self.collectors.iter().filter(|it| it.monster == kind).map(|it| it.sum).min()
    }
}
