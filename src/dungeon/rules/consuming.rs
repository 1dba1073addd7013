//! Food, brews, scrolls and fountains.

use super::{
    Cause, Game, HeroEvent, Item, ItemEvent, Letter, Refusal,
    body::Actor,
    command::{Attempt, Took},
    effects::Occasion,
};
use crate::dungeon::module::{Class, Condition, Terrain};

const TURNS_OF_FOOD_POISONING: i32 = 12;

impl Game {
    fn use_up(
        &mut self,
        letter: Letter,
        class: Class,
        handling: ItemEvent,
    ) -> Result<Item, Refusal> {
        let item = self.carried_of(letter, class)?.clone();
        self.hero.pack.remove_one(letter);
        self.knowledge.learn(item.kind);
        self.handled(item.clone(), handling);
        Ok(item)
    }

    pub(super) fn eat(&mut self, letter: Letter) -> Attempt {
        let (module, food) =
            (self.module.clone(), self.use_up(letter, Class::Food, ItemEvent::Eaten)?);
        self.change_food(module[food.kind].nutrition);
        if food.poisoned {
            self.note(HeroEvent::BadFood);
            self.inflict(Actor::Hero, Condition::Poison, TURNS_OF_FOOD_POISONING);
        }
        self.apply(
            &module[food.kind].effects,
            Occasion::on_oneself(Actor::Hero, Cause::Object(food.kind)),
        );
        Ok(Took::Turn)
    }

    pub(super) fn quaff(&mut self, letter: Letter) -> Attempt {
        let potion = self.use_up(letter, Class::Potion, ItemEvent::Quaffed)?;
        self.take_effect(&potion)
    }

    pub(super) fn read(&mut self, letter: Letter) -> Attempt {
        if self.hero.body.is(Condition::Blindness) {
            return Err(Refusal::CannotSee);
        }
        let scroll = self.use_up(letter, Class::Scroll, ItemEvent::Read)?;
        self.take_effect(&scroll)
    }

    fn take_effect(&mut self, item: &Item) -> Attempt {
        let module = self.module.clone();
        self.apply_or_shrug(
            &module[item.kind].effects,
            Occasion::on_oneself(Actor::Hero, Cause::Object(item.kind)),
        );
        Ok(Took::Turn)
    }

    pub(super) fn drink(&mut self) -> Attempt {
        let (module, here) = (self.module.clone(), self.here());
        let Some(index) = self.level.fountains.iter().position(|fountain| fountain.pos == here)
        else {
            self.note(HeroEvent::DrankWater);
            return Ok(Took::Turn);
        };
        let fountain = &mut self.level.fountains[index];
        fountain.drinks = fountain.drinks.saturating_sub(1);
        let (kind, is_dry) = (fountain.kind, fountain.drinks == 0);
        self.note(HeroEvent::Drank(kind));
        self.apply(&module[kind].effects, Occasion::on_oneself(Actor::Hero, Cause::Fountain));
        if is_dry {
            self.level.fountains.remove(index);
            self.level.terrain[here] = Terrain::DryFountain;
            self.note(HeroEvent::FountainDried);
        }
        Ok(Took::Turn)
    }
}
