//! A right checksum proves that a save is as it was written, not that it makes sense.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Carried, Cause, FULL_STOMACH, Game, Intent, Item, Letter, Level, Monster, Slot, Status,
    body::{Body, CEILING},
};
use crate::{
    base::{cp437::Glyph, grid::Pos},
    dungeon::module::{Depth, Id, LEVEL_HEIGHT, LEVEL_WIDTH, Module},
};

/// Names the part of a game that cannot be.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it holds an impossible {0}")]
pub struct Impossible(&'static str);

fn check(is_possible: bool, what: &'static str) -> Result<(), Impossible> {
    if is_possible { Ok(()) } else { Err(Impossible(what)) }
}

impl Game {
    /// Reunites a loaded game with its module, if every figure and id in it is one that the rules can take.
    pub fn revive(mut self, module: Arc<Module>) -> Result<Self, Impossible> {
        self.module = module;
        self.validate()?;
        self.cast_light();
        Ok(self)
    }

    pub fn validate(&self) -> Result<(), Impossible> {
        self.validate_with(|_| true)
    }

    /// For after a command that began on this level. It can have changed no other but the hero's.
    pub(super) fn validate_since(&self, depth: Depth) -> Result<(), Impossible> {
        self.validate_with(|level| level.depth == depth || level.depth == self.level.depth)
    }

    fn validate_with(&self, includes: impl Fn(&Level) -> bool) -> Result<(), Impossible> {
        let module = &*self.module;
        let others = module.depths().filter(|depth| *depth != self.level.depth);
        let are_in_place = self.other_levels.iter().all(|(depth, level)| *depth == level.depth);
        let count = self.other_levels.len() + 1;
        check(
            are_in_place
                && others.eq(self.other_levels.keys().copied())
                && count == module.depths().count(),
            "set of levels",
        )?;
        self.levels()
            .filter(|level| includes(level))
            .try_for_each(|level| validate_level(level, module))?;
        check(self.turn < u32::MAX / 2, "turn")?;
        check(
            match self.status {
                Status::Won(ending) => ending.exists_in(module),
                Status::Dead(Cause::Monster(kind)) => kind.exists_in(module),
                Status::Dead(Cause::Object(kind)) => kind.exists_in(module),
                Status::Dead(Cause::Trap(kind)) => kind.exists_in(module),
                Status::Dead(_) => true,
                Status::Playing => self.hero.body.hp > 0,
            },
            "ending",
        )?;
        let kinds_are_sound = self.knowledge.kinds.iter().all(|kind| {
            kind.disguised_as
                .is_none_or(|looks| looks.exists_in(module) && module[looks].disguise.is_some())
                && kind.label.as_deref().is_none_or(is_text)
        });
        let secrets_exist = self.knowledge.secrets.iter().all(|secret| secret.exists_in(module));
        check(
            self.knowledge.kinds.len() == module.objects.len() && kinds_are_sound && secrets_exist,
            "discovery",
        )?;
        self.validate_hero()
    }

    fn validate_hero(&self) -> Result<(), Impossible> {
        let (hero, module) = (&self.hero, &*self.module);
        let is_on_map = |pos| self.level.terrain.contains(pos);
        check(
            is_on_map(self.here()) && hero.last_target.is_none_or(is_on_map),
            "position of the hero",
        )?;
        let figures_fit = [hero.strength, hero.dexterity, hero.rank]
            .iter()
            .all(|figure| (1..=99).contains(figure))
            && (0..=99).contains(&hero.growth)
            && (0..=FULL_STOMACH).contains(&hero.food)
            && (0..=CEILING).contains(&hero.healing)
            && hero.gold.min(hero.experience) >= 0
            && hero.digging.is_none_or(|(_, turns)| turns < u8::MAX);
        check(figures_fit && is_sound(&hero.body), "hero")?;
        hero.pack.iter().try_for_each(|carried| validate_item(&carried.item, module))?;
        let mut letters = Letter::all();
        let fits_its_slot = |carried: &Carried| match (
            carried.slot,
            Slot::for_class(module[carried.item.kind].class),
        ) {
            (None, _) | (Some(Slot::Ring(_)), Some(Slot::Ring(_))) => true,
            (slot, proper) => slot == proper,
        };
        let is_alone_in_slot = |carried: &Carried| {
            carried
                .slot
                .and_then(|slot| hero.pack.in_slot(slot))
                .is_none_or(|first| first.letter == carried.letter)
        };
        let is_in_order =
            hero.pack.iter().all(|carried| letters.any(|letter| letter == carried.letter));
        check(
            is_in_order
                && hero
                    .pack
                    .iter()
                    .all(|carried| fits_its_slot(carried) && is_alone_in_slot(carried)),
            "pack",
        )
    }
}

fn is_text(text: &str) -> bool {
    text.len() <= 1000 && text.chars().all(|character| Glyph::of(character).is_some())
}

fn is_sound(body: &Body) -> bool {
    (1..=CEILING).contains(&body.max_hp)
        && (0..=body.max_hp).contains(&body.hp)
        && body.conditions.len() <= 32
}

fn validate_item(item: &Item, module: &Module) -> Result<(), Impossible> {
    let figures_fit = (1..=CEILING).contains(&item.count)
        && (0..=CEILING).contains(&item.plus)
        && item.charges <= 99;
    check(
        item.kind.exists_in(module) && figures_fit && item.label.as_deref().is_none_or(is_text),
        "object",
    )
}

fn validate_monster(monster: &Monster, level: &Level, module: &Module) -> Result<(), Impossible> {
    let slam = if let Some(Intent::Slam(pos)) = monster.intent { pos } else { monster.home };
    check(
        [monster.pos(), monster.home, slam]
            .iter()
            .chain(&monster.last_seen)
            .all(|pos| level.terrain.contains(*pos)),
        "position of a monster",
    )?;
    let mut talks = monster.opening.iter().chain(&monster.topic);
    let figures_fit =
        is_sound(&monster.body) && monster.energy.unsigned_abs() <= 1000 && monster.purse >= 0;
    check(
        monster.kind.exists_in(module) && talks.all(|talk| talk.exists_in(module)) && figures_fit,
        "monster",
    )?;
    monster.stock.iter().chain(&monster.carried).try_for_each(|item| validate_item(item, module))
}

fn validate_level(level: &Level, module: &Module) -> Result<(), Impossible> {
    let (terrain, memory) = (&level.terrain, &level.memory);
    let fits = terrain.width() <= LEVEL_WIDTH.into() && terrain.height() <= LEVEL_HEIGHT.into();
    let is_alike = (terrain.width(), terrain.height()) == (memory.width(), memory.height());
    check(fits && is_alike && terrain.is_whole() && memory.is_whole(), "map")?;
    let mut places = (level.objects.iter().map(|object| object.pos))
        .chain(level.traps.iter().map(|trap| trap.pos))
        .chain(level.fountains.iter().map(|fountain| fountain.pos))
        .chain(level.signs.iter().map(|sign| sign.pos))
        .chain([level.entrance]);
    check(places.all(|pos| terrain.contains(pos)), "position on a level")?;
    check(level.traps.iter().all(|trap| trap.kind.exists_in(module)), "trap")?;
    check(level.fountains.iter().all(|fountain| fountain.kind.exists_in(module)), "fountain")?;
    check(level.signs.iter().all(|sign| is_text(&sign.text)), "sign")?;
    let squares: BTreeSet<Pos> = level.monsters.iter().map(Monster::pos).collect();
    check(squares.len() == level.monsters.len(), "crowd of monsters")?;
    level.objects.iter().try_for_each(|object| validate_item(&object.item, module))?;
    level.monsters.iter().try_for_each(|monster| validate_monster(monster, level, module))
}
