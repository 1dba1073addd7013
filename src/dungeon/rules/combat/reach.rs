//! The squares and the creatures that an attack covers.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{LEVEL_WIDTH, Power, Shape, Shooting, Sweep, Terrain},
        rules::{
            game::Game,
            state::{
                attack::Attack,
                body::{Actor, MonsterIndex},
                level::Ground,
                monster::{Gait, Intent, Monster},
            },
            world::{projectile, sight},
        },
    },
};

/// A swing spares friends, unless it is aimed at one and would meet no enemy.
pub fn of_swing(
    game: &Game,
    way: Direction,
    is_foe: impl Fn(&Monster) -> bool,
) -> Vec<MonsterIndex> {
    let ahead = game.here().step(way);
    let others = match game.stats().sweep() {
        Sweep::Reach if !game.level.at(ahead).stops_missiles() => vec![ahead.step(way)],
        Sweep::Around => game.here().sides().into_iter().filter(|pos| *pos != ahead).collect(),
        Sweep::Reach | Sweep::Single => Vec::new(),
    };
    let struck =
        std::iter::once(ahead).chain(others).filter_map(|pos| game.level.monster_index(pos));
    let foes = Vec::from_iter(struck.filter(|index| is_foe(&game[*index])));
    if foes.is_empty() { Vec::from_iter(game.level.monster_index(ahead)) } else { foes }
}

/// The squares from the hero toward `target`, as far as a shot carries. Of the lines that run through
/// the target's square, it is one that no known wall stops, and no other monster if that can be had.
pub fn of_shot(game: &Game, target: Pos) -> Vec<Pos> {
    let (from, steps) = (game.here(), i32::from(game.here().distance(target)));
    let line = |lean: i32| -> Vec<Pos> {
        let along = |start: i16, end: i16, step: i32| {
            start + (i32::from(end - start) * step * 8 + lean * steps).div_euclid(steps * 8) as i16
        };
        let square = |step| Pos::new(along(from.x, target.x, step), along(from.y, target.y, step));
        let goes_on = steps > 0 && game.stats().has(Power::Pierce);
        (1..=if goes_on { steps.max(LEVEL_WIDTH.into()) } else { steps }).map(square).collect()
    };
    let obstacles = |line: &Vec<Pos>| {
        let before_target = || line.iter().take_while(|pos| **pos != target);
        (
            before_target()
                .any(|pos| game.level.remembered(*pos).is_some_and(Terrain::stops_missiles)),
            before_target().any(|pos| sight::seen_monster_at(game, *pos).is_some()),
        )
    };
    let lines = [4, 3, 5, 2, 6, 1, 7].map(line).into_iter();
    lines.min_by_key(obstacles).into_iter().flatten().take(game.stats().shot_range()).collect()
}

/// The squares on which a charge would strike. The last may be what it runs into.
pub fn of_charge(game: &Game, monster: &Monster, way: Direction) -> Vec<Pos> {
    let kind = &game.module[monster.kind];
    // One more than it started from, for a hero who steps straight back.
    let line = || projectile::straight(monster.pos(), way, Attack::charge(kind).range + 1);
    let open = line().take_while(|pos| game.level.admits(Gait::of(kind), *pos)).count();
    let is_footing = |pos: &Pos| !game.level.at(*pos).is_solid();
    line().take(open).chain(line().nth(open).filter(is_footing)).collect()
}

/// The squares of a monster's shot, if nobody stops it.
pub fn of_volley(game: &Game, monster: &Monster, way: Direction) -> Vec<Pos> {
    let Some(Shooting { range, shape, .. }) = game.module[monster.kind].shoots else {
        return Vec::new();
    };
    let ways = if shape == Shape::Cross { &Direction::STRAIGHT[..] } else { &[way] };
    let line = |way: &Direction| {
        projectile::open_part(
            &game.level,
            Ground::Real,
            projectile::straight(monster.pos(), *way, range),
        )
    };
    ways.iter().flat_map(line).collect()
}

pub fn of_burst(game: &Game, middle: Pos) -> Vec<Pos> {
    let squares = std::iter::once(middle).chain(middle.sides());
    squares.filter(|pos| !game.level.at(*pos).stops_missiles()).collect()
}

/// The way for a shot at the hero. Only one that stops at the first creature minds who is between.
pub fn line_of_fire(game: &Game, from: Pos, shooting: &Shooting) -> Option<Direction> {
    if shooting.shape == Shape::Line {
        return clear_line(game, from, shooting.range);
    }
    from.in_line_with(game.here()).filter(|way| {
        let line = projectile::straight(from, *way, shooting.range);
        projectile::open_part(&game.level, Ground::Real, line).any(|pos| pos == game.here())
    })
}

/// The attack that a monster has announced, and the squares that it will fall on.
pub fn of_warning<'g>(game: &'g Game, monster: &Monster) -> Option<(Attack<'g>, Vec<Pos>)> {
    let kind = &game.module[monster.kind];
    Some(match monster.intent? {
        Intent::Slam(pos) => (Attack::slam(kind), vec![pos]),
        Intent::Charge(way) => (Attack::charge(kind), of_charge(game, monster, way)),
        Intent::Shoot(way) => (Attack::shot(kind)?, of_volley(game, monster, way)),
        Intent::Lob(pos) => (Attack::shot(kind)?, of_burst(game, pos)),
        Intent::Pounce | Intent::Recoil | Intent::Reel | Intent::Rise(_) => return None,
    })
}

/// The way to the hero, if that is along a row or column with nothing between.
pub fn clear_line(game: &Game, from: Pos, range: i32) -> Option<Direction> {
    from.in_line_with(game.here()).filter(|way| {
        projectile::first_in_line(game, projectile::straight(from, *way, range))
            == Some(Actor::Hero)
    })
}

/// Whether a hunter stands on the hero's far side from this square.
pub fn has_fellow_opposite(game: &Game, side: Pos) -> bool {
    let opposite = side.toward(game.here()).map(|way| game.here().step(way));
    opposite.and_then(|pos| game.level.monster_at(pos)).is_some_and(Monster::is_hunting)
}
