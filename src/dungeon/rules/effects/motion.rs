//! Effects that move a creature.

use super::{context::Context, monster, shove, squares};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Condition, Tag},
        rules::{
            event::{Event, HeroEvent},
            game::Game,
            state::{body::Actor, monster::Gait, scratch::Death},
            world::{damage, movement, projectile, stairs, story::gates, substances},
        },
    },
};

/// Only to squares from which there is a way back on foot, and far off if there are any.
pub fn teleport(game: &mut Game, actor: Actor) {
    const FAR: u16 = 10;
    if monster::resists(game, actor) {
        return;
    }
    let (from, level) = (game.body(actor).pos, &game.level);
    let gait = if movement::gait(game, actor) == Gait::Swims { Gait::Swims } else { Gait::Walks };
    let reach = level.terrain().flood([from], |pos| level.admits(gait, pos));
    // Nobody is dropped into a guardian's lap, or a fire.
    let is_kept = |pos: Pos| !game.is_first_edition() && stairs::is_near_a_guardian(game, pos, FAR);
    let is_safe = |pos: &Pos| {
        reach.steps(*pos).is_some()
            && (is_kept(from) || !is_kept(*pos))
            && !substances::is_hazard_to(game, actor, *pos)
            && movement::is_free(game, *pos, gait)
            && level.trap_at(*pos).is_none()
    };
    let (far, near): (Vec<Pos>, Vec<Pos>) =
        level.positions().filter(is_safe).partition(|pos| from.distance(*pos) >= FAR);
    if let Some(pos) = game.rng.pick(&far).or_else(|| game.rng.pick(&near)) {
        game.tell_if_seen(actor, Event::Teleported);
        game.body_mut(actor).relieve(|condition| condition == Condition::Hold);
        movement::displace(game, actor, pos);
    }
}

/// The hero always stops at a brink. A monster that cannot fly or swim goes over it.
pub fn push(game: &mut Game, target: Actor, squares: i32, context: Context) {
    let (from, start) = (context.origin.pos(game), game.body(target).pos);
    let way = if squares < 0 { start.toward(from) } else { from.toward(start) };
    if let Some(way) = way.filter(|_| !game.is_first_edition()) {
        return shove::shove(game, target, way, squares.abs(), context.credit);
    }
    let Some(way) = way.filter(|_| !monster::resists(game, target)) else { return };

    let gait = movement::gait_when_pushed(game, target);
    let line = || projectile::straight(start, way, squares.abs());
    let path: Vec<Pos> = line().take_while(|pos| movement::is_free(game, *pos, gait)).collect();
    let is_at_brink = gait == Gait::Walks
        && line().nth(path.len()).is_some_and(|pos| game.level.at(pos).is_gap());
    if let Some(end) = path.last() {
        game.tell_if_seen(target, Event::Pushed);
        movement::displace(game, target, *end);
    }
    match target {
        Actor::Monster(index) if is_at_brink => {
            damage::kill(game, index, Death::OverTheEdge, context.credit)
        }
        _ if !path.is_empty() => movement::spring_trap(game, target, context.credit),
        _ => {}
    }
}

pub fn swap(game: &mut Game, target: Actor, context: Context) {
    let partner = context.origin.creature();
    let Some(partner) = partner.filter(|it| *it != target && game.body(*it).is_alive()) else {
        return;
    };
    let (level, one, other) = (&game.level, game.body(partner).pos, game.body(target).pos);
    let fits = level.admits(movement::gait(game, partner), other)
        && level.admits(movement::gait(game, target), one);
    // Across a gap or through bars, the hero might have no way back.
    let is_walkable =
        || level.terrain().flood([one], |pos| level.at(pos).is_walkable()).steps(other).is_some();
    if fits && is_walkable() && !monster::resists(game, target) {
        game.tell_if_seen(target, Event::Teleported);
        movement::displace(game, partner, other);
        movement::displace(game, target, one);
    }
}

/// To the nearest free square to the first that has the tag.
pub fn send(game: &mut Game, actor: Actor, tag: Tag, context: Context) {
    let Some((level, goal)) = gates::squares(game, tag).first().copied() else { return };
    if !context.is_willed_by(actor) && monster::resists(game, actor) {
        return;
    }
    match actor {
        _ if level == game.level.id => {
            let is_away = game.body(actor).pos != goal;
            if let Some(pos) =
                movement::nearest_free(game, goal, movement::gait(game, actor)).filter(|_| is_away)
            {
                game.tell_if_seen(actor, Event::Teleported);
                movement::displace(game, actor, pos);
                if let Actor::Monster(index) = actor {
                    game[index].home = pos;
                }
            }
        }
        Actor::Hero => game.scratch.journey = Some((level, goal)),
        Actor::Monster(index) => squares::send_afar(game, index, level, goal),
    }
}

pub fn descend(game: &mut Game) {
    if stairs::can_fall(game) {
        game.scratch.is_falling = true;
    } else {
        game.tell(HeroEvent::CouldNotFall);
    }
}
