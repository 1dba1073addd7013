//! Which action a monster takes.

use super::{
    action::{Mind, MonsterAction},
    ally, attacks, steps,
    thinker::{Thinker, pounce_square},
};
use crate::{
    base::dice::Percent,
    dungeon::{
        module::{Behavior, Condition, Trait},
        rules::state::monster::{Intent, Monster},
    },
};

/// Each turn, so that there is time to go and get it first.
const GIVES_UP: Percent = Percent(20);

pub fn decide(thinker: &mut Thinker, mind: Mind) -> MonsterAction {
    match mind {
        Mind::Rising(turns) => MonsterAction::Rise(turns),
        Mind::Asleep => MonsterAction::WAIT,
        Mind::Peaceful => {
            feud(thinker).unwrap_or_else(|| MonsterAction::Move(steps::potter(thinker)))
        }
        Mind::Ally => ally::decide(thinker),
        Mind::Hunting(intent) => fight(thinker, intent),
        Mind::Unaware => feud(thinker).unwrap_or_else(|| steps::wander(thinker)),
    }
}

fn fight(thinker: &mut Thinker, intent: Option<Intent>) -> MonsterAction {
    if intent == Some(Intent::Reel) {
        return MonsterAction::WAIT;
    }
    if intent.is_none() && has_lost_heart(thinker) && thinker.rng.happens(GIVES_UP) {
        return MonsterAction::GiveUp;
    }
    if let Some(step) = steps::out_of_the_fire(thinker).filter(|_| intent.is_none()) {
        return MonsterAction::Move(step);
    }
    let body = &thinker.me.body;
    if body.is(Condition::Confusion) && thinker.rng.happens(Percent(60)) {
        return MonsterAction::Move(steps::stumble(thinker));
    }
    // Cornered, even a frightened monster fights.
    let is_afraid = body.is(Condition::Fear);
    if is_afraid && let Some(step) = steps::retreat(thinker) {
        return MonsterAction::Move(step);
    }
    let attack = (intent.and_then(|intent| follow_through(thinker, intent)))
        .or_else(|| attacks::cast(thinker))
        .or_else(|| attacks::shoot(thinker))
        .or_else(|| attacks::charge(thinker))
        .or_else(|| attacks::melee(thinker))
        .or_else(|| attacks::smash(thinker));
    match attack {
        Some(attack) => attack,
        None if is_afraid => MonsterAction::WAIT,
        None if steps::will_not_queue(thinker) => {
            MonsterAction::Move(steps::clear_the_line(thinker))
        }
        None => {
            let step = steps::close_in(thinker);
            MonsterAction::CloseIn(steps::off_hazard(thinker, step))
        }
    }
}

/// Chasing down the last shooter or two is no fight.
fn has_lost_heart(thinker: &Thinker) -> bool {
    let Thinker { game, me, kind, .. } = *thinker;
    let gives_up = |it: &Monster| game.module[it.kind].has(Trait::GivesUp);
    kind.has(Trait::GivesUp)
        && me.band.is_some()
        && thinker.sees_hero()
        && !game.module.is_needed(me.kind)
        && thinker.fellows().count() <= 1
        && thinker.fellows().all(gives_up)
}

fn follow_through(thinker: &mut Thinker, intent: Intent) -> Option<MonsterAction> {
    match intent {
        Intent::Pounce => pounce_square(thinker.game, thinker.me).map(MonsterAction::Pounce),
        Intent::Slam(pos) => Some(MonsterAction::Slam(pos)),
        Intent::Charge(way) => Some(MonsterAction::Charge(way)),
        Intent::Shoot(way) => Some(MonsterAction::Shoot(way)),
        Intent::Recoil if thinker.kind.behavior == Behavior::Lurker => {
            steps::take_diagonal(thinker).map(MonsterAction::Lurk)
        }
        Intent::Recoil => steps::retreat(thinker).map(MonsterAction::Recoil),
        Intent::Lob(pos) => Some(MonsterAction::Lob(pos)),
        Intent::Rise(_) | Intent::Reel => None,
    }
}

/// Factions fight only in the hero's sight, or every war would be over before it was found.
fn feud(thinker: &Thinker) -> Option<MonsterAction> {
    const QUARRELSOME: u16 = 5;
    let Thinker { game, me, kind, .. } = *thinker;

    if kind.faction.is_none()
        || kind.damage.most() == 0
        || !me.is_up_and_about()
        || !game.has_line_to(me.pos())
    {
        return None;
    }
    if let Some(rival) = thinker.neighbour(|other| thinker.is_rival(other)) {
        return Some(MonsterAction::Strike(rival.into()));
    }
    let rivals = game
        .level
        .monsters
        .iter()
        .filter(|it| it.is_alive() && thinker.is_rival(it))
        .map(Monster::pos);
    let near =
        rivals.filter(|pos| game.has_line_to(*pos) && me.pos().distance(*pos) <= QUARRELSOME);
    steps::make_for(thinker, &near.min_by_key(|pos| me.pos().distance(*pos))?.sides())
        .map(MonsterAction::Move)
}
