//! Effects on a monster's mind and shape.

use super::context::Context;
use crate::dungeon::{
    module::{Attitude, Behavior, Goal, Trait},
    rules::{
        event::MonsterEvent,
        game::Game,
        state::{
            body::{Actor, MonsterIndex},
            monster::{Gait, Monster},
            spawn,
        },
        world::{attitude, damage, vitals},
    },
};

/// A guardian shrugs off magic, and is seen to.
pub fn resists(game: &mut Game, actor: Actor) -> bool {
    let guardian = actor.monster().filter(|_| game.has_trait(actor, Trait::Guardian));
    if let Some(index) = guardian {
        game.tell_of_monster(index, MonsterEvent::Resists);
    }
    guardian.is_some()
}

/// A guardian can be talked round, which is its own doing, but not bewitched.
fn gives_in(game: &mut Game, index: MonsterIndex, context: Context) -> bool {
    context.source == Some(index.into()) || !resists(game, index.into())
}

pub fn sway(game: &mut Game, index: MonsterIndex, to: Attitude, context: Context) {
    if gives_in(game, index, context) {
        attitude::change(game, index, to, context.credit);
    }
}

pub fn send_away(game: &mut Game, index: MonsterIndex, context: Context) {
    if !gives_in(game, index, context) {
        return;
    }
    let kind = game[index].kind;
    // By its own word it may take one ending with it, but not the only one.
    let must_stay = if context.source == Some(index.into()) {
        game.module.endings.iter().all(|ending| ending.goal == Goal::Slay(kind))
    } else {
        game.module.is_needed(kind)
    };
    if must_stay {
        return game.tell_of_monster(index, MonsterEvent::Resists);
    }
    damage::remove(game, index, MonsterEvent::Leaves);
    if game[index].is_hostile() {
        vitals::overcome(game, index, context.credit);
    }
}

pub fn transform(game: &mut Game, index: MonsterIndex) {
    if resists(game, index.into()) {
        return;
    }
    let (module, pos) = (game.module.clone(), game[index].pos());
    let (is_needed, terrain) = (module.is_needed(game[index].kind), game.level.at(pos));
    let kind = spawn::hostile_kind(&module, game.depth(), &mut game.rng).filter(|kind| {
        let kind = &module[*kind];
        !is_needed && Gait::of(kind).crosses(terrain) && kind.behavior != Behavior::Still
    });
    let Some(kind) = kind else { return game.tell_of_monster(index, MonsterEvent::Resists) };
    game.tell_of_monster(index, MonsterEvent::Transforms);
    let old = &mut game[index];
    *old = Monster {
        carried: std::mem::take(&mut old.carried),
        purse: old.purse,
        has_bounty: old.has_bounty,
        ..Monster::bare(&module, kind, pos)
    };
    game[index].start_hunting();
}
