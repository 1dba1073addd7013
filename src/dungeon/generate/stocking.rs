//! Putting stairs, monsters, objects and secrets into a level.

use super::site::{Area, Site};
use crate::{
    base::{
        dice::{Percent, Rng},
        direction::Direction,
        grid::Pos,
    },
    dungeon::{
        module::*,
        rules::{Awareness, Band, FloorItem, Fountain, Gait, Level, Monster, Sign, Trap, spawn},
    },
};

/// No monster starts nearer than this to where the hero arrives.
pub(super) const BREATHING_ROOM: u16 = 7;
/// A game does not open with a fight: this near its first square, all are asleep.
const QUIET_START: u16 = 18;
const SMALLEST_LEVEL: usize = 100;

pub struct Stocker<'a> {
    pub(super) module: &'a Module,
    pub(super) rng: &'a mut Rng,
    pub level: Level,
    depth: Depth,
    /// Floor outside the pieces that has nothing on it yet, shuffled.
    pub(super) vacant: Vec<Pos>,
    /// Squares that a careful hero will not cross.
    pub(super) obstacles: Vec<Pos>,
}

/// `None` if the site is too cramped to be a level.
pub fn stock(module: &Module, id: LevelId, site: Site, rng: &mut Rng) -> Option<Level> {
    let region = module.region_of(id);
    let mut stocker =
        Stocker::new(module, Level::new(id, site.terrain.clone(), Pos::default()), rng);
    stocker.vacant = site.squares(|terrain| terrain == Terrain::Floor);
    if stocker.vacant.len() < SMALLEST_LEVEL {
        return None;
    }
    stocker.rng.shuffle(&mut stocker.vacant);
    stocker.place_stairs()?;
    for (number, (corner, piece)) in (0..).zip(&site.pieces) {
        let id = PieceId::all(module).find(|id| std::ptr::eq(&module[*id], *piece))?;
        stocker.furnish(DrawingId::Piece(id), *corner, number);
    }
    stocker.post_guardian(region)?;
    for loot in promised(module, region, id) {
        stocker.lay_out(loot)?;
    }
    for _ in 0..region.objects.roll(stocker.rng) {
        stocker.lay_out(&Loot::default());
    }
    for _ in 0..region.caches.roll(stocker.rng) {
        stocker.add_cache(&site);
    }
    for _ in 0..region.fountains.roll(stocker.rng) {
        stocker.add_fountain();
    }
    for _ in 0..region.traps.roll(stocker.rng) {
        if let Some(pos) = stocker.take_obstacle_square() {
            stocker.add_trap(None, pos);
        }
    }
    stocker.add_encounters(region);
    let wanted = stocker.level.monsters.len() + region.monsters.roll(stocker.rng) as usize;
    for _ in 0..wanted * 2 {
        if stocker.level.monsters.len() < wanted {
            stocker.add_group();
        }
    }
    Some(stocker.level)
}

/// This level's share of what its region promises.
fn promised<'m>(
    module: &Module,
    region: &'m Region,
    id: LevelId,
) -> impl Iterator<Item = &'m Loot> {
    let dug = module.dug_levels_of(region);
    let is_due =
        move |index: usize| dug.get(index * dug.len() / region.guaranteed.len()) == Some(&id);
    let share = region.guaranteed.iter().enumerate().filter(move |(index, _)| is_due(*index));
    region.each_level.iter().chain(share.map(|(_, loot)| loot))
}

/// It keeps to its square, which must therefore block no way.
pub(super) fn is_planted(kind: &MonsterKind) -> bool {
    kind.behavior == Behavior::Still || kind.attitude != Attitude::Hostile
}

impl<'a> Stocker<'a> {
    pub fn new(module: &'a Module, level: Level, rng: &'a mut Rng) -> Self {
        Self {
            module,
            rng,
            depth: module[level.id].depth,
            level,
            vacant: Vec::new(),
            obstacles: Vec::new(),
        }
    }

    /// Puts in what a drawing holds. `number` tells its `pick_one` objects from another drawing's.
    pub fn furnish(&mut self, id: DrawingId, corner: Pos, number: u8) {
        let Some(drawing) = self.module.drawing(id) else { return };
        if !drawing.marks.is_empty() {
            self.level.drawings.push((id, corner));
        }
        for (pos, placement) in &drawing.placements {
            let pos = *pos + corner;
            match placement {
                Placement::Monster { kind, asleep } => {
                    let terrain = self.level.at(pos);
                    let suits = |kind: &MonsterKind| {
                        kind.attitude == Attitude::Hostile && Gait::of(kind).crosses(terrain)
                    };
                    let kind = kind.or_else(|| {
                        spawn::monster_kind(self.module, self.level.id, self.rng, suits)
                    });
                    let awareness = if *asleep { Awareness::Asleep } else { Awareness::Waiting };
                    if let Some(kind) = kind {
                        let is_band = self.module.edition > Edition::First
                            && matches!(id, DrawingId::Piece(_));
                        self.add_monster(kind, pos, awareness).band =
                            is_band.then_some(Band(number));
                    }
                }
                Placement::Object { loot, cache, pick_one } => {
                    self.add_object(loot, pos, *cache, pick_one.then_some(number))
                }
                Placement::Feature(kind) => self.level.set_feature(pos, *kind, self.module),
                Placement::Spill(kind) => _ = self.level.spill(pos, *kind, 0, self.module),
                Placement::Trap(kind) => self.add_trap(*kind, pos),
                Placement::Fountain(kind) => self.fill_fountain(*kind, pos),
                Placement::Sign(text) => {
                    self.level.signs.push(Sign { pos, text: text.clone(), read: false })
                }
            }
        }
        for pos in drawing.terrain.positions().map(|pos| pos + corner) {
            let is_unfilled = self.level.at(pos) == Terrain::Fountain
                && self.level.fountains.iter().all(|fountain| fountain.pos != pos);
            if let Some(kind) = is_unfilled.then(|| self.fountain_kind()).flatten() {
                self.fill_fountain(kind, pos);
            }
        }
    }

    pub(super) fn take_square(&mut self, suits: impl Fn(&Self, Pos) -> bool) -> Option<Pos> {
        let index = self.vacant.iter().rposition(|pos| suits(self, *pos))?;
        Some(self.vacant.remove(index))
    }

    /// Its walkable neighbours form one unbroken arc, so it can always be walked around.
    pub(super) fn is_out_of_the_way(&self, pos: Pos) -> bool {
        use Direction::*;
        let ring = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
        let open = ring.map(|way| {
            let near = pos.step(way);
            self.level.at(near).is_walkable()
                && !self.level.spills.at(near).any(|it| self.module[it.kind].is_hazard())
        });
        (0..8).filter(|index| open[*index] && !open[(index + 1) % 8]).count() <= 1
    }

    fn take_obstacle_square(&mut self) -> Option<Pos> {
        let pos = self.take_square(|this, pos| {
            this.is_out_of_the_way(pos)
                && this.obstacles.iter().all(|other| other.distance(pos) > 1)
        })?;
        self.obstacles.push(pos);
        Some(pos)
    }

    /// As far apart as the level allows, or nearly. A piece may have brought the way down.
    fn place_stairs(&mut self) -> Option<()> {
        let down = self.level.find(Terrain::DownStairs).or_else(|| self.take_obstacle_square())?;
        let steps = self.level.terrain().flood([down], |pos| self.level.at(pos).is_walkable());
        let farthest = self.vacant.iter().filter_map(|pos| steps.steps(*pos)).max()?;
        let up = self.take_square(|this, pos| {
            steps.steps(pos) >= Some(farthest * 2 / 3) && this.is_out_of_the_way(pos)
        })?;
        self.level.entrance = up;
        self.obstacles.push(up);
        if self.level.id != LevelId::FIRST || self.module.ending_for(Goal::Home).is_some() {
            self.level.set_terrain(up, Terrain::UpStairs);
        }
        let leads_on = match self.module[self.level.id].down {
            Exit::To(_) => true,
            Exit::Outside => self.module.ending_for(Goal::Escape).is_some(),
            Exit::Nowhere => false,
        };
        self.level.set_terrain(down, if leads_on { Terrain::DownStairs } else { Terrain::Floor });
        self.obstacles.insert(0, down);
        Some(())
    }

    fn post_guardian(&mut self, region: &Region) -> Option<()> {
        let is_last = self.module.dug_levels_of(region).last() == Some(&self.level.id);
        let Some(kind) = region.guardian.filter(|_| is_last) else { return Some(()) };
        let (level, stairs) = (&self.level, self.obstacles[0]);
        let post = level.nearest(stairs, |pos| {
            level.at(pos).holds_objects()
                && level.monster_at(pos).is_none()
                && pos != level.entrance
        })?;
        self.add_monster(kind, post, Awareness::Waiting);
        Some(())
    }

    fn add_object(&mut self, loot: &Loot, pos: Pos, cache: Cache, pick_one: Option<u8>) {
        let mut items = spawn::items(self.module, loot, self.level.id, self.rng).into_iter();
        self.level.objects.extend(
            items.next().map(|item| FloorItem { pick_one, ..FloorItem::new(pos, item, cache) }),
        );
        // A square holds one object, so more of them go beside it.
        items.for_each(|item| self.level.scatter(item, pos, self.module));
    }

    fn lay_out(&mut self, loot: &Loot) -> Option<()> {
        let pos = self.take_square(|this, pos| this.level.has_room_for_object(pos))?;
        self.add_object(loot, pos, Cache::Open, None);
        Some(())
    }

    /// Something hidden or buried, and the clue to it.
    fn add_cache(&mut self, site: &Site) -> Option<()> {
        let is_rock =
            |this: &Self, pos: Pos| this.level.at(pos) == Terrain::Wall && !site.is_reserved(pos);
        let way = self.rng.pick(&Direction::STRAIGHT)?;
        let (clue, terrain, pos, cache) = match self.rng.within(1..=4) {
            1 => self
                .take_square(|_, _| true)
                .map(|pos| (pos, Terrain::LooseEarth, pos, Cache::Buried))?,
            2 => self
                .take_square(|this, pos| this.level.has_room_for_object(pos))
                .map(|pos| (pos, Terrain::Scrapes, pos, Cache::Hidden))?,
            3 => {
                let wall = self
                    .take_square(|this, pos| {
                        site.can_carve(pos.step(way)) && is_rock(this, pos.step(way))
                    })?
                    .step(way);
                (wall, Terrain::Vein, wall, Cache::Buried)
            }
            _ => {
                let closet =
                    |pos: Pos| [pos.step(way).step(way), pos.step(way).step(way).step(way)];
                let outside = self.take_square(|this, pos| {
                    let is_walled_in = |inside: &Pos| {
                        site.can_carve(*inside)
                            && Area::around(*inside)
                                .grown(1, 1)
                                .squares()
                                .all(|near| is_rock(this, near))
                    };
                    closet(pos).iter().all(is_walled_in)
                })?;
                let [front, back] = closet(outside);
                self.level.set_terrain(outside.step(way), Terrain::HiddenDoor);
                self.level.set_terrain(front, Terrain::Floor);
                self.level.set_terrain(back, Terrain::Floor);
                let walks = |kind: &MonsterKind| {
                    kind.attitude == Attitude::Hostile
                        && matches!(Gait::of(kind), Gait::Walks | Gait::Flies)
                };
                let tenant = spawn::monster_kind(self.module, self.level.id, self.rng, walks);
                if let Some(kind) = tenant.filter(|_| self.rng.happens(Percent(50))) {
                    self.add_monster(kind, front, Awareness::Waiting);
                }
                (outside, Terrain::Scrapes, back, Cache::Open)
            }
        };
        self.level.set_terrain(clue, terrain);
        self.add_object(&Loot { extra: 1, ..Loot::default() }, pos, cache, None);
        Some(())
    }

    fn fountain_kind(&mut self) -> Option<FountainId> {
        let weighed = FountainId::all(self.module)
            .map(|id| (id, self.module[id].spawn.frequency_at(self.depth)));
        self.rng.pick_weighted(&Vec::from_iter(weighed))
    }

    fn add_fountain(&mut self) -> Option<()> {
        let kind = self.fountain_kind()?;
        let pos = self.take_square(|this, pos| {
            this.is_out_of_the_way(pos) && this.level.has_room_for_object(pos)
        })?;
        self.level.set_terrain(pos, Terrain::Fountain);
        self.fill_fountain(kind, pos);
        Some(())
    }

    fn fill_fountain(&mut self, kind: FountainId, pos: Pos) {
        let drinks = self.module[kind].drinks.roll(self.rng) as u8;
        self.level.fountains.push(Fountain { pos, kind, drinks });
    }

    fn add_trap(&mut self, kind: Option<TrapId>, pos: Pos) {
        let weighed =
            TrapId::all(self.module).map(|id| (id, self.module[id].spawn.frequency_at(self.depth)));
        let kind = kind.or_else(|| self.rng.pick_weighted(&Vec::from_iter(weighed)));
        self.level.traps.extend(kind.map(|kind| Trap { pos, kind, known: false }));
    }

    pub(super) fn add_monster(
        &mut self,
        kind: MonsterId,
        pos: Pos,
        awareness: Awareness,
    ) -> &mut Monster {
        let mut monster = spawn::monster(self.module, kind, pos, self.level.id, self.rng);
        if monster.awareness != Awareness::Posing {
            monster.awareness = awareness;
        }
        let index = self.level.add_monster(monster);
        self.level.monster_mut(index)
    }

    fn add_group(&mut self) -> Option<()> {
        let id = spawn::monster_kind(self.module, self.level.id, self.rng, |_| true)?;
        let (kind, entrance) = (&self.module[id], self.level.entrance);
        let gait = Gait::of(kind);
        let suits = |level: &Level, pos: Pos| {
            let is_footing = if gait == Gait::Swims {
                gait.crosses(level.at(pos))
            } else {
                level.has_room_for_object(pos)
            };
            is_footing
                && level.monster_at(pos).is_none()
                && entrance.distance(pos) >= BREATHING_ROOM
        };
        let is_planted = is_planted(kind);
        let first = match gait {
            Gait::Swims => self.rng.pick(&Vec::from_iter(
                self.level.terrain().positions().filter(|pos| suits(&self.level, *pos)),
            ))?,
            _ if is_planted => {
                self.take_obstacle_square().filter(|pos| suits(&self.level, *pos))?
            }
            _ => self.take_square(|this, pos| suits(&this.level, pos))?,
        };
        let awareness = match self.rng.within(1..=4) {
            _ if kind.attitude != Attitude::Hostile => Awareness::Waiting,
            _ if self.level.id == LevelId::FIRST && entrance.distance(first) < QUIET_START => {
                Awareness::Asleep
            }
            1 => Awareness::Wandering(self.rng.pick(&Direction::ALL)?),
            2 => Awareness::Waiting,
            _ => Awareness::Asleep,
        };
        for _ in 0..if is_planted { 1 } else { kind.group.roll(self.rng).max(1) } {
            let pos = self.level.nearest(first, |pos| suits(&self.level, pos))?;
            self.add_monster(id, pos, awareness);
        }
        Some(())
    }
}
