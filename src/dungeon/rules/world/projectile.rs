//! All that flies: arrows, a wand's beam, a monster's shot.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Icon, Terrain},
        rules::{
            event::Event,
            game::Game,
            state::{
                body::Actor,
                level::{Ground, Level},
            },
        },
    },
};

pub fn straight(from: Pos, way: Direction, range: i32) -> impl Iterator<Item = Pos> {
    from.ray(way).take(range as usize)
}

/// A line as far as the terrain lets a missile go. A square that was never seen stops nothing.
pub fn open_part(
    level: &Level,
    ground: Ground,
    line: impl IntoIterator<Item = Pos>,
) -> impl Iterator<Item = Pos> {
    line.into_iter()
        .take_while(move |pos| !level.on(ground, *pos).is_some_and(Terrain::stops_missiles))
}

/// Whom a missile would meet first.
pub fn first_in_line(game: &Game, line: impl IntoIterator<Item = Pos>) -> Option<Actor> {
    open_part(&game.level, Ground::Real, line).find_map(|pos| game.actor_at(pos))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flight {
    Stops,
    GoesOn,
}

pub struct Landing {
    /// `None` if it could not leave the square that it came from.
    pub square: Option<Pos>,
    pub stopped_by: Option<Actor>,
}

/// Sends a missile down a line. `meet` does whatever it does to each creature in its way.
pub fn fly(
    game: &mut Game,
    missile: Icon,
    line: impl IntoIterator<Item = Pos>,
    mut meet: impl FnMut(&mut Game, Actor) -> Flight,
) -> Landing {
    let (mut landing, mut path) = (Landing { square: None, stopped_by: None }, Vec::new());
    // The flight is seen before anything that comes of it.
    let place_in_events = game.events.len();
    for pos in Vec::from_iter(open_part(&game.level, Ground::Real, line)) {
        path.extend(game.can_see(pos).then_some(pos));
        landing.square = Some(pos);
        landing.stopped_by = game.actor_at(pos).filter(|actor| meet(game, *actor) == Flight::Stops);
        if landing.stopped_by.is_some() {
            break;
        }
    }
    game.events.insert(place_in_events, Event::Flight { path, missile });
    landing
}
