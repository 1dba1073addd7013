//! One object, or one stack.

use serde::{Deserialize, Serialize};

use super::body::CEILING;
use crate::{
    base::since::Since,
    dungeon::module::{Module, ObjectId, PropertyId},
};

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
    #[serde(with = "Since::<2>")]
    pub property: Option<PropertyId>,
    /// The points of improvement that are part of `plus`.
    #[serde(with = "Since::<2>")]
    pub improved: u8,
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
            property: None,
            improved: 0,
        }
    }

    pub fn damage(&self, module: &Module) -> i32 {
        module[self.kind].make + self.plus
    }

    /// What one more point of improvement would add to its bonus.
    pub fn room_for_improvement(&self, module: &Module) -> Option<i32> {
        let (gain, most) = module[self.kind].improvement()?;
        (i32::from(self.improved) < most.min(u8::MAX.into())).then_some(gain)
    }

    /// What improvement has added to its bonus.
    pub fn improvement(&self, module: &Module) -> i32 {
        module[self.kind]
            .improvement()
            .map_or(0, |(gain, _)| gain * i32::from(self.improved))
            .min(self.plus)
    }

    pub fn stacks_with(&self, other: &Self, module: &Module) -> bool {
        module[self.kind].stacks()
            && (self.kind, self.plus) == (other.kind, other.plus)
            && (self.label == other.label || other.label.is_none())
            && self.count + other.count <= CEILING
    }
}
