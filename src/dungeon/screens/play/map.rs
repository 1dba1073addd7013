//! What a square of the map looks like.

use crate::{
    base::{colour::Colour, direction::Direction, grid::Pos},
    dungeon::{
        module::{Cache, Icon, Region, Terrain, Walls},
        rules::{Game, Level, Monster},
        words,
    },
    ui::Role,
};

pub const HERO: Icon = Icon { glyph: '☻', colour: Colour::White };

/// Indexed by the sides that are joined: north 1, south 2, west 4, east 8.
const SINGLE_LINES: &str = "■│││─┘┐┤─└┌├─┴┬┼";
const DOUBLE_LINES: &str = "■║║║═╝╗╣═╚╔╠═╩╦╬";

pub fn monster_look(game: &Game, monster: &Monster) -> (char, Role) {
    let Icon { glyph, colour } = game.module[monster.kind].icon;
    (glyph, Role::Tint(colour))
}

/// `None` for a square that shows nothing. Topmost first: creatures, traps, objects, marks, terrain.
pub fn look(game: &Game, pos: Pos) -> Option<(char, Role)> {
    let (level, region) = (&game.level, game.module.region(game.level.depth));
    if pos == game.here() {
        return Some((HERO.glyph, Role::Tint(HERO.colour)));
    }
    if let Some(monster) = game.seen_monster_at(pos) {
        return Some(monster_look(game, monster));
    }
    let thing = |Icon { glyph, colour }| (glyph, Role::Tint(colour));
    let object = || game.apparent_object_at(pos).map(|item| words::icon(game, item.kind));
    let trap = level.trap_at(pos).filter(|trap| trap.known).map(|trap| game.module[trap.kind].icon);
    let hoard =
        || level.object_index(pos, Cache::Buried).filter(|index| level.objects[*index].known);
    let sign = || level.remembered(pos).and(level.sign_at(pos));
    let icon = (trap.or_else(object))
        .or_else(|| hoard().map(|_| Icon { glyph: 'x', colour: Colour::Yellow }))
        .or_else(|| sign().map(|_| Icon { glyph: '¶', colour: Colour::LightCyan }));
    icon.map(thing).or_else(|| terrain_look(game, region, pos))
}

fn terrain_look(game: &Game, region: &Region, pos: Pos) -> Option<(char, Role)> {
    use Colour::*;
    let terrain = game.level.remembered(pos)?;
    let landmark = |glyph, colour| Some((glyph, Role::Tint(colour)));
    let (glyph, colour) = match terrain {
        Terrain::UpStairs => return landmark('<', White),
        Terrain::DownStairs => return landmark('>', White),
        Terrain::Fountain => return landmark('⌠', LightCyan),
        Terrain::Scrapes => return landmark('≡', Yellow),
        Terrain::LooseEarth => return landmark('∩', Yellow),
        Terrain::Vein => return landmark('☼', Yellow),
        Terrain::Door => return landmark('+', Yellow),
        Terrain::Wall | Terrain::HiddenDoor => {
            (wall(&game.level, region.walls, pos)?, region.wall_colour)
        }
        Terrain::Floor => ('·', region.floor_colour),
        Terrain::OpenDoor => ('\'', Yellow),
        Terrain::DryFountain => ('⌠', Gray),
        Terrain::Passage if is_built(region.walls) => ('▒', region.floor_colour),
        Terrain::Passage => ('·', region.floor_colour),
        Terrain::Bridge => ('=', Brown),
        Terrain::Shallows => ('~', Cyan),
        Terrain::Water => ('≈', LightBlue),
        Terrain::Chasm => (':', Magenta),
        Terrain::Growth => ('♣', Green),
        Terrain::Rubble => (',', region.floor_colour),
        Terrain::Pillar => ('◘', region.wall_colour.dimmed()),
        Terrain::Bars => ('╫', Cyan),
    };
    Some(match (game.can_see(pos), terrain) {
        (true, Terrain::Floor) => (glyph, Role::Lit(colour)),
        (true, _) => (glyph, Role::Quiet(colour)),
        // Walls keep their colour, by which a region is known.
        (false, _) if terrain.is_solid() => (glyph, Role::Quiet(colour)),
        (false, Terrain::Water | Terrain::Shallows) => (glyph, Role::Quiet(Blue)),
        (false, _) => (glyph, Role::Quiet(region.memory_colour)),
    })
}

fn is_built(walls: Walls) -> bool {
    matches!(walls, Walls::Single | Walls::Double)
}

fn wall(level: &Level, walls: Walls, pos: Pos) -> Option<char> {
    match walls {
        Walls::Single => masonry(level, pos, SINGLE_LINES),
        Walls::Double => masonry(level, pos, DOUBLE_LINES),
        Walls::Rough => Some('▒'),
        Walls::Earth => Some('░'),
        Walls::Solid => Some('▓'),
    }
}

/// A wall is drawn where it faces a room, and joins the neighbours that face the same floor.
fn masonry(level: &Level, pos: Pos, lines: &str) -> Option<char> {
    let is_in_a_wall = |terrain: Terrain| {
        terrain.is_wall() || matches!(terrain, Terrain::Door | Terrain::OpenDoor | Terrain::Bars)
    };
    let is_room = |pos: &Pos| {
        level
            .remembered(*pos)
            .is_some_and(|terrain| !is_in_a_wall(terrain) && terrain != Terrain::Passage)
    };
    let faced: Vec<Pos> = pos.neighbours().into_iter().filter(is_room).collect();
    let first = faced.first()?;
    let joins = |way: &Direction| {
        let next = pos.step(*way);
        level.remembered(next).is_some_and(is_in_a_wall)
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
