//! What a round does to a body, whatever its owner does.

use crate::{
    base::dice::Percent,
    dungeon::{
        module::{Attitude, Condition, Power, Trait},
        rules::{
            effects::{apply, motion},
            event::ItemEvent,
            game::Game,
            state::{body::Actor, hero::Hunger, item::Item, pack::Slot, status::Cause},
            world::{
                conditions::{self, POISON_PER_CENT, STARVATION_PER_CENT},
                damage, inventory, sight, vitals,
            },
        },
    },
};

const MENDING_PER_CENT: i32 = 4;
const TURNS_BETWEEN_AN_ALLYS_RESTS: u32 = 8;

pub fn run_body(game: &mut Game, actor: Actor) {
    if !game.body(actor).is_alive() || !game.is_playing() {
        return;
    }
    let monster = actor.monster().map(|index| &game[index]);
    let rests = monster.is_some_and(|monster| monster.attitude == Attitude::Ally)
        && (game.turn.is_multiple_of(TURNS_BETWEEN_AN_ALLYS_RESTS)
            || (!game.is_first_edition() && !vitals::is_pressed(game)));
    let poisoner = monster.is_some_and(|it| it.is_poisoned_by_hero).then_some(Actor::Hero);
    let regenerates = game.has_trait(actor, Trait::Regenerates);
    let body = game.body_mut(actor);
    if body.is(Condition::Poison) {
        let points = body.per_cent(POISON_PER_CENT);
        damage::wound(game, actor, points, Cause::Poison, poisoner);
        apply::run_triggers(game);
    } else if regenerates || rests || body.is(Condition::Mending) {
        body.heal(body.per_cent(MENDING_PER_CENT));
    }
    for condition in game.body_mut(actor).pass_turn() {
        conditions::tell_of_recovery(game, actor, condition);
    }
}

pub fn digest_food(game: &mut Game) {
    let appetite = (100 + game.stats().power(Power::Appetite)).max(25);
    let odd_bite = game.rng.happens(Percent(appetite % 100));
    vitals::change_food(game, -(appetite / 100 + i32::from(odd_bite)));
    if game.hero.hunger() == Hunger::Starving {
        let points = game.hero.body.per_cent(STARVATION_PER_CENT);
        damage::wound(game, Actor::Hero, points, Cause::Starvation, None);
    }
}

/// With no hunter near, the hero steadies, and gathers what was shot.
pub fn take_a_breather(game: &mut Game) {
    vitals::settle_down(game);
    if game.hero.spent_rounds.is_empty() || sight::sees_an_enemy(game) || vitals::is_pressed(game) {
        return;
    }
    for rounds in std::mem::take(&mut game.hero.spent_rounds) {
        game.tell_of_item(rounds.clone(), ItemEvent::Gathered);
        match game.stats().room_for(&rounds) {
            Ok(letter) => {
                inventory::stow(game, rounds, letter);
                if let Some(letter) =
                    letter.filter(|_| game.hero.pack.in_slot(Slot::Quiver).is_none())
                {
                    inventory::put_in_use(game, letter);
                }
            }
            Err(_) => inventory::let_fall(game, rounds, game.here()),
        }
    }
}

pub fn flicker(game: &mut Game) {
    let in_a_thousand = game.stats().power(Power::Flicker);
    if in_a_thousand > 0 && game.rng.within(1..=1000) <= in_a_thousand {
        let flickers = |item: &&Item| {
            game.module[item.kind].powers.iter().any(|(power, _)| *power == Power::Flicker)
        };
        let culprit = game.hero.pack.in_use().find(flickers).cloned();
        if let Some(item) = culprit {
            game.tell_of_item(item, ItemEvent::Flickered);
        }
        motion::teleport(game, Actor::Hero);
    }
}
