//! One object, or one stack.

use serde::{Deserialize, Serialize};

use super::body::CEILING;
use crate::dungeon::module::{Module, ObjectId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: ObjectId,
    pub count: i32,
    /// The `b` of a weapon's `[+a +b]`, or the `n` of an armor's `[+n]`. Never below zero.
    pub plus: i32,
    pub charges: u8,
    pub cursed: bool,
    pub curse_known: bool,
    pub poisoned: bool,
    /// What the player calls it.
    pub label: Option<String>,
}

impl Item {
    pub fn plain(kind: ObjectId, count: i32) -> Self {
        Self {
            kind,
            count,
            plus: 0,
            charges: 0,
            cursed: false,
            curse_known: false,
            poisoned: false,
            label: None,
        }
    }

    pub fn damage(&self, module: &Module) -> i32 {
        module[self.kind].make + self.plus
    }

    pub fn stacks_with(&self, other: &Self, module: &Module) -> bool {
        module[self.kind].stacks()
            && (self.kind, self.plus) == (other.kind, other.plus)
            && (self.label == other.label || other.label.is_none())
            && self.count + other.count <= CEILING
    }
}
