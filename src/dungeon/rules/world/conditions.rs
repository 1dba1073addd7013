//! Falling asleep, being poisoned and the like, and getting over it.

use crate::dungeon::{
    module::{Condition, Power, Trait},
    rules::{
        event::{Event, HeroEvent},
        game::Game,
        state::body::Actor,
    },
};

/// The hero can do nothing while asleep, so a module cannot make it last.
pub const LONGEST_SLEEP: i32 = 20;
pub const POISON_PER_CENT: i32 = 2;
pub const STARVATION_PER_CENT: i32 = 1;

pub fn inflict(game: &mut Game, actor: Actor, condition: Condition, turns: i32) {
    let turns = match (actor, condition) {
        (Actor::Hero, Condition::Poison) if game.stats().has(Power::Antidote) => 0,
        (Actor::Hero, Condition::Hold) if game.stats().has(Power::Rooted) => 0,
        // Or one key could cost any number of blows.
        (Actor::Hero, Condition::Sleep) if game.scratch.was_woken => 0,
        (Actor::Hero, Condition::Sleep) => turns.min(LONGEST_SLEEP),
        // Nor can a guardian be switched off, turn after turn.
        (_, Condition::Sleep)
            if game.has_trait(actor, Trait::Guardian) && !game.is_first_edition() =>
        {
            turns.min(1)
        }
        _ if condition.is_ailment() && game.has_trait(actor, Trait::Guardian) => (turns / 3).max(1),
        _ => turns,
    };
    // Otherwise one web or one lullaby after another could hold the hero for good.
    let is_renewal = game.body(actor).is(condition);
    if turns == 0 || (is_renewal && matches!(condition, Condition::Sleep | Condition::Hold)) {
        return;
    }
    // The round in which it begins is counted off at once.
    game.body_mut(actor).afflict(condition, turns as u16 + 1);
    // At once, or the squares that it had lit would stay lit until its turn.
    if let (Actor::Monster(index), Condition::Sleep) = (actor, condition) {
        game[index].lose_aim();
    }
    if !is_renewal || !condition.is_ailment() {
        game.tell_if_seen(actor, |who| Event::Afflicted(who, condition));
    }
}

pub fn tell_of_recovery(game: &mut Game, actor: Actor, condition: Condition) {
    if actor == Actor::Hero {
        game.tell(HeroEvent::Recovered(condition));
    }
}

pub fn jolt_awake(game: &mut Game, actor: Actor) {
    let ended = game.body_mut(actor).relieve(|condition| condition == Condition::Sleep);
    game.scratch.was_woken |= actor == Actor::Hero && !ended.is_empty();
}
