//! Speaking to a monster.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Choice, Condition},
        rules::{
            command::{Attempt, Refusal, Took},
            effects::{apply, context::Context},
            event::{Event, ItemEvent, MonsterEvent},
            game::Game,
            state::{body::Actor, monster::Awareness, status::Cause},
            world::{attitude, conversation, vitals},
        },
    },
};

/// Opening a conversation is free, so that Esc out of it costs nothing.
pub fn transact(game: &mut Game, way: Direction) -> Attempt {
    let nobody = || {
        let seen = conversation::seen_toward(game, way).next();
        seen.map_or(Refusal::NobodyThere, |monster| Refusal::OutOfEarshot(monster.kind))
    };
    let pos = conversation::listener(game, way).ok_or_else(nobody)?.pos();
    let index = conversation::speaker(game, pos)?;
    let monster = &mut game[index];
    let silence = match monster.awareness {
        _ if monster.body.is(Condition::Sleep) => MonsterEvent::Sleeps,
        _ if monster.has_grudge => MonsterEvent::HoldsAGrudge,
        Awareness::Asleep if monster.opening.is_none() => MonsterEvent::Sleeps,
        _ if monster.opening.is_none() => MonsterEvent::Ignores,
        _ => {
            monster.topic = monster.opening;
            attitude::rouse(game, index);
            game.tell(Event::Conversation(pos));
            return Ok(Took::NoTime);
        }
    };
    game.tell_of_monster(index, silence);
    Ok(Took::Turn)
}

/// Words are free. The choice that ends a conversation takes a turn if anything comes of it.
pub fn say(game: &mut Game, pos: Pos, number: usize) -> Attempt {
    let (module, index) = (game.module.clone(), conversation::speaker(game, pos)?);
    let monster = &game[index];
    let is_offered =
        monster.will_talk() && conversation::choices(game, monster).any(|(it, _)| it == number);
    let topic = monster.topic.filter(|_| is_offered).ok_or(Refusal::NotOnOffer)?;
    let choice = &module[topic].choices[number];
    conversation::can_meet(game, choice)?;
    hand_over(game, choice);
    let monster = &mut game[index];
    monster.said.extend(choice.once.then_some((topic, number as u8)));
    monster.opening = choice.then.or(monster.opening);
    monster.topic = if choice.trade { Some(topic) } else { choice.goto };
    let context = Context::between(index.into(), Actor::Hero, Cause::Monster(monster.kind));
    if let Some(reply) = &choice.reply {
        game.tell(Event::Told(reply.clone()));
    }
    apply::apply(game, &choice.effects, context.credited_to(Some(Actor::Hero)));
    let goes_on = conversation::speaker(game, pos) == Ok(index)
        && game.is_playing()
        && !game.scratch.is_falling;
    match (choice.trade, choice.goto) {
        (true, _) if goes_on => game.tell(Event::Trade(pos)),
        (_, Some(_)) if goes_on => game.tell(Event::Conversation(pos)),
        _ if !choice.effects.is_empty() => return Ok(Took::Turn),
        _ => {}
    }
    Ok(Took::NoTime)
}

fn hand_over(game: &mut Game, choice: &Choice) {
    if choice.pay > 0 {
        vitals::change_gold(game, -choice.pay);
    }
    let gift = choice.takes.and_then(|kind| game.hero.pack.find_kind(kind)).map(|it| it.letter);
    if let Some(item) = gift.and_then(|letter| game.hero.pack.remove_one(letter)) {
        game.tell_of_item(item, ItemEvent::HandedOver);
    }
}
