//! Effects on a monster's mind and shape.

use super::context::Context;
use crate::dungeon::{
    module::{Attitude, Behavior, Goal, MonsterId, PACK_SIZE, Stance, Trait},
    rules::{
        event::MonsterEvent,
        game::Game,
        state::{
            body::{Actor, MonsterIndex},
            monster::{Gait, Monster},
            spawn,
        },
        world::{attitude, damage, inventory, movement, vitals},
    },
};

/// A guardian or a collector shrugs off magic, and is seen to.
pub fn resists(game: &mut Game, actor: Actor) -> bool {
    let guardian = actor.monster().filter(|it| {
        game.kind(*it).has(Trait::Guardian) || game.module.is_a_collector(game[*it].kind)
    });
    if let Some(index) = guardian {
        game.tell_of_monster(index, MonsterEvent::Resists);
    }
    guardian.is_some()
}

/// A guardian can be talked round, which is its own doing, but not bewitched.
fn gives_in(game: &mut Game, index: MonsterIndex, context: Context) -> bool {
    context.is_willed_by(index.into()) || !resists(game, index.into())
}

pub fn sway(game: &mut Game, index: MonsterIndex, to: Attitude, context: Context) {
    if gives_in(game, index, context) {
        attitude::change(game, index, to, context.credit);
    }
}

pub fn hand_over(game: &mut Game, index: MonsterIndex) {
    damage::part_with_purse(game, index, Some(Actor::Hero));
    for item in std::mem::take(&mut game[index].carried) {
        inventory::receive(game, item);
    }
}

pub fn order(game: &mut Game, index: MonsterIndex, stance: Stance) {
    let ally = &mut game[index];
    if ally.attitude == Attitude::Ally {
        ally.stance = stance;
        ally.home = ally.pos();
        game.tell_of_monster(index, MonsterEvent::Ordered(stance));
    }
}

pub fn send_away(game: &mut Game, index: MonsterIndex, context: Context) {
    if !gives_in(game, index, context) {
        return;
    }
    let kind = game[index].kind;
    // By its own word it may take one ending with it, but not the only one.
    let must_stay = if context.is_willed_by(index.into()) {
        game.module.winning_goals().all(|goal| goal == Goal::Slay(kind))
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

/// The new one is whole, and has the belongings of both. It stays on its side, unless the two
/// kinds begin on different ones.
pub fn turn_into(game: &mut Game, index: MonsterIndex, kind: MonsterId, context: Context) {
    let (module, old) = (game.module.clone(), game[index].clone());
    let is_meant = context.is_willed_by(index.into());
    if !is_meant && (module.is_needed(old.kind) || game.kind(index).has(Trait::Guardian)) {
        return game.tell_of_monster(index, MonsterEvent::Resists);
    }
    let gait = Gait::of(&module[kind]);
    let pos = Some(old.pos())
        .filter(|pos| game.level.admits(gait, *pos))
        .or_else(|| movement::nearest_free(game, old.pos(), gait))
        .unwrap_or(old.pos());
    game.tell_of_monster(index, MonsterEvent::Transforms);
    let mut new =
        spawn::monster(&module, kind, pos, game.level.id, &mut game.rng).joining_a_fight(&module);
    new.carried.extend(old.carried.into_iter().take(PACK_SIZE));
    let attitude = if module[kind].attitude == module[old.kind].attitude {
        old.attitude
    } else {
        new.attitude
    };
    game[index] = Monster {
        attitude,
        has_bounty: old.has_bounty,
        purse: old.purse.max(new.purse),
        home: old.home,
        was_met: old.was_met,
        ..new
    };
}

pub fn transform(game: &mut Game, index: MonsterIndex) {
    if resists(game, index.into()) {
        return;
    }
    let (module, pos) = (game.module.clone(), game[index].pos());
    let (is_needed, terrain) = (module.is_needed(game[index].kind), game.level.at(pos));
    let kind = spawn::hostile_kind(&module, game.level.id, &mut game.rng).filter(|kind| {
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
