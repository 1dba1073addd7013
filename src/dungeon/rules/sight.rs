//! Who sees what. Sight is symmetric: whoever the hero could see can see the hero.

use std::sync::Arc;

use super::{Awareness, Game, Item, Level, Monster, MonsterEvent, spawn};
use crate::{
    base::{
        dice::Rng,
        grid::{Grid, Pos},
    },
    dungeon::module::{Cache, Condition, ObjectId, Pick, Power, Trait},
};

/// The edge of a shadow, as columns aside for each row ahead.
#[derive(Clone, Copy)]
struct Slope {
    aside: i16,
    ahead: i16,
}

/// One quarter of a symmetric shadowcast.
struct Quadrant<'a> {
    level: &'a Level,
    origin: Pos,
    facing: (i16, i16),
    radius: i16,
    lit: &'a mut Grid<bool>,
}

impl Quadrant<'_> {
    fn scan(&mut self, row: i16, mut left: Slope, right: Slope) {
        if row > self.radius {
            return;
        }
        let first = (2 * row * left.aside + left.ahead).div_euclid(2 * left.ahead);
        let last = -(right.ahead - 2 * row * right.aside).div_euclid(2 * right.ahead);
        let (x, y) = self.facing;
        let mut was_open = None;
        for column in first..=last {
            let pos = Pos::new(
                self.origin.x + row * x + column * y,
                self.origin.y + row * y + column * x,
            );
            let is_open = !self.level.at(pos).blocks_sight();
            let centre_is_lit = column * left.ahead >= row * left.aside
                && column * right.ahead <= row * right.aside;
            let is_in_reach = row * row + column * column <= self.radius * (self.radius + 1);
            if let Some(lit) =
                self.lit.get_mut(pos).filter(|_| is_in_reach && (centre_is_lit || !is_open))
            {
                *lit = true;
            }
            let edge = Slope { aside: 2 * column - 1, ahead: 2 * row };
            match (was_open.replace(is_open), is_open) {
                (Some(false), true) => left = edge,
                (Some(true), false) => self.scan(row + 1, left, edge),
                _ => {}
            }
        }
        if was_open == Some(true) {
            self.scan(row + 1, left, right);
        }
    }
}

fn lines_of_sight(level: &Level, origin: Pos, radius: i16) -> Grid<bool> {
    let mut lit = level.terrain.like(false);
    lit[origin] = true;
    for facing in [(0, -1), (0, 1), (-1, 0), (1, 0)] {
        let (left, right) = (Slope { aside: -1, ahead: 1 }, Slope { aside: 1, ahead: 1 });
        Quadrant { level, origin, facing, radius, lit: &mut lit }.scan(1, left, right);
    }
    lit
}

impl Game {
    pub(super) fn cast_light(&mut self) {
        let light = self.module.region(self.level.depth).light + self.power(Power::Light);
        self.lines_of_sight = lines_of_sight(&self.level, self.here(), light.clamp(1, 64) as i16);
    }

    pub(super) fn look_around(&mut self) {
        self.cast_light();
        for pos in self.level.terrain.positions() {
            if self.can_see(pos) {
                self.level.memory[pos] = Some(self.level.terrain[pos].apparent());
                self.sketch_walls_around(pos);
            }
        }
        for index in 0..self.level.objects.len() {
            let object = &self.level.objects[index];
            self.level.objects[index].known |=
                object.cache == Cache::Open && self.can_see(object.pos);
        }
    }

    /// At a grazing angle the eye misses squares of a wall, which would leave gaps in a room's outline.
    fn sketch_walls_around(&mut self, seen: Pos) {
        let level = &mut self.level;
        if !level.terrain[seen].blocks_sight() && !self.hero.body.is(Condition::Blindness) {
            for pos in seen.sides() {
                if level.memory.get(pos) == Some(&None) && level.terrain[pos].is_wall() {
                    level.memory[pos] = Some(level.terrain[pos].apparent());
                }
            }
        }
    }

    /// Tells of each monster that has come into view, for the first time or on the hunt.
    pub(super) fn notice_monsters(&mut self) {
        for index in 0..self.level.monsters.len() {
            let monster = &self.level.monsters[index];
            let in_view = self.sees(monster) && self.has_line_to(monster.pos());
            let is_news = in_view && !monster.in_view && (monster.is_hunting() || !monster.was_met);
            let last_seen = self.last_seen(monster);
            let monster = &mut self.level.monsters[index];
            monster.last_seen = last_seen;
            (monster.in_view, monster.was_met) = (in_view, monster.was_met || in_view);
            if is_news {
                self.deed(index, MonsterEvent::ComesIntoView);
            }
        }
    }

    /// A square that is seen to be empty is forgotten, unless its monster may be lying low there.
    fn last_seen(&self, monster: &Monster) -> Option<Pos> {
        let kind = &self.module[monster.kind];
        let is_on_show = monster.awareness == Awareness::Posing && self.can_see(monster.pos());
        if is_on_show || self.sees(monster) {
            return Some(monster.pos());
        }
        let lies_low = kind.has(Trait::Swims) || kind.has(Trait::Invisible);
        monster.last_seen.filter(|pos| lies_low || !self.can_see(*pos))
    }

    /// For a game from a save that did not note where the hero had seen whom.
    pub fn recall_monsters(&mut self) {
        let others = self.other_levels.values_mut().map(Arc::make_mut);
        for level in others.chain([&mut self.level]) {
            for monster in &mut level.monsters {
                let is_on_map = monster.awareness == Awareness::Posing
                    && level.memory.get(monster.pos()).is_some_and(Option::is_some);
                monster.last_seen = (monster.was_met || is_on_map).then_some(monster.pos());
            }
        }
    }

    pub fn has_line_to(&self, pos: Pos) -> bool {
        self.lines_of_sight.get(pos) == Some(&true)
    }

    /// A blind hero still feels the squares around.
    pub fn can_see(&self, pos: Pos) -> bool {
        self.has_line_to(pos)
            && (self.here().distance(pos) <= 1 || !self.hero.body.is(Condition::Blindness))
    }

    pub fn sees(&self, monster: &Monster) -> bool {
        let is_invisible = self.module[monster.kind].has(Trait::Invisible)
            || monster.body.is(Condition::Invisibility);
        let by_eye = self.can_see(monster.pos())
            && (!is_invisible || self.here().distance(monster.pos()) <= 1);
        let by_mind =
            || self.hero.body.is(Condition::Telepathy) || self.power(Power::Telepathy) > 0;
        monster.awareness != Awareness::Posing && (by_eye || monster.has_warned() || by_mind())
    }

    pub(super) fn is_seen_by(&self, monster: &Monster) -> bool {
        let is_groping =
            monster.body.is(Condition::Blindness) || self.hero.body.is(Condition::Invisibility);
        self.has_line_to(monster.pos()) && (!is_groping || self.here().distance(monster.pos()) <= 1)
    }

    /// Nearest first.
    pub fn seen_monsters(&self) -> Vec<&Monster> {
        let mut seen: Vec<&Monster> =
            self.level.monsters.iter().filter(|monster| self.sees(monster)).collect();
        seen.sort_by_key(|monster| self.here().distance(monster.pos()));
        seen
    }

    pub fn seen_monster_at(&self, pos: Pos) -> Option<&Monster> {
        self.level.monster_at(pos).filter(|monster| self.sees(monster))
    }

    /// The hostile monsters in plain view, nearest first.
    pub fn threats(&self) -> Vec<&Monster> {
        let mut threats = self.seen_monsters();
        threats.retain(|monster| monster.is_hostile() && self.has_line_to(monster.pos()));
        threats
    }

    /// Each object on the hero's map, with the monsters that pass for one, in reading order.
    pub fn apparent_objects(&self) -> Vec<(Pos, ObjectId)> {
        let real =
            self.level.objects.iter().filter(|object| object.known && object.cache == Cache::Open);
        let mut objects: Vec<_> =
            real.map(|object| (object.pos, object.item.kind)).chain(self.posers()).collect();
        objects.sort_by_key(|(pos, _)| (pos.y, pos.x));
        objects
    }

    /// What seems to lie on a square. A monster that poses passes for an object in every detail.
    pub fn apparent_object_at(&self, pos: Pos) -> Option<Item> {
        let real = self.level.object_at(pos).filter(|object| object.known);
        real.map(|object| object.item.clone()).or_else(|| {
            let (_, kind) = self.posers().find(|(at, _)| *at == pos)?;
            let mut rng = Rng::new(self.seed, &format!("pose {} {pos:?}", self.level.depth.0));
            spawn::items(&self.module, &Pick::Kind(kind).into(), self.level.depth, &mut rng).pop()
        })
    }

    pub(super) fn posers(&self) -> impl Iterator<Item = (Pos, ObjectId)> {
        let posers = self.level.monsters.iter().filter(|it| it.awareness == Awareness::Posing);
        posers.filter_map(|monster| monster.last_seen.zip(self.module[monster.kind].poses_as))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::dice::{Percent, Seed},
        dungeon::module::{Depth, Terrain},
    };

    #[test]
    fn sight_is_symmetric_among_scattered_pillars() {
        let mut rng = Rng::new(Seed(1), "pillars");
        let mut level =
            Level::new(Depth(1), Grid::filled(20, 12, Terrain::Floor), Pos::default(), false);
        for pos in level.terrain.positions().filter(|_| rng.happens(Percent(20))) {
            level.terrain[pos] = Terrain::Pillar;
        }
        let open: Vec<Pos> =
            level.terrain.positions().filter(|pos| level.at(*pos) == Terrain::Floor).collect();
        let views: Vec<_> = open.iter().map(|pos| lines_of_sight(&level, *pos, 9)).collect();
        let mut hidden = 0;
        for (one, its_view) in open.iter().zip(&views) {
            for (other, their_view) in open.iter().zip(&views) {
                assert_eq!(its_view[*other], their_view[*one], "{one:?} {other:?}");
                assert!(its_view[*other] || one.distance(*other) > 1);
                hidden += usize::from(!its_view[*other] && one.distance(*other) < 5);
            }
        }
        assert!(hidden > 1000);
    }
}
