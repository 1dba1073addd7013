//! Speaking to a monster.

use super::feature;
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Choice, Condition, Edition, Riddle, TalkId},
        rules::{
            command::{Attempt, Refusal, Took},
            effects::{
                apply,
                context::{Context, Place},
            },
            event::{Event, HeroEvent, ItemEvent, MonsterEvent},
            game::Game,
            state::{
                body::{Actor, CEILING, MonsterIndex},
                monster::{Awareness, Plea},
                status::Cause,
            },
            world::{
                attitude,
                dealings::{account, conversation, motives, terms::Terms},
                vitals,
            },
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
        let seen = conversation::too_far_along(game, way)
            .or_else(|| conversation::seen_toward(game, way).next());
        seen.map_or(Refusal::NobodyThere, |monster| Refusal::OutOfEarshot(monster.kind))
    };
    let pos = conversation::listener(game, way).ok_or_else(nobody)?.pos();
    let index = conversation::speaker(game, pos)?;
    let opening = conversation::opening(game, &game[index]);
    let monster = &mut game[index];
    let silence = match monster.awareness {
        _ if monster.body.is(Condition::Sleep) => MonsterEvent::Sleeps,
        _ if monster.has_grudge => MonsterEvent::HoldsAGrudge,
        Awareness::Asleep if opening.is_none() => MonsterEvent::Sleeps,
        _ if opening.is_none() => MonsterEvent::Ignores,
        _ => {
            monster.dialogue.topic = opening;
            monster.was_hailed = true;
            attitude::rouse(game, index);
            game.tell(Event::Conversation(pos));
            return Ok(Took::NoTime);
        }
    };
    game.tell_of_monster(index, silence);
    Ok(Took::Turn)
}

/// With a friend words are free, and the choice that ends a conversation takes a turn if anything
/// comes of it. From the second edition, every sentence to an enemy takes one.
pub fn say(game: &mut Game, pos: Pos, number: usize, typed: &str) -> Attempt {
    let (module, dialogue) = (game.module.clone(), conversation::dialogue_at(game, pos)?);
    let is_offered = conversation::choices(game, dialogue).any(|(it, _)| it == number);
    let topic = dialogue.topic.filter(|_| is_offered).ok_or(Refusal::NotOnOffer)?;
    let (chosen, speaker) = (&module[topic].choices[number], conversation::speaker(game, pos).ok());
    let terms = Terms { game, listener: speaker.map(|it| &game[it]), talk: topic, number };
    terms.can_be_met()?;
    let (price, said, left, is_a_plea) =
        (terms.price(), terms.sentences_said(), terms.sentences_left(), terms.is_a_plea());
    let is_in_a_fight = speaker.is_some_and(|it| game[it].is_hostile()) && !game.is_first_edition();

    let is_misjudged = chosen.motive.is_some() && !motives::try_out(game, topic, number);
    if let Some(index) = speaker.filter(|_| left > 1 && !is_misjudged) {
        game[index].plea = Some(Plea { choice: number as u8, sentences: said + 1 });
        game.tell_of_monster(index, MonsterEvent::Wavers(left - 1));
        return Ok(Took::Turn);
    }
    let riddle = chosen.riddle.as_ref().filter(|it| !it.answers.contains(&Riddle::plain(typed)));
    let choice = match (riddle, speaker) {
        (Some(riddle), _) => &riddle.wrong,
        (None, Some(index)) if is_misjudged => misjudge(game, index, &module[topic].wrong),
        (None, None) if is_misjudged => &module[topic].wrong,
        (None, _) => {
            hand_over(game, chosen, price);
            if is_a_plea || chosen.uses.is_some() {
                let uses = game.story.uses.entry((topic, number as u8)).or_default();
                *uses = uses.saturating_add(1);
            }
            // Or a truce would be a rest before the last blow.
            if let Some(index) = speaker.filter(|_| is_a_plea) {
                game[index].body.heal(CEILING);
            }
            chosen
        }
    };
    let took = take_effect(game, pos, (topic, number), choice, riddle.is_some())?;
    game.scratch.spoke_in_a_fight |= is_in_a_fight;
    Ok(if is_in_a_fight { Took::Turn } else { took })
}

/// It will hear no more, unless the module says where to go on.
fn misjudge<'m>(game: &mut Game, index: MonsterIndex, wrong: &'m Choice) -> &'m Choice {
    game[index].plea = None;
    game[index].dialogue.opening = None;
    game.tell_of_monster(index, MonsterEvent::Unmoved);
    wrong
}

fn take_effect(
    game: &mut Game,
    pos: Pos,
    (topic, number): (TalkId, usize),
    choice: &Choice,
    is_wrong_answer: bool,
) -> Attempt {
    let (module, speaker) = (game.module.clone(), conversation::speaker(game, pos).ok());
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
        None if is_wrong_answer => game.tell(HeroEvent::WrongAnswer),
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

fn hand_over(game: &mut Game, choice: &Choice, price: i32) {
    if price > 0 {
        let short = account::shortfall(game, price);
        vitals::change_gold(game, -price);
        account::borrow(game, short);
    }
    let gift = choice.takes.and_then(|kind| game.hero.pack.find_kind(kind)).map(|it| it.letter);
    if let Some(item) = gift.and_then(|letter| game.hero.pack.remove_one(letter)) {
        game.tell_of_item(item, ItemEvent::HandedOver);
    }
}
