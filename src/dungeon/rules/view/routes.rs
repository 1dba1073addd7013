//! Finding the way.

use super::game_view::View;
use crate::{
    base::{
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::{
        module::{Behavior, FeatureId, MonsterId, SubstanceId, Terrain, Trait, TrapId},
        rules::state::{
            attack::Attack,
            monster::{Awareness, Gait, Monster},
        },
    },
};

/// How far from where it was last seen a swimmer is reckoned with.
const SWIMMERS_ROUND: u16 = 6;

/// Why nothing automatic sets foot on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Trap(TrapId),
    /// A flat one that answers to being stepped on.
    Feature(FeatureId),
    Enemy(MonsterId),
    /// Someone peaceful who will not step aside.
    Bystander(MonsterId),
    Warning(MonsterId),
    /// Of a monster that keeps to one place.
    Reach(MonsterId),
    Substance(SubstanceId),
}

impl<'g> View<'g> {
    fn remembered_ground(self) -> Grid<bool> {
        self.map().map(|it| it.is_some_and(Terrain::is_walkable))
    }

    fn met_monsters(self) -> impl Iterator<Item = (Pos, &'g Monster)> {
        let unmasked =
            self.game.level.monsters.iter().filter(|it| it.awareness != Awareness::Posing);
        unmasked.filter_map(|monster| Some((monster.last_seen?, monster)))
    }

    fn lasting_obstacles(self) -> impl Iterator<Item = (Pos, Obstacle)> {
        let bystanders = self
            .met_monsters()
            .filter(move |(_, it)| !it.is_hostile() && !it.gives_way(&self.game.module));
        (self.traps().map(|(pos, kind)| (pos, Obstacle::Trap(kind))))
            .chain(
                self.features()
                    .filter(|it| it.is_underfoot_trigger)
                    .map(|it| (it.pos, Obstacle::Feature(it.id))),
            )
            .chain(
                self.substances()
                    .filter(move |(_, it)| self.is_hazard(*it))
                    .map(|(pos, it)| (pos, Obstacle::Substance(it))),
            )
            .chain(bystanders.map(|(pos, monster)| (pos, Obstacle::Bystander(monster.kind))))
    }

    /// Remembered as walkable, with no known trap or hazard, and nobody who would not step aside.
    pub fn known_ground(self) -> Grid<bool> {
        let mut ground = self.remembered_ground();
        for (pos, _) in self.lasting_obstacles() {
            ground[pos] = false;
        }
        ground[self.here()] = true;
        ground
    }

    /// Where a monster that keeps to its square or its water can strike with no warning.
    fn reach_of(self, monster: &Monster, last_seen: Pos) -> Vec<Pos> {
        let kind = &self[monster.kind];
        let hurts = |attack: &Attack| {
            attack.most() > self.stats().protection() || !attack.effects.is_empty()
        };
        let sudden = Attack::all(kind).filter(|attack| !attack.warns && hurts(attack));
        let Some(range) = sudden.map(|attack| attack.range).max() else {
            return Vec::new();
        };
        let haunts = match kind.behavior {
            Behavior::Still => vec![last_seen],
            _ if kind.has(Trait::Swims) => {
                let is_wet = |pos| self.remembered(pos).is_some_and(|it| Gait::Swims.crosses(it));
                let steps = self.map().flood([last_seen], is_wet);
                let is_near = |pos: &Pos| steps[*pos].is_some_and(|steps| steps <= SWIMMERS_ROUND);
                steps.positions().filter(is_near).collect()
            }
            _ => Vec::new(),
        };
        let lines = |from: &Pos| self.lines_from(*from, range, |it| !it.stops_missiles());
        haunts.iter().flat_map(lines).chain(haunts.iter().copied()).collect()
    }

    /// Of several on one square, the plainest is named.
    pub fn obstacles(self) -> Grid<Option<Obstacle>> {
        let mut obstacles = self.map().like(None);
        for (last_seen, foe) in self.met_monsters().filter(|(_, monster)| monster.is_hostile()) {
            for pos in self.reach_of(foe, last_seen) {
                obstacles[pos] = Some(Obstacle::Reach(foe.kind));
            }
        }
        self.open_a_way_out(&mut obstacles);
        let warned = self.warned_attacks().flat_map(|warned| {
            warned.squares.into_iter().map(move |pos| (pos, Obstacle::Warning(warned.monster.id())))
        });
        let foes = self.threats().into_iter().map(|foe| (foe.pos(), Obstacle::Enemy(foe.id())));
        let flares =
            self.flares().into_iter().map(|flare| (flare.pos, Obstacle::Substance(flare.culprit)));
        for (pos, obstacle) in warned.chain(flares).chain(self.lasting_obstacles()).chain(foes) {
            obstacles[pos] = Some(obstacle);
        }
        obstacles[self.here()] = None;
        obstacles
    }

    /// A hero who is already within a monster's reach may leave it by the shortest way.
    fn open_a_way_out(self, reach: &mut Grid<Option<Obstacle>>) {
        if reach[self.here()].is_some() {
            let safe = reach.positions().filter(|pos| reach[*pos].is_none());
            for pos in self.route_over(&self.clear_ground(), safe) {
                reach[pos] = None;
            }
        }
    }

    /// Where a careful player would walk without thinking twice.
    pub fn safe_ground(self) -> Grid<bool> {
        let (mut ground, obstacles) = (self.remembered_ground(), self.obstacles());
        for pos in ground.positions() {
            ground[pos] &= obstacles[pos].is_none();
        }
        ground[self.here()] = true;
        ground
    }

    /// What bars the way to the nearest of `goals`, when there is a way but no safe one.
    pub fn obstacle_before(self, goals: impl IntoIterator<Item = Pos>) -> Option<Obstacle> {
        let (ground, obstacles) = (self.safe_ground(), self.obstacles());
        let safe = ground.flood([self.here()], |pos| ground[pos]);
        let route = self.route_over(&self.remembered_ground(), goals);
        let unsafe_part = route.rsplit(|pos| safe[*pos].is_some()).next()?;
        obstacles[*unsafe_part.first()?]
    }

    /// Known ground, without the squares of the enemies in view.
    pub fn clear_ground(self) -> Grid<bool> {
        let mut ground = self.known_ground();
        for foe in self.threats() {
            ground[foe.pos()] = false;
        }
        ground
    }

    /// The first step toward the nearest of `goals`, other than the hero's own square. It goes round enemies.
    pub fn way_to(self, goals: impl IntoIterator<Item = Pos>) -> Option<Direction> {
        self.here().toward(*self.route_over(&self.clear_ground(), goals).first()?)
    }

    /// All the steps to it over a given ground, or none.
    pub fn route_over(self, ground: &Grid<bool>, goals: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
        let here = self.here();
        let goals =
            goals.into_iter().filter(|goal| *goal != here && ground.get(*goal) == Some(&true));
        let steps = ground.flood_until(goals, |pos| ground[pos], here);
        let onward = |from: &Pos| {
            let left = steps.steps(*from)?.checked_sub(1);
            from.neighbours().into_iter().find(|next| left.is_some() && steps.steps(*next) == left)
        };
        std::iter::successors(onward(&here), onward).collect()
    }
}
