//! A drawing, divided into zones: neighbouring squares that the same things let the hero into.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Site, ZoneId};
use crate::{
    base::grid::{Grid, Pos},
    dungeon::module::{
        Drawing, DrawingId, FeatureId, LevelId, Lock, Mark, Module, Placement, Stairs, Tag, Terrain,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Ground<'m> {
    Open,
    Lock(&'m Lock),
    Fixture(FeatureId),
    /// It can be dug, and looks it.
    Vein,
    Diggable,
    Shut,
}

#[derive(Clone, PartialEq)]
struct Square<'m> {
    ground: Ground<'m>,
    is_solid: bool,
    tags: Vec<Tag>,
}

pub struct Zone<'m> {
    pub ground: Ground<'m>,
    pub is_solid: bool,
    /// Its first square.
    pub site: Site,
    pub tags: BTreeSet<Tag>,
    pub neighbours: BTreeSet<usize>,
}

pub struct Zones<'m> {
    pub id: DrawingId,
    pub drawing: &'m Drawing,
    /// The levels that it may be on.
    pub hosts: Vec<LevelId>,
    pub is_diggable: bool,
    /// The first of a piece's is the level around it.
    pub all: Vec<Zone<'m>>,
    numbers: Grid<Option<usize>>,
    /// Where the drawing's first square lies in `numbers`.
    margin: Pos,
    first_tagged: BTreeMap<Tag, Pos>,
    first_ways: BTreeMap<LevelId, Pos>,
}

/// The drawn levels.
pub type Atlas<'a, 'm> = BTreeMap<LevelId, &'a Zones<'m>>;

impl<'m> Zones<'m> {
    pub fn of(module: &Module, id: DrawingId, drawing: &'m Drawing, hosts: Vec<LevelId>) -> Self {
        let is_diggable = hosts.iter().any(|level| module[*level].is_diggable);
        let margin = i16::from(matches!(id, DrawingId::Piece(_)));
        let squares = squares(module, drawing, margin, is_diggable);
        let (all, numbers, margin) = (Vec::new(), squares.like(None), Pos::new(margin, margin));
        let (mut first_tagged, mut first_ways) = (BTreeMap::new(), BTreeMap::new());
        for (pos, mark) in &drawing.marks {
            match *mark {
                Mark::Tag(tag) => _ = first_tagged.entry(tag).or_insert(*pos),
                Mark::Stairs(Stairs { to: Some(to), .. }) => {
                    _ = first_ways.entry(to).or_insert(*pos)
                }
                _ => {}
            }
        }
        let mut zones = Self {
            id,
            drawing,
            hosts,
            is_diggable,
            all,
            numbers,
            margin,
            first_tagged,
            first_ways,
        };
        for pos in squares.positions() {
            if zones.numbers[pos].is_none() {
                zones.spread(&squares, pos);
            }
        }
        zones
    }

    pub fn at(&self, pos: Pos) -> ZoneId {
        ZoneId(self.id, self.numbers[pos + self.margin].unwrap_or_default())
    }

    pub fn site(&self, pos: Pos) -> Site {
        Site { drawing: self.id, pos }
    }

    /// Each with what a legend says of it, if anything.
    pub fn stairs(&self) -> Vec<(Pos, Option<&'m Stairs>)> {
        let terrain = &self.drawing.terrain;
        let drawn = terrain.positions().filter(|pos| terrain[*pos].is_stairs());
        let mut all = BTreeMap::from_iter(drawn.map(|pos| (pos, None)));
        for (pos, mark) in &self.drawing.marks {
            if let Mark::Stairs(stairs) = mark {
                all.insert(*pos, Some(stairs));
            }
        }
        all.into_iter().collect()
    }

    fn spread(&mut self, squares: &Grid<Square<'m>>, start: Pos) {
        let (number, Square { ground, is_solid, .. }) = (self.all.len(), &squares[start]);
        let site = self.site(Pos::new(start.x - self.margin.x, start.y - self.margin.y));
        let (tags, neighbours) = (BTreeSet::new(), BTreeSet::new());
        let mut zone = Zone { ground: *ground, is_solid: *is_solid, site, tags, neighbours };
        let belongs = |square: &Square| match ground {
            Ground::Open => matches!(square.ground, Ground::Open),
            _ => *square == squares[start],
        };
        let mut open = vec![start];
        self.numbers[start] = Some(number);
        while let Some(pos) = open.pop() {
            zone.tags.extend(&squares[pos].tags);
            for next in pos.neighbours().into_iter().filter(|next| squares.contains(*next)) {
                match self.numbers[next] {
                    Some(other) if other != number && zone.neighbours.insert(other) => {
                        self.all[other].neighbours.insert(number);
                    }
                    None if belongs(&squares[next]) => {
                        self.numbers[next] = Some(number);
                        open.push(next);
                    }
                    _ => {}
                }
            }
        }
        self.all.push(zone);
    }

    pub fn locks(&self) -> impl Iterator<Item = ZoneId> {
        let is_lock = |number: &usize| matches!(self.all[*number].ground, Ground::Lock(_));
        (0..self.all.len()).filter(is_lock).map(|number| ZoneId(self.id, number))
    }

    /// The first square that has the tag.
    pub fn tagged(&self, tag: Tag) -> Option<ZoneId> {
        self.first_tagged.get(&tag).map(|pos| self.at(*pos))
    }

    /// The first side stairs to a level.
    pub fn way_to(&self, level: LevelId) -> Option<ZoneId> {
        self.first_ways.get(&level).map(|pos| self.at(*pos))
    }

    /// The first lock that parts two rooms between which one can also dig.
    pub fn needless_lock(&self) -> Option<Site> {
        let lets_through = |zone: &usize| {
            matches!(self.all[*zone].ground, Ground::Open | Ground::Vein | Ground::Diggable)
        };
        let mut groups = vec![None; self.all.len()];
        for first in (0..self.all.len()).filter(lets_through) {
            let mut open = vec![first];
            while let Some(zone) = open.pop() {
                if groups[zone].is_none() {
                    groups[zone] = Some(first);
                    open.extend(self.all[zone].neighbours.iter().copied().filter(lets_through));
                }
            }
        }
        let is_needless = |lock: &&Zone| {
            let mut seen = BTreeSet::new();
            let mut rooms =
                lock.neighbours.iter().filter(|it| self.all[**it].ground == Ground::Open);
            matches!(lock.ground, Ground::Lock(_)) && rooms.any(|room| !seen.insert(groups[*room]))
        };
        self.all.iter().find(is_needless).map(|lock| lock.site)
    }
}

/// With a margin of floor all round.
fn squares<'m>(
    module: &Module,
    drawing: &'m Drawing,
    margin: i16,
    is_diggable: bool,
) -> Grid<Square<'m>> {
    let (terrain, shift) = (&drawing.terrain, Pos::new(margin, margin));
    let [width, height] = [terrain.width(), terrain.height()].map(|it| (it + 2 * margin) as u8);
    let floor = Square { ground: Ground::Open, is_solid: false, tags: Vec::new() };
    let mut squares = Grid::filled(width, height, floor);
    for pos in terrain.positions().filter(|pos| !terrain[*pos].is_passable()) {
        let can_be_dug =
            is_diggable && terrain[pos].properties().can_be_dug && squares.is_interior(pos + shift);
        let square = &mut squares[pos + shift];
        square.is_solid = terrain[pos].is_solid();
        square.ground = match terrain[pos] {
            _ if !can_be_dug => Ground::Shut,
            Terrain::Vein => Ground::Vein,
            _ => Ground::Diggable,
        };
    }
    for (pos, mark) in &drawing.marks {
        match mark {
            Mark::Tag(tag) => squares[*pos + shift].tags.push(*tag),
            Mark::Lock(lock) => squares[*pos + shift].ground = Ground::Lock(lock),
            Mark::Stairs(_) | Mark::Room(_) => {}
        }
    }
    for (pos, placement) in &drawing.placements {
        if let Placement::Feature(id) = *placement
            && module[id].is_solid
        {
            squares[*pos + shift].ground = Ground::Fixture(id);
        }
    }
    squares
}
