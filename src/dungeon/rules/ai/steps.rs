//! Where a monster wants to put its feet. `None` means that this way of moving has no answer.

use std::cmp::Reverse;

use super::{
    action::{MonsterAction, Step},
    paths::{self, QUEUEING},
    thinker::{Thinker, pounce_square},
};
use crate::{
    base::{
        dice::Percent,
        grid::{Distances, Pos},
    },
    dungeon::{
        module::{Behavior, Trait},
        rules::{
            combat::reach,
            state::monster::{Awareness, Monster},
            world::movement,
        },
    },
};

const SNIPERS_DISTANCE: u16 = 3;

/// The option with the lowest score, of those that have one.
pub fn best<Score: Ord>(options: Vec<Pos>, score: impl Fn(Pos) -> Option<Score>) -> Option<Step> {
    let scored = options.into_iter().filter_map(|pos| Some((score(pos)?, pos)));
    scored.min_by(|one, other| one.0.cmp(&other.0)).map(|(_, pos)| Step::To(pos))
}

/// Goes round whoever is in the way, by a step aside if need be.
fn downhill(from: Pos, options: Vec<Pos>, steps: &Distances) -> Option<Step> {
    match steps.steps(from)? {
        0 => Some(Step::Stay),
        now => best(options, |pos| steps.steps(pos).filter(|then| *then <= now)),
    }
}

/// By its behaviour.
pub fn close_in(thinker: &mut Thinker) -> Step {
    let Thinker { game, me, kind, .. } = *thinker;
    let own_way = match kind.behavior {
        Behavior::Hunter | Behavior::Skirmisher => None,
        Behavior::Still => Some(Step::Stay),
        Behavior::Erratic => thinker.rng.happens(Percent(33)).then(|| stumble(thinker)),
        Behavior::Guard => me.keeps_its_post(&game.module, game.here()).then(|| go_home(thinker)),
        Behavior::Flanker => flank(thinker),
        Behavior::Lurker => take_diagonal(thinker),
        Behavior::Sniper => take_line(thinker),
    };
    own_way.unwrap_or_else(|| toward_hero(thinker))
}

/// With no way to the hero, it comes as near as it can.
pub fn toward_hero(thinker: &mut Thinker) -> Step {
    let (hero, from, safe) = (thinker.game.here(), thinker.me.pos(), thinker.options());
    if let Some(steps) = thinker.paths.round_hazards(thinker.game, thinker.index) {
        let step = if steps.steps(from).is_some() {
            downhill(from, safe, steps).or(Some(Step::Stay))
        } else {
            best(safe, |pos| steps.steps(pos))
        };
        if let Some(step) = step {
            return step;
        }
    }
    // With no way round, it wades through.
    let options = thinker.all_options();
    let steps = thinker.paths.direct(thinker.game, thinker.index);
    let step = match steps.steps(from) {
        Some(_) => downhill(from, options, steps),
        None => {
            best(options, |pos| Some(hero.distance(pos)).filter(|then| *then < hero.distance(from)))
        }
    };
    step.unwrap_or(Step::Stay)
}

/// A hero in a doorway or a passage is left to the shooters, for as long as there are any, by
/// whoever of an encounter is still unhurt and in the open.
pub fn will_not_queue(thinker: &Thinker) -> bool {
    let Thinker { game, me, kind, .. } = *thinker;
    let is_narrow = |pos: Pos| {
        let [north, south, west, east] = pos.sides().map(|side| !game.level.at(side).is_walkable());
        (north && south) || (west && east)
    };
    let snipes = |it: &Monster| {
        let kind = &game.module[it.kind];
        kind.behavior == Behavior::Sniper
            && kind.shoots.is_some()
            && game.here().distance(it.pos()) <= QUEUEING
    };
    me.band.is_some()
        && !me.body.is_hurt()
        && kind.shoots.is_none()
        && kind.behavior != Behavior::Still
        && thinker.sees_hero()
        && thinker.distance_to_hero() <= SNIPERS_DISTANCE
        && is_narrow(game.here())
        && !is_narrow(me.pos())
        && thinker.fellows().any(snipes)
}

/// Off the hero's row and column, and as near as that allows.
pub fn clear_the_line(thinker: &Thinker) -> Step {
    let (hero, from) = (thinker.game.here(), thinker.me.pos());
    if hero.in_line_with(from).is_none() && !thinker.fears(from) {
        return Step::Stay;
    }
    best(thinker.options(), |pos| hero.in_line_with(pos).is_none().then_some(hero.distance(pos)))
        .unwrap_or(Step::Stay)
}

/// One that is being hurt where it stands moves, if it can do so and stay at the hero's side.
/// A guardian will give ground for it.
pub fn out_of_the_fire(thinker: &Thinker) -> Option<Step> {
    let sides = thinker.game.here().sides();
    thinker.fears(thinker.me.pos()).then(|| {
        best(thinker.options(), |pos| {
            (sides.contains(&pos) || thinker.kind.has(Trait::Guardian))
                .then_some(!sides.contains(&pos))
        })
    })?
}

/// In place of waiting where it would come to harm.
pub fn off_hazard(thinker: &Thinker, wish: Step) -> Step {
    if wish != Step::Stay || !thinker.fears(thinker.me.pos()) {
        return wish;
    }
    best(thinker.options(), |pos| Some(thinker.game.here().distance(pos))).unwrap_or(wish)
}

/// `None` if there is no way to any of them.
pub fn make_for(thinker: &Thinker, goals: &[Pos]) -> Option<Step> {
    let (game, gait, from) = (thinker.game, thinker.gait(), thinker.me.pos());
    let goals =
        Vec::from_iter(goals.iter().copied().filter(|pos| movement::is_free(game, *pos, gait)));
    let steps = paths::steps_to(game, &goals, gait, from);
    steps.steps(from).map(|_| downhill(from, thinker.options(), &steps).unwrap_or(Step::Stay))
}

pub fn go_home(thinker: &Thinker) -> Step {
    let is_away = thinker.me.pos() != thinker.me.home;
    is_away.then(|| make_for(thinker, &[thinker.me.home])).flatten().unwrap_or(Step::Stay)
}

fn flank(thinker: &Thinker) -> Option<Step> {
    let (game, gait, from) = (thinker.game, thinker.gait(), thinker.me.pos());
    let mut behind = game.here().sides().to_vec();
    behind.retain(|side| {
        movement::is_free(game, *side, gait) && reach::has_fellow_opposite(game, *side)
    });
    if behind.is_empty() {
        return None;
    }
    let steps = paths::steps_to(game, &behind, gait, from);
    steps.steps(from).filter(|steps| *steps <= QUEUEING)?;
    downhill(from, thinker.options(), &steps)
}

pub fn take_diagonal(thinker: &Thinker) -> Option<Step> {
    let hero = thinker.game.here();
    let is_corner = |pos: Pos| hero.distance(pos) == 1 && hero.in_line_with(pos).is_none();
    if is_corner(thinker.me.pos()) && pounce_square(thinker.game, thinker.me).is_some() {
        return Some(Step::Stay);
    }
    best(thinker.options(), |pos| is_corner(pos).then_some(()))
}

fn take_line(thinker: &mut Thinker) -> Option<Step> {
    let Thinker { game, me, kind, .. } = *thinker;
    if !thinker.sees_hero() {
        return None;
    }
    let is_crowded = thinker.distance_to_hero() < SNIPERS_DISTANCE;
    let Some(shooting) = &kind.shoots else {
        // One with nothing to shoot is a caster, and hangs back where it can see.
        let backs_off = is_crowded && thinker.rng.happens(Percent(60));
        let stays = !is_crowded || pounce_square(game, me).is_none();
        return backs_off.then(|| retreat(thinker)).flatten().or(stays.then_some(Step::Stay));
    };
    if !is_crowded && reach::line_of_fire(game, me.pos(), shooting).is_some() {
        return Some(Step::Stay);
    }
    best(thinker.options(), |pos| {
        let distance = game.here().distance(pos);
        reach::line_of_fire(game, pos, shooting).filter(|_| distance > 1)?;
        Some(distance.abs_diff(SNIPERS_DISTANCE + 1))
    })
}

pub fn retreat(thinker: &mut Thinker) -> Option<Step> {
    let options = thinker.options();
    let steps = thinker.paths.direct(thinker.game, thinker.index);
    let now = steps.steps(thinker.me.pos());
    best(options, |pos| Some(steps.steps(pos)).filter(|then| *then > now).map(Reverse))
}

pub fn stumble(thinker: &mut Thinker) -> Step {
    thinker.rng.pick(&thinker.options()).map_or(Step::Stay, Step::To)
}

/// Keeps its heading until something is in the way, and does not turn back if it can help it.
pub fn wander(thinker: &mut Thinker) -> MonsterAction {
    let Awareness::Wandering(heading) = thinker.me.awareness else { return MonsterAction::WAIT };
    if thinker.kind.behavior == Behavior::Guard {
        return MonsterAction::Move(go_home(thinker));
    }
    let mut options = thinker.options();
    options.retain(|pos| !thinker.game.level.at(*pos).is_solid());
    let ahead = thinker.me.pos().step(heading);
    if options.contains(&ahead) && thinker.rng.happens(Percent(85)) {
        return MonsterAction::Wander(ahead);
    }
    let onward = Vec::from_iter(options.iter().copied().filter(|pos| pos.distance(ahead) <= 1));
    let next = thinker.rng.pick(&onward).or_else(|| thinker.rng.pick(&options));
    next.map_or(MonsterAction::WAIT, MonsterAction::Wander)
}

/// A peaceful monster keeps near its home, and stands still for someone who comes close.
pub fn potter(thinker: &mut Thinker) -> Step {
    let Thinker { game, me, .. } = *thinker;

    if !(me.is_up_and_about() && thinker.distance_to_hero() > 6 && thinker.rng.happens(Percent(15)))
    {
        return Step::Stay;
    }
    let mut options = thinker.options();
    options.retain(|pos| me.home.distance(*pos) <= 1 && game.level.at(*pos).holds_objects());
    thinker.rng.pick(&options).map_or(Step::Stay, Step::To)
}
