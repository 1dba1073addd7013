//! What the hero carries.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::item::Item;
use crate::dungeon::module::{Class, Module, ObjectId, PACK_SIZE};

/// An object keeps its letter for as long as it is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Letter(u8);

impl Letter {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PACK_SIZE as u8).map(Self)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        char::from(b'a'.wrapping_add(self.0)).fmt(out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hand {
    Right,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// Holds a weapon or a launcher.
    Weapon,
    Quiver,
    Armor,
    Ring(Hand),
}

impl Slot {
    /// For a ring, the right hand.
    pub fn for_class(class: Class) -> Option<Self> {
        match class {
            Class::Weapon | Class::Launcher => Some(Self::Weapon),
            Class::Ammo => Some(Self::Quiver),
            Class::Armor => Some(Self::Armor),
            Class::Ring => Some(Self::Ring(Hand::Right)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Carried {
    pub letter: Letter,
    pub item: Item,
    pub slot: Option<Slot>,
}

impl Carried {
    pub fn is_stuck(&self) -> bool {
        self.slot.is_some() && self.item.cursed
    }
}

/// In the order of its letters.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pack(Vec<Carried>);

impl Pack {
    pub fn iter(&self) -> impl Iterator<Item = &Carried> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Carried> {
        self.0.iter_mut()
    }

    pub fn get(&self, letter: Letter) -> Option<&Carried> {
        self.iter().find(|carried| carried.letter == letter)
    }

    pub fn get_mut(&mut self, letter: Letter) -> Option<&mut Carried> {
        self.iter_mut().find(|carried| carried.letter == letter)
    }

    pub fn in_slot(&self, slot: Slot) -> Option<&Carried> {
        self.iter().find(|carried| carried.slot == Some(slot))
    }

    pub fn in_use(&self) -> impl Iterator<Item = &Item> {
        self.iter().filter(|carried| carried.slot.is_some()).map(|carried| &carried.item)
    }

    pub fn empty_slot(&mut self, slot: Slot) {
        for carried in self.iter_mut() {
            carried.slot.take_if(|held| *held == slot);
        }
    }

    pub fn letters(&self, suits: impl Fn(&Carried) -> bool) -> Vec<Letter> {
        self.iter().filter(|carried| suits(carried)).map(|carried| carried.letter).collect()
    }

    pub fn count(&self, kind: ObjectId) -> i32 {
        self.iter()
            .filter(|carried| carried.item.kind == kind)
            .map(|carried| carried.item.count)
            .sum()
    }

    /// One that can be given away, sooner a spare than one in use.
    pub fn find_kind(&self, kind: ObjectId) -> Option<&Carried> {
        let loose = self.iter().filter(|carried| carried.item.kind == kind && !carried.is_stuck());
        loose.min_by_key(|carried| carried.slot.is_some())
    }

    /// The letter that `item` would get: its stack's, or else the first free one.
    pub fn letter_for(&self, item: &Item, module: &Module) -> Option<Letter> {
        let stack = self.iter().find(|carried| carried.item.stacks_with(item, module));
        stack
            .map(|carried| carried.letter)
            .or_else(|| Letter::all().find(|letter| self.get(*letter).is_none()))
    }

    /// `letter` comes from [`Self::letter_for`].
    pub fn add(&mut self, letter: Letter, item: Item) {
        match self.0.binary_search_by_key(&letter, |carried| carried.letter) {
            Ok(stack) => self.0[stack].item.count += item.count,
            Err(place) => self.0.insert(place, Carried { letter, item, slot: None }),
        }
    }

    pub fn remove(&mut self, letter: Letter) -> Option<Item> {
        let index = self.iter().position(|carried| carried.letter == letter)?;
        Some(self.0.remove(index).item)
    }

    /// What is sold or stolen in one go: a whole heap, but only one of a stack.
    pub fn lot(&self, letter: Letter, module: &Module) -> Option<Item> {
        let item = &self.get(letter)?.item;
        Some(Item {
            count: if module[item.kind].comes_in_heaps() { item.count } else { 1 },
            ..item.clone()
        })
    }

    pub fn remove_lot(&mut self, letter: Letter, module: &Module) -> Option<Item> {
        if module[self.get(letter)?.item.kind].comes_in_heaps() {
            self.remove(letter)
        } else {
            self.remove_one(letter)
        }
    }

    pub fn remove_one(&mut self, letter: Letter) -> Option<Item> {
        let stack = &mut self.get_mut(letter)?.item;
        if stack.count == 1 {
            return self.remove(letter);
        }
        stack.count -= 1;
        Some(Item { count: 1, ..stack.clone() })
    }
}
