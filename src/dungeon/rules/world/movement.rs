//! A creature's change of square, and what it meets there.

use super::sight;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Cache, Mark, Terrain, Trait},
        rules::{
            event::{Event, HeroEvent, ItemEvent},
            game::Game,
            state::{body::Actor, monster::Gait, scratch::Trigger},
        },
    },
};

pub fn gait(game: &Game, actor: Actor) -> Gait {
    actor.monster().map_or(Gait::Walks, |index| Gait::of(game.kind(index)))
}

/// Nobody is thrown through rock.
pub fn gait_when_pushed(game: &Game, actor: Actor) -> Gait {
    match gait(game, actor) {
        Gait::ThroughRock => Gait::Walks,
        gait => gait,
    }
}

pub fn is_free(game: &Game, pos: Pos, gait: Gait) -> bool {
    game.level.admits(gait, pos) && game.actor_at(pos).is_none()
}

pub fn free_squares(game: &Game, around: Pos, gait: Gait) -> Vec<Pos> {
    around.neighbours().into_iter().filter(|pos| is_free(game, *pos, gait)).collect()
}

pub fn nearest_free(game: &Game, origin: Pos, gait: Gait) -> Option<Pos> {
    game.level.nearest(origin, |pos| is_free(game, pos, gait))
}

/// The one way to another square of the hero's level, by a step, a push, a spell or the stairs.
pub fn move_to(game: &mut Game, actor: Actor, pos: Pos) {
    game.body_mut(actor).pos = pos;
    let trodden = match game.level.at(pos) {
        Terrain::Wall if game.has_trait(actor, Trait::Burrows) => Some(Terrain::Rubble),
        terrain => terrain.properties().trodden,
    };
    if let Some(terrain) = trodden {
        game.level.set_terrain(pos, terrain);
    }
    if actor == Actor::Hero {
        game.hero.last_target = None;
        game.hero.searches = 0;
        game.hero.digging = None;
        sight::cast_light(game);
        look_down(game);
    }
}

/// A monster that is moved against its will loses its aim.
pub fn displace(game: &mut Game, actor: Actor, pos: Pos) {
    if let Actor::Monster(index) = actor {
        game[index].lose_aim();
    }
    move_to(game, actor, pos);
}

pub fn look_down(game: &mut Game) {
    let here = game.here();
    tell_of_room(game);
    let feature = game.level.features.get(&here).map(|feature| feature.kind);
    if let Some(kind) = feature
        .filter(|kind| game.module[*kind].icon.is_some() && game.module[*kind].on_enter.is_empty())
    {
        game.tell(HeroEvent::StandsOnFeature(kind));
    }
    if let Some(sign) = game.level.signs.iter_mut().find(|sign| sign.pos == here) {
        sign.read = true;
        let text = sign.text.clone();
        game.tell(Event::Told(text));
    }
    let terrain = game.level.at(here);
    if terrain.properties().remark.is_some() || terrain == Terrain::SideStairs {
        game.tell(HeroEvent::StandsOn(terrain));
    }
    if let Some(index) = game.level.object_index(here, Cache::Open) {
        game.level.objects[index].visited = true;
        game.tell_of_item(game.level.objects[index].item.clone(), ItemEvent::Underfoot);
        if game.level.objects[index].pick_one.is_some() {
            game.tell(HeroEvent::OneOfSeveral);
        }
    }
}

pub fn tell_of_room(game: &mut Game) {
    let (module, here) = (game.module.clone(), game.here());
    for (id, corner) in game.level.drawings.clone() {
        let Some(drawing) = module.drawing(id) else { continue };
        for (pos, mark) in &drawing.marks {
            if let Mark::Room(number) = *mark
                && *pos + corner == here
                && !game.level.rooms_told.contains(&(corner, number))
            {
                game.level.rooms_told.push((corner, number));
                game.tell(Event::Told(drawing.rooms[number].clone()));
            }
        }
    }
}

/// Leaves a [`Trigger`] for the caller to run. Monsters know their own traps, and spring one only
/// when they are pushed onto it. A flat feature answers to the hero alone.
pub fn spring_trap(game: &mut Game, victim: Actor, credit: Option<Actor>) {
    let pos = game.body(victim).pos;
    if let Some(feature) =
        game.level.features.get(&pos).filter(|it| victim == Actor::Hero && !it.is_spent)
    {
        game.scratch.triggers.push(Trigger::Entered { kind: feature.kind, pos });
    }
    let Some(index) = game.level.traps.iter().position(|trap| trap.pos == pos) else { return };
    let kind = game.level.traps[index].kind;
    game.level.traps[index].known |= game.can_see(pos);
    if game.module[kind].once {
        game.level.traps.remove(index);
    }
    if victim == Actor::Hero {
        game.tell(HeroEvent::SprangTrap(kind));
    }
    game.scratch.triggers.push(Trigger::Trap { kind, victim, credit });
}
