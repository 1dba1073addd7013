//! What a square of the map looks like.

use crate::{
    base::{
        colour::Colour,
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::{
        module::{Edition, Icon, Look, Terrain, Tint, Walls},
        rules::{SeenMonster, View},
    },
    ui::Role,
};

pub const HERO: Icon = Icon { glyph: '☻', colour: Colour::White };

/// Indexed by the sides that are joined: north 1, south 2, west 4, east 8.
const SINGLE_LINES: &str = "■│││─┘┐┤─└┌├─┴┬┼";
const DOUBLE_LINES: &str = "■║║║═╝╗╣═╚╔╠═╩╦╬";

const HOARD: Icon = Icon { glyph: 'x', colour: Colour::Yellow };
const SIGN: Icon = Icon { glyph: '¶', colour: Colour::LightCyan };

pub fn icon_look(Icon { glyph, colour }: Icon) -> (char, Role) {
    (glyph, Role::Tint(colour))
}

pub fn monster_look(monster: SeenMonster) -> (char, Role) {
    icon_look(monster.kind().icon)
}

/// `None` for a square that shows nothing. From the bottom up: terrain, features and marks, objects, traps, creatures.
pub fn looks(view: View) -> Grid<Option<(char, Role)>> {
    let mut looks = view.map().like(None);
    for pos in looks.positions() {
        looks[pos] = terrain_look(view, pos);
    }
    for (pos, id) in view.substances() {
        let Icon { glyph, colour } = view[id].icon;
        // Stairs, doors and clues show through.
        if !view
            .remembered(pos)
            .is_some_and(|it| matches!(it.properties().look, Look::Landmark(..)))
            || view.is_hazard(id) && view.can_see(pos)
        {
            looks[pos] = Some((
                glyph,
                if view.can_see(pos) {
                    Role::Tint(colour)
                } else {
                    Role::Quiet(view.region().memory_colour)
                },
            ));
        }
    }
    let things = (view.signs().map(|pos| (pos, SIGN)))
        .chain(view.features().map(|feature| (feature.pos, feature.icon)))
        .chain(view.hoards().map(|pos| (pos, HOARD)))
        .chain(view.objects().into_iter().rev().map(|object| (object.pos, object.item.kind.icon())))
        .chain(view.traps().map(|(pos, kind)| (pos, view[kind].icon)));
    for (pos, icon) in things {
        looks[pos] = Some(icon_look(icon));
    }
    for monster in view.monsters() {
        looks[monster.pos()] = Some(monster_look(monster));
    }
    looks[view.here()] = Some(icon_look(HERO));
    looks
}

fn terrain_look(view: View, pos: Pos) -> Option<(char, Role)> {
    let (terrain, region) = (view.remembered(pos)?, view.region());
    let (glyph, colour) = match terrain.properties().look {
        Look::Landmark(glyph, colour) => return Some((glyph, Role::Tint(colour))),
        Look::Plain(glyph, Tint::Own(colour)) => (glyph, colour),
        Look::Plain(glyph, Tint::OfFloor) => (glyph, region.floor_colour),
        Look::Plain(glyph, Tint::OfWall) => (glyph, region.wall_colour.dimmed()),
        Look::Wall => (wall(view, region.walls, pos)?, region.wall_colour),
        // From the second edition, no glyph is both wall and floor.
        Look::Passage if is_built(region.walls) => {
            (if view.edition() == Edition::First { '▒' } else { '∙' }, region.floor_colour)
        }
        Look::Floor | Look::Passage => ('·', region.floor_colour),
    };
    Some(match (view.can_see(pos), terrain) {
        (true, Terrain::Floor) => (glyph, Role::Lit(colour)),
        (true, _) => (glyph, Role::Quiet(colour)),
        // Walls keep their colour, by which a region is known.
        (false, _) if terrain.is_solid() => (glyph, Role::Quiet(colour)),
        (false, _) if terrain.properties().is_wet => (glyph, Role::Quiet(Colour::Blue)),
        (false, _) => (glyph, Role::Quiet(region.memory_colour)),
    })
}

fn is_built(walls: Walls) -> bool {
    matches!(walls, Walls::Single | Walls::Double)
}

fn wall(view: View, walls: Walls, pos: Pos) -> Option<char> {
    match walls {
        Walls::Single => masonry(view, pos, SINGLE_LINES),
        Walls::Double => masonry(view, pos, DOUBLE_LINES),
        Walls::Rough => Some('▒'),
        Walls::Earth => Some('░'),
        Walls::Solid => Some('▓'),
    }
}

/// A wall is drawn where it faces a room, and joins the neighbours that face the same floor.
fn masonry(view: View, pos: Pos, lines: &str) -> Option<char> {
    let is_in_a_wall = |terrain: Terrain| terrain.properties().joins_walls;
    let is_room = |pos: &Pos| {
        view.remembered(*pos)
            .is_some_and(|terrain| !is_in_a_wall(terrain) && terrain != Terrain::Passage)
    };
    let faced: Vec<Pos> = pos.neighbours().into_iter().filter(is_room).collect();
    let first = faced.first()?;
    let joins = |way: &Direction| {
        let next = pos.step(*way);
        view.remembered(next).is_some_and(is_in_a_wall)
            && faced.iter().any(|floor| floor.distance(next) == 1)
    };
    let sides =
        (0..).zip(Direction::STRAIGHT).filter(|(_, way)| joins(way)).map(|(bit, _)| 1 << bit).sum();
    let unjoined = if faced.len() > 3 {
        0
    } else if first.y == pos.y {
        1
    } else {
        4
    };
    lines.chars().nth(if sides == 0 { unjoined } else { sides })
}
