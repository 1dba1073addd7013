//! The attacks that a monster could begin now.

use super::{action::MonsterAction, thinker::Thinker};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Action, Attitude, Behavior, Condition, Recipient, Shape, Trait},
        rules::{
            combat::reach,
            state::{attack::Attack, body::Actor, monster::Intent},
        },
    },
};

/// A summoner that cannot be got at would otherwise fill the level.
const LARGEST_RETINUE: usize = 5;

pub fn melee(thinker: &Thinker) -> Option<MonsterAction> {
    let Thinker { game, me, kind, .. } = *thinker;
    let range = if thinker.sees_hero() { Attack::blow(kind).range } else { 1 };
    if reach::clear_line(game, me.pos(), range).is_none() {
        let foe = thinker
            .neighbour(|other| other.attitude == Attitude::Ally || thinker.is_rival(other))?;
        return Some(MonsterAction::Strike(foe.into()));
    }
    Some(if kind.has(Trait::Slams) && me.attack_wait == 0 {
        MonsterAction::Warn(Intent::Slam(game.here()))
    } else {
        MonsterAction::Strike(Actor::Hero)
    })
}

pub fn charge(thinker: &Thinker) -> Option<MonsterAction> {
    let Thinker { game, me, kind, .. } = *thinker;
    let is_able = kind.has(Trait::Charges) && me.attack_wait == 0 && thinker.sees_hero();
    let has_run_up = thinker.distance_to_hero() > 1 && !me.body.is(Condition::Hold);
    let way = (is_able && has_run_up)
        .then(|| reach::clear_line(game, me.pos(), Attack::charge(kind).range))??;
    Some(MonsterAction::Warn(Intent::Charge(way)))
}

pub fn shoot(thinker: &Thinker) -> Option<MonsterAction> {
    let Thinker { game, me, kind, .. } = *thinker;
    let shooting = kind.shoots.as_ref().filter(|_| me.attack_wait == 0 && thinker.sees_hero())?;
    let is_guardians_trick =
        kind.has(Trait::Guardian) && !game.is_first_edition() && shooting.warns;
    let prefers_melee = thinker.distance_to_hero() == 1
        && kind.behavior != Behavior::Sniper
        && shooting.shape != Shape::Cross
        && !is_guardians_trick;
    let way = reach::line_of_fire(game, me.pos(), shooting).filter(|_| !prefers_melee)?;
    Some(match shooting.shape {
        // It would catch itself.
        Shape::Burst if thinker.distance_to_hero() == 1 && !is_guardians_trick => return None,
        Shape::Burst => MonsterAction::Warn(Intent::Lob(game.here())),
        _ if shooting.warns => MonsterAction::Warn(Intent::Shoot(way)),
        _ => MonsterAction::Shoot(way),
    })
}

/// A cart is no wall to hide behind.
pub fn smash(thinker: &mut Thinker) -> Option<MonsterAction> {
    let (game, pos) = (thinker.game, thinker.me.pos());
    let rolls = |side: &Pos| {
        game.level.features.get(side).is_some_and(|it| game.module[it.kind].rolls.is_some())
    };
    let obstacle = pos.sides().into_iter().find(rolls)?;
    thinker
        .paths
        .direct(game, thinker.index)
        .steps(pos)
        .is_none()
        .then_some(MonsterAction::Smash(obstacle))
}

pub fn cast(thinker: &Thinker) -> Option<MonsterAction> {
    let Thinker { game, index, me, kind, .. } = *thinker;
    let casting = kind.casts.as_ref().filter(|_| me.spell_wait == 0 && thinker.sees_hero())?;
    let summoned = game.level.monsters.iter().filter(|it| it.is_hostile() && !it.has_bounty);
    let summons = casting.effects.iter().any(|effect| matches!(effect.action, Action::Summon(_)));
    if summons && summoned.count() >= LARGEST_RETINUE {
        return None;
    }
    let fellows = game.level.monster_indices().filter(|other| {
        let fellow = &game[*other];
        *other != index
            && fellow.is_alive()
            && fellow.is_hunting()
            && game.has_line_to(fellow.pos())
    });
    let recipient = match casting.on {
        Recipient::Itself => Some(index),
        Recipient::Wounded => fellows
            .filter(|fellow| game[*fellow].body.is_hurt())
            .min_by_key(|fellow| game[*fellow].body.hp - game[*fellow].body.max_hp),
        Recipient::Fellow => fellows.min_by_key(|fellow| game.here().distance(game[*fellow].pos())),
    };
    recipient.map(MonsterAction::Cast)
}
