//! A right checksum proves that a save is as it was written, not that it makes sense.

use std::collections::BTreeSet;

use crate::{
    base::{cp437::Glyph, grid::Pos},
    dungeon::{
        module::{
            Drawing, DrawingId, Id, LARGEST_COUNT, LEVEL_HEIGHT, LEVEL_WIDTH, LevelId, Module,
        },
        rules::{
            game::Game,
            state::{
                body::{Body, CEILING},
                feature::Dialogue,
                hero::FULL_STOMACH,
                item::Item,
                level::Level,
                monster::{Intent, Monster},
                pack::{Carried, Letter},
                status::{Cause, Status},
            },
            world::{dealings::account, inventory},
        },
    },
};

/// Names the part of a game that cannot be.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it holds an impossible {0}")]
pub struct Impossible(&'static str);

fn check(is_possible: bool, what: &'static str) -> Result<(), Impossible> {
    if is_possible { Ok(()) } else { Err(Impossible(what)) }
}

impl Game {
    pub fn validate(&self) -> Result<(), Impossible> {
        validate_with(self, |_| true)
    }
}

/// For after a command that began on this level. It can have changed no other but the hero's.
pub fn since(game: &Game, began_on: LevelId) -> Result<(), Impossible> {
    validate_with(game, |level| level.id == began_on || level.id == game.level.id)
}

fn validate_with(game: &Game, includes: impl Fn(&Level) -> bool) -> Result<(), Impossible> {
    let module = &*game.module;
    let others = module.level_ids().filter(|id| *id != game.level.id);
    let are_in_place = game.other_levels.iter().all(|(id, level)| *id == level.id);
    let count = game.other_levels.len() + 1;
    check(
        are_in_place
            && others.eq(game.other_levels.keys().copied())
            && count == module.level_ids().count(),
        "set of levels",
    )?;
    game.levels()
        .filter(|level| includes(level))
        .try_for_each(|level| validate_level(level, module))?;
    check(game.turn < u32::MAX / 2, "turn")?;
    check(
        match game.status {
            Status::Dead(Cause::Feature(kind)) => kind.exists_in(module),
            Status::Dead(Cause::Event(kind)) => kind.exists_in(module),
            Status::Won(ending) | Status::Dead(Cause::Ending(ending)) => ending.exists_in(module),
            Status::Dead(Cause::Monster(kind)) => kind.exists_in(module),
            Status::Dead(Cause::Object(kind)) => kind.exists_in(module),
            Status::Dead(Cause::Trap(kind)) => kind.exists_in(module),
            Status::Dead(Cause::Substance(kind)) => kind.exists_in(module),
            Status::Dead(_) => true,
            Status::Playing => game.hero.body.hp > 0,
        },
        "ending",
    )?;
    let kinds_are_sound = game.knowledge.kinds.iter().all(|kind| {
        kind.disguised_as
            .is_none_or(|looks| looks.exists_in(module) && module[looks].disguise.is_some())
            && kind.label.as_deref().is_none_or(is_text)
    });
    let secrets_exist = game.knowledge.secrets.iter().all(|secret| secret.exists_in(module));
    check(
        game.knowledge.kinds.len() == module.objects.len() && kinds_are_sound && secrets_exist,
        "discovery",
    )?;
    validate_story(game)?;
    validate_hero(game)
}

fn validate_hero(game: &Game) -> Result<(), Impossible> {
    let (hero, module) = (&game.hero, &*game.module);
    let is_on_map = |pos| game.level.terrain().contains(pos);
    check(
        is_on_map(game.here()) && hero.last_target.is_none_or(is_on_map),
        "position of the hero",
    )?;
    let figures_fit =
        [hero.strength, hero.dexterity, hero.rank].iter().all(|figure| (1..=99).contains(figure))
            && (0..=99).contains(&hero.growth)
            && (0..=FULL_STOMACH).contains(&hero.food)
            && (0..=CEILING).contains(&hero.healing)
            && hero.gold.min(hero.experience) >= 0
            && hero.digging.is_none_or(|(_, turns)| turns < u8::MAX);
    check(figures_fit && is_sound(&hero.body) && hero.kind.exists_in(module), "hero")?;
    hero.pack.iter().try_for_each(|carried| validate_item(&carried.item, module))?;
    hero.spent_rounds.iter().try_for_each(|rounds| validate_item(rounds, module))?;
    check(
        hero.perks.len() <= module.perks.len()
            && hero.perks.iter().all(|perk| perk.exists_in(module)),
        "perk",
    )?;
    let mut letters = Letter::all();
    let fits_its_slot = |carried: &Carried| {
        let slots = inventory::slots_for(module[carried.item.kind].class);
        carried.slot.is_none_or(|slot| slots.contains(&slot))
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
            && hero.pack.iter().all(|carried| fits_its_slot(carried) && is_alone_in_slot(carried)),
        "pack",
    )
}

fn validate_story(game: &Game) -> Result<(), Impossible> {
    let (story, module) = (&game.story, &*game.module);
    let all_exist = story.counters.keys().all(|id| id.exists_in(module))
        && story.events.keys().all(|id| id.exists_in(module))
        && story.standings.keys().all(|id| id.exists_in(module))
        && story.insights.keys().all(|id| id.exists_in(module))
        && story
            .pursuit
            .is_none_or(|it| it.kind.exists_in(module) && (0..=CEILING).contains(&it.wounds));
    check((-LARGEST_COUNT..=LARGEST_COUNT).contains(&account::owed(game)), "debt")?;
    check(all_exist, "story")?;
    let leads_back = |level: &Level| {
        level.way_back.is_none_or(|(id, pos)| {
            id != level.id
                && game.any_level(id).id == id
                && game.any_level(id).terrain().contains(pos)
        })
    };
    check(game.levels().all(leads_back), "way back")
}

fn has_its_talks(dialogue: &Dialogue, module: &Module) -> bool {
    dialogue.opening.iter().chain(&dialogue.topic).all(|talk| talk.exists_in(module))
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
        && item.charges <= 99
        && item.property.is_none_or(|it| it.exists_in(module));
    check(
        item.kind.exists_in(module) && figures_fit && item.label.as_deref().is_none_or(is_text),
        "object",
    )
}

fn validate_monster(monster: &Monster, level: &Level, module: &Module) -> Result<(), Impossible> {
    let slam = if let Some(Intent::Slam(pos) | Intent::Lob(pos)) = monster.intent {
        pos
    } else {
        monster.home
    };
    check(
        [monster.pos(), monster.home, slam]
            .iter()
            .chain(&monster.last_seen)
            .all(|pos| level.terrain().contains(*pos)),
        "position of a monster",
    )?;

    let figures_fit =
        is_sound(&monster.body) && monster.energy.unsigned_abs() <= 1000 && monster.purse >= 0;
    check(
        monster.kind.exists_in(module) && has_its_talks(&monster.dialogue, module) && figures_fit,
        "monster",
    )?;
    monster.stock.iter().chain(&monster.carried).try_for_each(|item| validate_item(item, module))
}

fn validate_level(level: &Level, module: &Module) -> Result<(), Impossible> {
    let (terrain, memory) = (level.terrain(), &level.memory);
    let fits = terrain.width() <= LEVEL_WIDTH.into() && terrain.height() <= LEVEL_HEIGHT.into();
    let is_alike = (terrain.width(), terrain.height()) == (memory.width(), memory.height());
    check(fits && is_alike && terrain.is_whole() && memory.is_whole(), "map")?;
    let mut places = (level.objects.iter().map(|object| object.pos))
        .chain(level.traps.iter().map(|trap| trap.pos))
        .chain(level.fountains.iter().map(|fountain| fountain.pos))
        .chain(level.signs.iter().map(|sign| sign.pos))
        .chain(level.features.keys().chain(level.remembered_features.keys()).copied())
        .chain([level.entrance]);
    check(places.all(|pos| terrain.contains(pos)), "position on a level")?;
    check(level.traps.iter().all(|trap| trap.kind.exists_in(module)), "trap")?;
    check(level.fountains.iter().all(|fountain| fountain.kind.exists_in(module)), "fountain")?;
    let features_exist = level
        .features
        .values()
        .all(|it| it.kind.exists_in(module) && has_its_talks(&it.dialogue, module));
    check(
        features_exist && level.remembered_features.values().all(|kind| kind.exists_in(module)),
        "feature",
    )?;
    let spills = &level.spills;
    let all_exist = || {
        spills.squares().all(|pos| {
            spills
                .at(pos)
                .map(|it| it.kind)
                .chain(spills.remembered(pos))
                .all(|kind| kind.exists_in(module))
        })
    };
    check(spills.fits(terrain) && all_exist(), "substance")?;
    let lies_within = |(id, corner): &(DrawingId, Pos)| {
        module.drawing(*id).is_some_and(|Drawing { terrain: drawn, .. }| {
            terrain.contains(*corner)
                && terrain.contains(*corner + Pos::new(drawn.width() - 1, drawn.height() - 1))
        })
    };
    check(level.drawings.iter().all(lies_within), "drawing")?;
    check(level.signs.iter().all(|sign| is_text(&sign.text)), "sign")?;
    let squares: BTreeSet<Pos> = level.monsters.iter().map(Monster::pos).collect();
    check(squares.len() == level.monsters.len(), "crowd of monsters")?;
    level.objects.iter().try_for_each(|object| validate_item(&object.item, module))?;
    level.monsters.iter().try_for_each(|monster| validate_monster(monster, level, module))
}
