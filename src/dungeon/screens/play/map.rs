//! What a square of the map looks like.
//!
//! In mono, emphasis goes by what a thing is and never by its colour. The hero is reversed, hunters
//! are bright and underlined, other enemies and all that can be taken, used or suffered are bright,
//! and friends and terrain are normal.

use super::glyphs::{self, MapStyle};
use crate::{
    base::{
        colour::Colour,
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::{
        module::{Icon, Look, SubstanceId, Terrain, Tint, Walls},
        rules::{SeenFeature, SeenMonster, View},
    },
    ui::{Emphasis, Role},
};

/// Indexed by the sides that are joined: north 1, south 2, west 4, east 8.
const SINGLE_LINES: &str = "■│││─┘┐┤─└┌├─┴┬┼";
const DOUBLE_LINES: &str = "■║║║═╝╗╣═╚╔╠═╩╦╬";

const HOARD: Icon = Icon { glyph: 'x', colour: Colour::Yellow };
const SIGN: Icon = Icon { glyph: '¶', colour: Colour::LightCyan };

fn emphasised(Icon { glyph, colour }: Icon, emphasis: Emphasis) -> (char, Role) {
    (glyph, Role::Emphasised(colour, emphasis))
}

/// Of an object, a sign, a trap or a missile.
pub fn thing_look(icon: Icon) -> (char, Role) {
    emphasised(icon, Emphasis::Bright)
}

pub fn feature_look(feature: SeenFeature) -> (char, Role) {
    let is_scenery = feature.is_solid && !(feature.can_be_used || feature.rolls || feature.talks);
    emphasised(feature.icon, if is_scenery { Emphasis::Normal } else { Emphasis::Bright })
}

pub fn monster_look(monster: SeenMonster) -> (char, Role) {
    let emphasis = match monster.is_hostile() {
        true if monster.is_hunting() => Emphasis::BrightUnderlined,
        true => Emphasis::Bright,
        false => Emphasis::Normal,
    };
    emphasised(monster.kind().icon, emphasis)
}

/// While it is in sight.
pub fn substance_look(view: View, id: SubstanceId, is_mono: bool) -> (char, Role) {
    let icon = Icon { glyph: glyphs::substance(&view[id], is_mono), ..view[id].icon };
    emphasised(icon, if view.is_hazard(id) { Emphasis::Bright } else { Emphasis::Normal })
}

/// `None` for a square that shows nothing. From the bottom up: terrain, features and marks, objects, traps, creatures.
pub fn looks(view: View, is_mono: bool) -> Grid<Option<(char, Role)>> {
    let style = MapStyle { walls: view.region().walls, edition: view.edition(), is_mono };
    let mut looks = view.map().like(None);
    for pos in looks.positions() {
        looks[pos] = terrain_look(view, style, pos);
    }
    for (pos, id) in view.substances() {
        let (glyph, role) = substance_look(view, id, is_mono);
        // Stairs, doors and clues show through.
        if !view
            .remembered(pos)
            .is_some_and(|it| matches!(it.properties().look, Look::Landmark(..)))
            || view.is_hazard(id) && view.can_see(pos)
        {
            let remembered = Role::Quiet(view.region().memory_colour);
            looks[pos] = Some((glyph, if view.can_see(pos) { role } else { remembered }));
        }
    }
    let objects = view.objects().into_iter().rev();
    let things = (view.signs().map(|pos| (pos, thing_look(SIGN))))
        .chain(view.features().map(|feature| (feature.pos, feature_look(feature))))
        .chain(view.hoards().map(|pos| (pos, thing_look(HOARD))))
        .chain(objects.map(|object| (object.pos, thing_look(object.item.kind.icon()))))
        .chain(view.traps().map(|(pos, kind)| (pos, thing_look(view[kind].icon))));
    for (pos, look) in things {
        looks[pos] = Some(look);
    }
    for monster in view.monsters() {
        looks[monster.pos()] = Some(monster_look(monster));
    }
    let hero = Icon { glyph: glyphs::hero(is_mono), colour: Colour::White };
    looks[view.here()] = Some(emphasised(hero, Emphasis::Reversed));
    looks
}

fn terrain_look(view: View, style: MapStyle, pos: Pos) -> Option<(char, Role)> {
    let (terrain, region) = (view.remembered(pos)?, view.region());
    let look = terrain.properties().look;
    let glyph = match (look, style.walls) {
        (Look::Wall, Walls::Single) => masonry(view, pos, SINGLE_LINES)?,
        (Look::Wall, Walls::Double) => masonry(view, pos, DOUBLE_LINES)?,
        _ => style.terrain(terrain, view.can_see(pos)),
    };
    let colour = match look {
        Look::Landmark(_, colour) => {
            let emphasis = landmark_emphasis(terrain);
            return Some(emphasised(Icon { glyph, colour }, emphasis));
        }
        Look::Plain(_, Tint::Own(colour)) => colour,
        Look::Plain(_, Tint::OfWall) => region.wall_colour.dimmed(),
        Look::Wall => region.wall_colour,
        Look::Plain(_, Tint::OfFloor) | Look::Floor | Look::Passage => region.floor_colour,
    };
    Some(match (view.can_see(pos), terrain) {
        (true, Terrain::Floor) => emphasised(Icon { glyph, colour }, Emphasis::Normal),
        (true, _) => (glyph, Role::Quiet(colour)),
        // Walls keep their colour, by which a region is known.
        (false, _) if terrain.is_solid() => (glyph, Role::Quiet(colour)),
        (false, _) if terrain.properties().is_wet => (glyph, Role::Quiet(Colour::Cyan)),
        (false, _) => (glyph, Role::Quiet(region.memory_colour)),
    })
}

/// Stairs and shut doors are where a player has yet to go.
pub fn landmark_emphasis(terrain: Terrain) -> Emphasis {
    let is_shut_door = terrain.is_a_way() && terrain.blocks_sight();
    if terrain.is_stairs() || is_shut_door { Emphasis::Bright } else { Emphasis::Normal }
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
