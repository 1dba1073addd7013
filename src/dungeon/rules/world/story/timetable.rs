//! Setting events off, and counting them down. One that is due leaves a [`Trigger`] to be run.

use super::gates;
use crate::dungeon::{
    module::{EventId, Id, When},
    rules::{
        event::HeroEvent,
        game::Game,
        state::{body::MonsterIndex, scratch::Trigger},
    },
};

/// A countdown that is shown is also spoken of at these, which stops a rest or a walk.
const REMINDERS: [u16; 3] = [20, 10, 5];

fn is_waiting(game: &Game, id: EventId) -> bool {
    game.module[id].repeats || !game.story.event(id).was_set_off
}

/// Sets off the events that wait for this deed.
pub fn cue(game: &mut Game, deed: When, subject: Option<MonsterIndex>) {
    let module = game.module.clone();
    for id in EventId::all(&module).filter(|id| module[*id].when == deed) {
        if is_waiting(game, id) && gates::is_open(game, &module[id].gate) {
            set_off(game, id, subject);
        }
    }
}

/// Sets off the events whose tests have come to hold.
pub fn watch(game: &mut Game) {
    let module = game.module.clone();
    for id in EventId::all(&module) {
        let When::Comes(tests) = &module[id].when else { continue };
        if !is_waiting(game, id) && !module[id].lapses {
            continue;
        }
        let is_so = tests.iter().all(|test| gates::holds(game, test))
            && gates::is_open(game, &module[id].gate);
        if is_so != game.story.event(id).was_so {
            game.story.event_mut(id).was_so = is_so;
            if is_so && is_waiting(game, id) {
                set_off(game, id, tests.iter().find_map(|test| gates::subject(game, test)));
            } else if module[id].lapses {
                game.story.event_mut(id).turns_left = None;
            }
        }
    }
}

/// By an effect, which can do it any number of times, and begins a running countdown anew.
pub fn start(game: &mut Game, id: EventId) {
    if gates::is_open(game, &game.module[id].gate) {
        game.story.event_mut(id).turns_left = None;
        set_off(game, id, None);
    }
}

/// One that does not repeat is then over, even if it was never set off.
pub fn stop(game: &mut Game, id: EventId) {
    let state = game.story.event_mut(id);
    state.was_set_off = true;
    state.turns_left = None;
}

fn set_off(game: &mut Game, id: EventId, subject: Option<MonsterIndex>) {
    game.story.event_mut(id).was_set_off = true;
    if game.story.event(id).turns_left.is_some() {
        return;
    }
    game.scratch.new_countdowns.push(id);
    match game.module[id].after {
        0 => take_place(game, id, subject),
        turns => game.story.event_mut(id).turns_left = Some(turns),
    }
}

fn take_place(game: &mut Game, id: EventId, subject: Option<MonsterIndex>) {
    game.story.event_mut(id).turns_left = game.module[id].every;
    game.scratch.triggers.push(Trigger::Event { id, subject });
}

/// Once a round.
pub fn count_down(game: &mut Game) {
    let new = std::mem::take(&mut game.scratch.new_countdowns);
    for (id, turns) in Vec::from_iter(game.story.countdowns().filter(|(id, _)| !new.contains(id))) {
        match turns.saturating_sub(1) {
            0 => take_place(game, id, None),
            left => {
                game.story.event_mut(id).turns_left = Some(left);
                let event = &game.module[id];
                // A short cycle would never let the hero be.
                let is_worth_telling = event.every.is_none_or(|every| every > 2 * left);
                if REMINDERS.contains(&left) && !event.is_silent && is_worth_telling {
                    game.tell(HeroEvent::TimeRunsOut(id, left));
                }
            }
        }
    }
}
