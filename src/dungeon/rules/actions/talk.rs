//! Speaking to a monster.

use super::feature;
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Choice, Condition, Edition, Riddle},
        rules::{
            command::{Attempt, Refusal, Took},
            effects::{
                apply,
                context::{Context, Place},
            },
            event::{Event, HeroEvent, ItemEvent, MonsterEvent},
            game::Game,
            state::{body::Actor, monster::Awareness, status::Cause},
            world::{attitude, conversation, vitals},
        },
    },
};

/// Opening a conversation is free, so that Esc out of it costs nothing.
pub fn transact(game: &mut Game, way: Direction) -> Attempt {
    let ahead = game.here().step(way);
    let has_talk = game.level.features.get(&ahead).is_some_and(|it| it.dialogue.opening.is_some());
    if has_talk && game.level.monster_at(ahead).is_none() {
        return feature::use_at(game, ahead);
    }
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
        Awareness::Asleep if monster.dialogue.opening.is_none() => MonsterEvent::Sleeps,
        _ if monster.dialogue.opening.is_none() => MonsterEvent::Ignores,
        _ => {
            monster.dialogue.topic = monster.dialogue.opening;
            attitude::rouse(game, index);
            game.tell(Event::Conversation(pos));
            return Ok(Took::NoTime);
        }
    };
    game.tell_of_monster(index, silence);
    Ok(Took::Turn)
}

/// Words are free. The choice that ends a conversation takes a turn if anything comes of it.
pub fn say(game: &mut Game, pos: Pos, number: usize, typed: &str) -> Attempt {
    let (module, dialogue) = (game.module.clone(), conversation::dialogue_at(game, pos)?);
    let is_offered = conversation::choices(game, dialogue).any(|(it, _)| it == number);
    let topic = dialogue.topic.filter(|_| is_offered).ok_or(Refusal::NotOnOffer)?;
    let chosen = &module[topic].choices[number];
    conversation::can_meet(game, chosen)?;
    let riddle = chosen.riddle.as_ref().filter(|it| !it.answers.contains(&Riddle::plain(typed)));
    let choice = riddle.map_or(chosen, |riddle| &riddle.wrong);
    hand_over(game, choice);
    let speaker = conversation::speaker(game, pos).ok();
    let (dialogue, context) = match (speaker, game.level.features.get_mut(&pos)) {
        (None, Some(feature)) => (
            &mut feature.dialogue,
            Context::of_story(Place::Square(pos), Cause::Feature(feature.kind)),
        ),
        (None, None) => return Err(Refusal::NobodyThere),
        (Some(index), _) => {
            let context =
                Context::between(index.into(), Actor::Hero, Cause::Monster(game[index].kind));
            (
                &mut game[index].dialogue,
                Context { is_story: module.edition > Edition::First, ..context },
            )
        }
    };
    dialogue.said.extend(choice.once.then_some((topic, number as u8)));
    dialogue.opening = choice.then.or(dialogue.opening);
    dialogue.topic = if choice.trade { Some(topic) } else { choice.goto };
    match &choice.reply {
        Some(reply) => game.tell(Event::Told(reply.clone())),
        None if riddle.is_some() => game.tell(HeroEvent::WrongAnswer),
        None => {}
    }
    apply::apply(game, &choice.effects, context.credited_to(Some(Actor::Hero)));
    let goes_on = conversation::speaker(game, pos).ok() == speaker
        && (speaker.is_some()
            || conversation::dialogue_at(game, pos).is_ok_and(|it| it.topic.is_some()))
        && game.is_playing()
        && !game.scratch.is_falling
        && game.scratch.journey.is_none();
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
