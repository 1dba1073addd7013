//! A blow from its roll to its effects.

use crate::{
    base::dice::Percent,
    dungeon::{
        module::{Action, Aim, Effect, Power, Trait},
        rules::{
            effects::{apply, context::Context},
            event::{Event, Means, MonsterEvent, Outcome, Who},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                monster::{Gait, Monster},
                status::Cause,
            },
            world::{attitude, damage, movement},
        },
    },
};

pub struct Blow<'m> {
    pub means: Means,
    pub force: i32,
    pub chance: Percent,
    pub cause: Cause,
    /// It was announced a turn ahead.
    pub was_shown: bool,
    /// On whoever is hit.
    pub effects: &'m [&'m [Effect]],
}

/// Returns whether it hit. Armor takes exactly its figure off, down to nothing.
pub fn strike(game: &mut Game, by: Actor, on: Actor, blow: Blow) -> bool {
    if !game.body(on).is_alive() || !game.body(by).is_alive() {
        return false;
    }
    let armor = match on {
        Actor::Hero => game.stats().protection(),
        Actor::Monster(index) => {
            attitude::rouse(game, index);
            if damage::is_spared(game, on, Some(by)) { blow.force } else { game.kind(index).armor }
        }
    };
    let deflects = match on {
        Actor::Hero => !blow.was_shown && game.stats().has(Power::Deflecting),
        Actor::Monster(index) => game.kind(index).has(Trait::Deflects),
    };
    // Nobody should plan on a miss.
    let outcome = match game.rng.happens(blow.chance) || game.is_imagined {
        true if blow.means != Means::Melee && deflects => Outcome::Deflected,
        true => Outcome::Hit { force: blow.force, turned: armor.min(blow.force) },
        false => Outcome::Missed,
    };
    let (striker, struck) = (game.who(by), game.who(on));
    if (striker, struck) != (Who::Unseen, Who::Unseen) {
        game.tell(Event::Blow { by: striker, on: struck, means: blow.means, outcome });
    }
    let angered = attitude::offend(game, on, by);
    let Outcome::Hit { force, turned } = outcome else {
        angered.tell(game);
        return false;
    };
    damage::wound(game, on, force - turned, blow.cause, Some(by));
    apply::run_triggers(game);
    angered.tell(game);
    if let Some(index) = on.monster().filter(|_| force > turned) {
        split(game, index);
    }
    // Acid and thieves get past armor, but nothing feeds on a blow that it turned whole.
    let is_turned_whole = force > 0 && force == turned;
    let feeds =
        |effect: &Effect| matches!(effect.action, Action::Heal(_)) && effect.aim == Aim::Source;
    for effect in blow.effects.iter().copied().flatten() {
        if !(is_turned_whole && feeds(effect)) {
            apply::apply(game, std::slice::from_ref(effect), Context::between(by, on, blow.cause));
        }
    }
    true
}

/// The halves share what is left. Halves that heal can go on splitting until the level is crowded.
fn split(game: &mut Game, index: MonsterIndex) {
    let (parent, kind) = (&game[index], game.kind(index));
    if !kind.has(Trait::Splits) || parent.body.hp < 2 || game.level.is_crowded() {
        return;
    }
    let squares = movement::free_squares(game, parent.pos(), Gait::of(kind));
    let Some(pos) = game.rng.pick(&squares) else { return };
    let mut half = Monster::bare(&game.module, game[index].kind, pos).joining_a_fight(&game.module);
    half.body.hp = game[index].body.hp / 2;
    half.attitude = game[index].attitude;
    half.has_escaped = true;
    game[index].body.hp -= half.body.hp;
    game.level.add_monster(half);
    game.tell_of_monster(index, MonsterEvent::Splits);
}
