//! Kinds of object.

use strum::{Display, EnumString, VariantNames};

use super::loot::Class;
use crate::{
    base::{
        colour::Colour,
        dice::{Dice, Percent},
    },
    dungeon::module::{Effect, Icon, ObjectId, Spawn},
};

/// What gear does for the hero while it is in use. An amount may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Power {
    Strength,
    Dexterity,
    /// Points of chance to hit.
    Accuracy,
    /// Points off a monster's chance to hit.
    Evasion,
    /// Per cent more healing.
    Healing,
    /// Points off the chance of waking a sleeper.
    Stealth,
    /// Points of chance to notice something hidden, with or without searching.
    Searching,
    /// Per cent more food burnt.
    Appetite,
    /// Per cent off the price of what is bought.
    Haggling,
    /// Squares of sight.
    Light,
    /// Turns saved on digging through a wall.
    Digging,
    Telepathy,
    Antidote,
    Rustproof,
    /// Chances in a thousand, each turn, of being teleported.
    Flicker,
    /// Shots go on through those they hit.
    Pierce,
    /// The hero cannot be pushed or held.
    Rooted,
    /// Changing weapons takes no time.
    QuickDraw,
    QuickDrink,
    QuickThrow,
    /// Every swing falls on all four sides.
    Sweeping,
    /// Guardians and the steady can be moved and staggered.
    Daunting,
    /// Squares more for a push, a pull or a throw.
    Leverage,
    /// Squares more in the radius of the hero's splashes.
    Splashing,
    /// Shots that were not shown ahead glance off.
    Deflecting,
}

/// Whom a blow of a weapon falls on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Sweep {
    #[default]
    Single,
    /// Everyone within two squares along the line.
    Reach,
    /// Every enemy on the four sides.
    Around,
}

/// What a step does with a certain weapon in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Footwork {
    /// A step that closes a gap of one square strikes, and staggers.
    Lunge,
    /// A step away from enemies strikes them.
    Pass,
    /// A step from one side of an enemy to another strikes it.
    Circle,
    /// A step into an enemy strikes it, throws it back, and staggers it.
    Push,
    /// A step toward an enemy down a line strikes it, drags it in, and staggers it.
    Pull,
    /// A step into an enemy strikes it, changes places with it, and staggers it.
    Swap,
}

impl Footwork {
    /// Circling leaves the hero within reach, so it alone needs no rationing.
    pub fn takes_poise(self) -> bool {
        self != Self::Circle
    }
}

/// How an unknown kind looks. The disguises of a class are dealt anew for each game.
#[derive(Clone, Debug)]
pub struct Disguise {
    pub name: String,
    pub colour: Colour,
}

#[derive(Debug)]
pub struct ObjectKind {
    pub id: String,
    pub name: String,
    pub plural: String,
    pub description: String,
    pub icon: Icon,
    pub class: Class,
    pub weight: i32,
    pub price: i32,
    pub disguise: Option<Disguise>,
    pub spawn: Spawn,
    /// Of a stack or a heap of money.
    pub count: Dice,
    /// On use, or on whoever a weapon hits.
    pub effects: Vec<Effect>,
    pub cursed: Percent,
    pub poisoned: Percent,
    /// The `a` of a weapon's `[+a +b]`.
    pub make: i32,
    /// The `b` of a weapon's `[+a +b]`, or the `n` of an armor's `[+n]`.
    pub plus: i32,
    /// Added to `plus` in those that turn up by chance.
    pub extra: Dice,
    pub accuracy: Percent,
    /// The strength that it takes to use it well.
    pub heft: i32,
    pub sweep: Sweep,
    pub ammo: Option<ObjectId>,
    pub range: i32,
    pub charges: Dice,
    pub nutrition: i32,
    pub powers: Vec<(Power, i32)>,
    /// Goes into the purse instead of the pack.
    pub is_money: bool,
    /// A scroll or a brew that is not used up.
    pub is_reusable: bool,
    pub footwork: Option<Footwork>,
    /// Where a brew breaks.
    pub thrown: Vec<Effect>,
    /// That one which turns up by chance has a property.
    pub rare: Percent,
    /// From the second edition, so do food, brews, scrolls and treasure.
    pub stacks_when_alike: bool,
}

impl ObjectKind {
    pub fn stacks(&self) -> bool {
        self.comes_in_heaps() || self.stacks_when_alike
    }

    /// It is found, sold and stolen by the heap.
    pub fn comes_in_heaps(&self) -> bool {
        self.class == Class::Ammo || self.is_money
    }

    /// What one point of improvement adds to its bonus, and how many points it can hold.
    pub fn improvement(&self) -> Option<(i32, i32)> {
        match self.class {
            Class::Weapon | Class::Launcher => Some((2, (self.make / 2).max(1))),
            Class::Armor => Some((1, self.plus.max(1))),
            _ => None,
        }
    }
}
