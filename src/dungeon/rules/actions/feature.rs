//! Using a feature, and opening a lock.

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Action, Effect, Terrain, flattened},
        rules::{
            command::{Attempt, Refusal, Took},
            effects::{
                apply,
                context::{Context, Place},
                shove, squares,
            },
            event::{Event, HeroEvent, ItemEvent},
            game::Game,
            state::status::Cause,
            world::story::gates,
        },
    },
};

/// Opening its talk is free, as a monster's is, and so is one that only has something to say.
pub fn use_at(game: &mut Game, pos: Pos) -> Attempt {
    let module = game.module.clone();
    let feature = game.level.features.get(&pos).ok_or(Refusal::Blocked(game.level.at(pos)))?;
    let (id, kind) = (feature.kind, &module[feature.kind]);
    if kind.rolls.is_some() {
        let way = game.here().in_line_with(pos).ok_or(Refusal::Askew(id))?;
        gates::pass(game, &kind.barrier)?;
        shove::roll(game, pos, id, way);
        return Ok(Took::Turn);
    }
    if feature.is_spent || !kind.can_be_used() {
        return Err(Refusal::Inert(id));
    }
    gates::pass(game, &kind.barrier)?;
    if let Some(feature) = game.level.features.get_mut(&pos).filter(|_| kind.talk.is_some()) {
        feature.dialogue.topic = feature.dialogue.opening;
        game.tell(Event::Conversation(pos));
        return Ok(Took::NoTime);
    }
    let only_tells = |effect: &&Effect| {
        matches!(effect.action, Action::Say(_) | Action::Learn(_)) && effect.chance.0 == 100
    };
    let is_reading = kind.becomes.is_none() && flattened(&kind.on_use).iter().all(only_tells);
    if !is_reading {
        game.tell(HeroEvent::Used(id));
    }
    apply::apply(game, &kind.on_use, Context::of_story(Place::Square(pos), Cause::Feature(id)));
    squares::wear_out(game, pos, id);
    Ok(if is_reading { Took::NoTime } else { Took::Turn })
}

/// Leaves a plain door there.
pub fn unlock(game: &mut Game, pos: Pos) -> Result<(), Refusal> {
    let module = game.module.clone();
    let lock = game.level.lock_at(pos, &module).ok_or(Refusal::Locked(None))?;
    let key =
        lock.key.and_then(|kind| game.hero.pack.iter().find(|it| it.item.kind == kind)).cloned();
    if (key.is_none() && lock.key.is_some()) || !gates::is_open(game, &lock.barrier.gate) {
        let lacking = lock.key.filter(|_| key.is_none());
        return Err(lock
            .barrier
            .refusal
            .clone()
            .map_or(Refusal::Locked(lacking), |words| Refusal::Barred(Some(words))));
    }
    game.level.set_terrain(pos, Terrain::Door);
    if let Some(key) = key {
        if lock.spends_key {
            game.hero.pack.remove_one(key.letter);
        }
        game.tell_of_item(key.item, ItemEvent::Unlocked { stays: lock.spends_key });
    }
    Ok(())
}
