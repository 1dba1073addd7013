//! Throwing creatures about, and rolling things into them. Traps, deaths and breakages leave a
//! [`Trigger`] for the caller to run.

use super::{context::Context, ground};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{FeatureId, Occasion, Power, Trait},
        rules::{
            event::{Event, HeroEvent, MonsterEvent},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                monster::{Gait, Intent},
                scratch::{Death, Trigger},
                spills::Patch,
                status::Cause,
            },
            world::{attitude, damage, movement, projectile, sight, vitals},
        },
    },
};

/// No slide goes on for longer.
const LONGEST_SLIDE: usize = 12;

fn is_steady(game: &Game, index: MonsterIndex) -> bool {
    game.kind(index).has(Trait::Guardian) || game.kind(index).has(Trait::Steady)
}

pub fn holds_firm(game: &Game, actor: Actor) -> bool {
    match actor {
        Actor::Hero => game.stats().has(Power::Rooted),
        Actor::Monster(index) => is_steady(game, index) && !game.stats().has(Power::Daunting),
    }
}

/// A daunting hero does not lend the knack to others.
pub fn is_beyond_a_monster(game: &Game, context: Context) -> bool {
    game.stats().has(Power::Daunting)
        && matches!(context.source, Some(Actor::Monster(_)))
        && context.target.creature().and_then(Actor::monster).is_some_and(|it| is_steady(game, it))
}

/// An enemy loses its next action, and whatever it had shown that it would do.
pub fn stagger(game: &mut Game, actor: Actor) {
    match actor {
        _ if !game.body(actor).is_alive() => {}
        Actor::Hero if game.hero.has_poise() && !holds_firm(game, actor) => {
            vitals::spend_poise(game);
            game.tell(HeroEvent::LostPoise);
        }
        Actor::Hero => {}
        Actor::Monster(index) if holds_firm(game, actor) => {
            game.tell_of_monster(index, MonsterEvent::HoldsFirm)
        }
        Actor::Monster(index) => {
            if game[index].is_hostile()
                && !matches!(game[index].intent, Some(Intent::Rise(_) | Intent::Reel))
            {
                game[index].intent = Some(Intent::Reel);
                game.tell_of_monster(index, MonsterEvent::Reels);
            }
        }
    }
}

/// The hero stops at a brink, and at a wall, unhurt. A monster slides on what is slippery, suffers
/// what it is thrown through, and falls or crashes at the end.
pub fn shove(game: &mut Game, target: Actor, way: Direction, squares: i32, credit: Option<Actor>) {
    if holds_firm(game, target) || !game.body(target).is_alive() {
        return;
    }
    let gait = movement::gait_when_pushed(game, target);
    let (mut left, mut suffered) = (squares, Vec::new());
    for (number, pos) in
        game.body(target).pos.ray(way).take(LONGEST_SLIDE.max(squares as usize)).enumerate()
    {
        let is_slippery = |patch: Patch| game.module[patch.kind].is_slippery;
        let slides = target != Actor::Hero
            && gait == Gait::Walks
            && game.level.spills.at(game.body(target).pos).any(is_slippery);
        if (left <= 0 && !slides) || !game.body(target).is_alive() {
            break;
        }
        if !movement::is_free(game, pos, gait) {
            if let Actor::Monster(index) = target {
                run_into(game, index, pos, gait, credit);
            }
            break;
        }
        if number == 0 {
            game.tell_if_seen(target, Event::Pushed);
        }
        movement::displace(game, target, pos);
        left -= 1;
        movement::spring_trap(game, target, credit);
        for patch in game.level.spills.at(pos).filter(|_| target != Actor::Hero) {
            if !suffered.contains(&patch.kind) {
                suffered.push(patch.kind);
                ground::suffer(game, target, patch.kind);
            }
        }
    }
}

fn run_into(game: &mut Game, index: MonsterIndex, pos: Pos, gait: Gait, credit: Option<Actor>) {
    match game.actor_at(pos) {
        // It was pulled, and has arrived.
        Some(Actor::Hero) => {}
        None if gait == Gait::Walks
            && game.level.at(pos).is_gap()
            && !game.kind(index).has(Trait::Guardian) =>
        {
            damage::kill(game, index, Death::OverTheEdge, credit);
        }
        other => {
            let points = game.stats().crash_harm(game.depth());
            let bystander = other.and_then(Actor::monster).filter(|it| game[*it].is_hostile());
            for index in std::iter::once(index).chain(bystander) {
                crash(game, index, points, credit);
            }
        }
    }
}

fn crash(game: &mut Game, index: MonsterIndex, points: i32, credit: Option<Actor>) {
    attitude::rouse(game, index);
    game.tell_if_seen(index.into(), |who| Event::Crashed(who, points));
    damage::wound(game, index.into(), points, Cause::Monster(game[index].kind), credit);
    stagger(game, index.into());
    if credit == Some(Actor::Hero) {
        vitals::note(game, Occasion::Crash, index.into());
    }
}

/// It breaks if it cannot move at all, so that it never bars a way for good. One that works `once`
/// breaks wherever it stops.
pub fn roll(game: &mut Game, start: Pos, id: FeatureId, way: Direction) {
    let module = game.module.clone();
    let kind = &module[id];
    let is_clear = |pos: &Pos| {
        game.level.at(*pos).holds_objects()
            && game.actor_at(*pos).is_none()
            && !game.level.features.contains_key(pos)
            && game.level.object_at(*pos).is_none()
    };
    let line = || projectile::straight(start, way, kind.rolls.unwrap_or(0).into());
    let path = Vec::from_iter(line().take_while(is_clear));
    let (end, obstacle) = (path.last().copied().unwrap_or(start), line().nth(path.len()));
    let victim =
        obstacle.and_then(|pos| game.level.monster_index(pos)).filter(|it| game[*it].is_hostile());
    let falls = obstacle.is_some_and(|pos| game.level.at(pos).is_gap());
    game.level.remove_feature(start);
    game.tell(HeroEvent::Shoved(id));
    if let Some(missile) = kind.icon {
        game.tell(Event::Flight {
            path: Vec::from_iter(path.iter().copied().filter(|pos| game.can_see(*pos))),
            missile,
        });
    }
    if let Some(index) = victim {
        crash(game, index, kind.harm.at(game.depth()), Some(Actor::Hero));
    }
    if path.is_empty() || kind.once {
        break_open(game, victim.map_or(end, |index| game[index].pos()), id);
    } else if falls {
        game.tell(HeroEvent::SawBreak(id));
    } else {
        game.level.set_feature(end, id, &module);
    }
    sight::cast_light(game);
}

/// For one that has been taken off the level.
pub fn break_open(game: &mut Game, pos: Pos, id: FeatureId) {
    if game.can_see(pos) {
        game.tell(HeroEvent::SawBreak(id));
    }
    game.scratch.triggers.push(Trigger::Broken { kind: id, pos });
}
