//! The hero's figures, with all that gear adds. The hero knows every one of them.

use super::{
    command::Refusal,
    state::{
        hero::Hero,
        item::Item,
        knowledge::Knowledge,
        pack::{Carried, Letter, Slot},
    },
};
use crate::{
    base::dice::Percent,
    dungeon::module::{
        Class, Depth, Footwork, Knack, Module, Occasion, PerkId, Power, SubstanceId, Sweep,
    },
};

#[derive(Clone, Copy)]
pub struct Stats<'g> {
    pub(super) hero: &'g Hero,
    pub(super) knowledge: &'g Knowledge,
    pub(super) module: &'g Module,
    pub(super) turn: u32,
}

/// A launcher that is ready to fire. A sling has no round.
pub(super) struct Loaded<'g> {
    pub launcher: &'g Item,
    pub round: Option<&'g Carried>,
}

impl<'g> Stats<'g> {
    /// The perks that the hero began with, and those chosen since.
    pub fn perks(self) -> impl Iterator<Item = PerkId> {
        self.module[self.hero.kind].perks.iter().chain(&self.hero.perks).copied()
    }

    /// The perks, and the properties of the gear in use.
    pub(super) fn knacks(self) -> impl Iterator<Item = &'g Knack> {
        let properties = self.hero.pack.in_use().filter_map(|item| item.property);
        let module = self.module;
        self.perks().map(|id| &module[id]).chain(properties.map(|id| &module[id].knack))
    }

    /// Summed over the hero's own, the knacks and the gear in use.
    pub fn power(self, wanted: Power) -> i32 {
        let of_gear = self.hero.pack.in_use().flat_map(|item| &self.module[item.kind].powers);
        let of_knacks = self.knacks().flat_map(|knack| &knack.powers);
        let powers = self.module[self.hero.kind].powers.iter().chain(of_gear).chain(of_knacks);
        powers.filter(|(power, _)| *power == wanted).map(|(_, amount)| amount).sum()
    }

    pub fn has(self, power: Power) -> bool {
        self.power(power) > 0
    }

    pub fn is_immune_to(self, substance: SubstanceId) -> bool {
        self.knacks().any(|knack| knack.immune.contains(&substance))
    }

    pub fn answers(self, occasion: Occasion) -> bool {
        self.knacks().any(|knack| knack.on(occasion).is_some())
    }

    pub fn footwork(self) -> Option<Footwork> {
        self.module[self.melee_weapon()?.kind].footwork
    }

    /// The squares that leverage adds to a push, a pull or a throw.
    pub fn leverage(self) -> i32 {
        self.power(Power::Leverage).clamp(0, 5)
    }

    pub fn throw_range(self) -> i32 {
        (5 + (self.strength() - 10).div_euclid(3)).max(2) + self.leverage()
    }

    /// To a monster that the hero pushes into something.
    pub fn crash_harm(self, Depth(depth): Depth) -> i32 {
        self.strength() * (i32::from(depth) + 5) / 18
    }

    pub fn strength(self) -> i32 {
        (self.hero.strength + self.power(Power::Strength)).max(1)
    }

    pub fn dexterity(self) -> i32 {
        (self.hero.dexterity + self.power(Power::Dexterity)).max(1)
    }

    /// The points of strength that the hero lacks for the gear in use.
    pub fn strain(self) -> i32 {
        let lacking = |item: &Item| (self.module[item.kind].heft - self.strength()).max(0);
        self.hero.pack.in_use().map(lacking).sum()
    }

    pub fn protection(self) -> i32 {
        self.hero.pack.in_slot(Slot::Armor).map_or(0, |armor| armor.item.plus)
    }

    pub fn search_chance(self) -> Percent {
        Percent((5 + 3 * self.dexterity() + self.power(Power::Searching)).clamp(5, 100))
    }

    pub fn turns_to_dig(self) -> u8 {
        (9 - self.strength() / 3 - self.power(Power::Digging)).clamp(1, 20) as u8
    }

    /// An unknown kind weighs what its disguise does, or the scales would tell it.
    fn weight(self, item: &Item) -> i64 {
        i64::from(self.module[self.knowledge.looks_like(item.kind)].weight) * i64::from(item.count)
    }

    pub fn load(self) -> i64 {
        self.hero.pack.iter().map(|carried| self.weight(&carried.item)).sum()
    }

    pub fn capacity(self) -> i64 {
        self.module[self.hero.kind].capacity()
    }

    /// Money needs no letter.
    pub(super) fn room_for(self, item: &Item) -> Result<Option<Letter>, Refusal> {
        if self.module[item.kind].is_money {
            return Ok(None);
        }
        let letter = self.hero.pack.letter_for(item, self.module).ok_or(Refusal::PackFull)?;
        if self.load() + self.weight(item) > self.capacity() {
            return Err(Refusal::TooHeavy);
        }
        Ok(Some(letter))
    }

    fn in_hand(self, class: Class) -> Option<&'g Item> {
        let held = self.hero.pack.in_slot(Slot::Weapon).map(|carried| &carried.item);
        held.filter(|item| self.module[item.kind].class == class)
    }

    /// A launcher is no use at arm's length.
    pub(super) fn melee_weapon(self) -> Option<&'g Item> {
        self.in_hand(Class::Weapon)
    }

    pub fn melee_damage(self) -> i32 {
        self.melee_weapon().map_or(1 + self.strength() / 4, |weapon| weapon.damage(self.module))
    }

    pub fn sweep(self) -> Sweep {
        if self.has(Power::Sweeping) {
            return Sweep::Around;
        }
        self.melee_weapon().map_or(Sweep::Single, |weapon| self.module[weapon.kind].sweep)
    }

    pub fn holds_launcher(self) -> bool {
        self.in_hand(Class::Launcher).is_some()
    }

    pub(super) fn loaded(self) -> Result<Loaded<'g>, Refusal> {
        let launcher = self.in_hand(Class::Launcher).ok_or(Refusal::NoLauncher)?;
        let Some(ammo) = self.module[launcher.kind].ammo else {
            return Ok(Loaded { launcher, round: None });
        };
        let round = self.hero.pack.in_slot(Slot::Quiver).filter(|round| round.item.kind == ammo);
        round.map(|round| Loaded { launcher, round: Some(round) }).ok_or(Refusal::NoAmmo(ammo))
    }

    pub fn can_load(self) -> Result<(), Refusal> {
        self.loaded().map(drop)
    }

    /// Launchers and wands share one wait.
    pub fn ready_to_shoot(self) -> Result<(), Refusal> {
        if self.turn >= self.hero.ready_at { Ok(()) } else { Err(Refusal::NotReady) }
    }

    pub fn shot_range(self) -> usize {
        let range = self.in_hand(Class::Launcher).map_or(0, |held| self.module[held.kind].range);
        (range + (self.strength() - 10).div_euclid(2)).max(2) as usize
    }

    /// The launcher and its round.
    pub(super) fn shot_parts(self) -> impl Iterator<Item = &'g Item> {
        let parts = |loaded: Loaded<'g>| [Some(loaded.launcher), loaded.round.map(|it| &it.item)];
        self.loaded().into_iter().flat_map(parts).flatten()
    }

    pub fn shot_damage(self) -> i32 {
        self.shot_parts().map(|item| item.damage(self.module)).sum()
    }
}
