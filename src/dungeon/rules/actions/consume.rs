//! Food, brews, scrolls and fountains.

use crate::dungeon::{
    module::{Class, Condition, ObjectId, Power, Terrain, When},
    rules::{
        command::{Attempt, Refusal, Took},
        effects::{apply, context::Context},
        event::{HeroEvent, ItemEvent},
        game::Game,
        state::{body::Actor, item::Item, pack::Letter, status::Cause},
        world::{conditions, inventory, story::timetable, vitals},
    },
};

const TURNS_OF_FOOD_POISONING: i32 = 12;

fn use_up(
    game: &mut Game,
    letter: Letter,
    class: Class,
    event: ItemEvent,
) -> Result<Item, Refusal> {
    let item = inventory::carried_of(game, letter, class)?.clone();
    if !game.module[item.kind].is_reusable {
        game.hero.pack.remove_one(letter);
    }
    game.knowledge.learn(item.kind);
    game.tell_of_item(item.clone(), event);
    timetable::cue(game, When::Use(item.kind), None);
    Ok(item)
}

pub fn eat(game: &mut Game, letter: Letter) -> Attempt {
    let (module, food) =
        (game.module.clone(), use_up(game, letter, Class::Food, ItemEvent::Eaten)?);
    vitals::change_food(game, module[food.kind].nutrition);
    let kind = &module[food.kind];
    if food.poisoned || (kind.stacks() && kind.poisoned.0 > 0 && game.rng.happens(kind.poisoned)) {
        game.tell(HeroEvent::BadFood);
        conditions::inflict(game, Actor::Hero, Condition::Poison, TURNS_OF_FOOD_POISONING);
    }
    apply::apply(game, &module[food.kind].effects, Context::on_hero(Cause::Object(food.kind)));
    Ok(Took::Turn)
}

pub fn quaff(game: &mut Game, letter: Letter) -> Attempt {
    let potion = use_up(game, letter, Class::Potion, ItemEvent::Quaffed)?;
    let is_quick = game.stats().has(Power::QuickDrink) && !game.module[potion.kind].is_reusable;
    take_effect(game, potion.kind).map(|took| if is_quick { Took::NoTime } else { took })
}

pub fn read(game: &mut Game, letter: Letter) -> Attempt {
    if game.hero.body.is(Condition::Blindness) {
        return Err(Refusal::CannotSee);
    }
    let scroll = use_up(game, letter, Class::Scroll, ItemEvent::Read)?;
    take_effect(game, scroll.kind)
}

fn take_effect(game: &mut Game, kind: ObjectId) -> Attempt {
    let module = game.module.clone();
    apply::apply_or_shrug(game, &module[kind].effects, Context::on_hero(Cause::Object(kind)));
    Ok(Took::Turn)
}

pub fn drink(game: &mut Game) -> Attempt {
    let (module, here) = (game.module.clone(), game.here());
    let Some(fountain) = game.level.fountains.iter_mut().find(|it| it.pos == here) else {
        game.tell(HeroEvent::DrankWater);
        return Ok(Took::Turn);
    };
    fountain.drinks = fountain.drinks.saturating_sub(1);
    let (kind, is_dry) = (fountain.kind, fountain.drinks == 0);
    game.tell(HeroEvent::Drank(kind));
    apply::apply(game, &module[kind].effects, Context::on_hero(Cause::Fountain));
    if is_dry {
        game.level.set_terrain(here, Terrain::DryFountain);
        game.tell(HeroEvent::FountainDried);
    }
    Ok(Took::Turn)
}
