//! Placing composed encounters, with the ground that they fight on.

use super::{
    site::Area,
    stocking::{BREATHING_ROOM, Stocker, is_planted},
};
use crate::{
    base::{dice::Percent, direction::Direction, grid::Pos},
    dungeon::{
        module::{Encounter, EncounterId, Layer, LevelId, Region, SubstanceId},
        rules::{Awareness, Band, Gait, spawn},
    },
};

/// Between the middles of two, so that they are seldom fought at once.
const APART: u16 = 11;
/// Of the 35 squares round its middle, so many are ground: a fight needs room.
const ELBOW_ROOM: usize = 19;
/// The bands of pieces count up from 0.
pub(super) const FIRST_BAND: u8 = 128;

impl Stocker<'_> {
    pub(super) fn add_encounters(&mut self, region: &Region) {
        let (module, mut placed) = (self.module, Vec::<(EncounterId, Pos)>::new());
        let wanted = region.encounters.roll(self.rng) as usize;
        for _ in 0..wanted * 4 {
            let is_new = |id| placed.iter().all(|(earlier, _)| *earlier != id);
            let Some(id) = spawn::encounter(module, self.level.id, self.rng, is_new)
                .filter(|_| placed.len() < wanted)
            else {
                break;
            };
            let is_alone = |pos: Pos| placed.iter().all(|(_, other)| other.distance(pos) >= APART);
            if let Some(middle) =
                self.take_square(|this, pos| is_alone(pos) && this.suits(&module[id], pos))
            {
                self.add_encounter(&module[id], middle, Band(FIRST_BAND + placed.len() as u8));
                placed.push((id, middle));
            }
        }
        for (kind, count) in &region.spills {
            for _ in 0..count.roll(self.rng) {
                if let Some(middle) = self.take_square(|this, pos| this.is_out_of_the_way(pos)) {
                    self.add_pool(*kind, middle);
                }
            }
        }
    }

    fn suits(&self, encounter: &Encounter, middle: Pos) -> bool {
        let around = || Area::around(middle).grown(3, 2).squares();
        let is_empty = |pos: Pos| self.level.monster_at(pos).is_none();
        self.level.entrance.distance(middle) >= BREATHING_ROOM + 3
            && around().filter(|pos| self.level.at(*pos).is_walkable()).count() >= ELBOW_ROOM
            && encounter
                .near
                .is_none_or(|terrain| around().any(|pos| self.level.at(pos) == terrain))
            && around().all(is_empty)
    }

    fn add_encounter(&mut self, encounter: &Encounter, middle: Pos, band: Band) {
        let level = &self.level;
        let steps = level.terrain().flood([middle], |pos| {
            middle.distance(pos) <= 4 && (level.at(pos).holds_objects() || level.at(pos).is_gap())
        });
        let mut ground = Vec::from_iter(steps.squares_where(Option::is_some));
        self.rng.shuffle(&mut ground);
        // Loosely, so that they neither huddle nor scatter.
        ground.sort_by_key(|pos| steps.steps(*pos).map(|steps| steps.div_ceil(2)));
        let is_asleep = self.level.id == LevelId::FIRST || self.rng.happens(Percent(40));
        for kinds in &encounter.members {
            let Some(id) = self.rng.pick(kinds) else { continue };
            let kind = &self.module[id];
            let footing = ground.iter().copied().find(|pos| {
                let is_footing = match Gait::of(kind) {
                    Gait::Swims => Gait::Swims.crosses(self.level.at(*pos)),
                    _ => {
                        self.level.has_room_for_object(*pos)
                            && (!is_planted(kind) || self.is_out_of_the_way(*pos))
                    }
                };
                is_footing
                    && self.level.monster_at(*pos).is_none()
                    && self.level.spills.at(*pos).next().is_none()
            });
            if let Some(pos) = footing {
                let awareness = if is_asleep { Awareness::Asleep } else { Awareness::Waiting };
                self.add_monster(id, pos, awareness).band = Some(band);
            }
        }
        // From the rim inward, where a hero who comes in finds them to hand.
        let mut rim = ground.into_iter().rev();
        for id in &encounter.features {
            let has_room = |pos: &Pos| {
                self.is_bare(*pos)
                    && pos.neighbours().iter().all(|near| {
                        self.level.at(*near).is_walkable() && !self.obstacles.contains(near)
                    })
                    && self.is_out_of_the_way(*pos)
            };
            if let Some(pos) = rim.clone().find(has_room) {
                self.level.set_feature(pos, *id, self.module);
                self.vacant.retain(|vacant| *vacant != pos);
                self.obstacles.push(pos);
            }
        }
        for id in &encounter.spills {
            if let Some(pos) = rim.find(|pos| {
                middle.distance(*pos) <= 3 && self.is_bare(*pos) && self.is_out_of_the_way(*pos)
            }) {
                self.add_pool(*id, pos);
            }
        }
    }

    /// Outside the pieces, with nothing and nobody on it.
    fn is_bare(&self, pos: Pos) -> bool {
        self.vacant.contains(&pos)
            && self.level.has_room_for_object(pos)
            && self.level.monster_at(pos).is_none()
            && self.level.spills.at(pos).next().is_none()
    }

    /// One that hurts is small, and can always be walked round.
    fn add_pool(&mut self, id: SubstanceId, middle: Pos) {
        let (substance, mut pool) = (&self.module[id], vec![middle]);
        let tries = match (substance.is_hazard(), substance.layer) {
            (true, _) => 10,
            (false, Layer::Floor) => 24,
            (false, Layer::Air) => 50,
        };
        for attempt in 0..tries {
            let way = self.rng.pick(&Direction::STRAIGHT).filter(|_| attempt > 0);
            let Some(pos) = self.rng.pick(&pool).map(|pos| way.map_or(pos, |way| pos.step(way)))
            else {
                return;
            };
            let is_clear_of_others = || self.obstacles.iter().all(|other| other.distance(pos) > 1);
            let fits = match substance.is_hazard() {
                true => self.is_bare(pos) && self.is_out_of_the_way(pos) && is_clear_of_others(),
                false => self.level.spills.at(pos).next().is_none(),
            };
            if fits && self.level.spill(pos, id, 0, self.module) {
                pool.push(pos);
            }
        }
    }
}
