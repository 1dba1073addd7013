//! Finding the way, by what the hero knows and nothing else.

use super::Game;
use crate::{
    base::{
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::module::{Cache, Terrain},
};

impl Game {
    /// Remembered as walkable, with no known trap and nobody who would not step aside.
    pub fn known_ground(&self) -> Grid<bool> {
        let mut ground = self.level.terrain.like(false);
        for pos in ground.positions() {
            ground[pos] = self.level.memory[pos].is_some_and(Terrain::is_walkable);
        }
        for trap in self.level.traps.iter().filter(|trap| trap.known) {
            ground[trap.pos] = false;
        }
        for monster in self
            .level
            .monsters
            .iter()
            .filter(|monster| !monster.is_hostile() && !self.gives_way(monster))
        {
            ground[monster.pos()] = false;
        }
        ground[self.here()] = true;
        ground
    }

    /// The same, without the squares of the enemies in view.
    pub fn clear_ground(&self) -> Grid<bool> {
        let mut ground = self.known_ground();
        self.threats().iter().for_each(|foe| ground[foe.pos()] = false);
        ground
    }

    /// The first step toward the nearest of `goals`, other than the hero's own square. It goes round enemies.
    pub fn way_to(&self, goals: impl IntoIterator<Item = Pos>) -> Option<Direction> {
        self.here().toward(*self.route_over(&self.clear_ground(), goals).first()?)
    }

    /// All the steps to it over a given ground, or none.
    pub fn route_over(
        &self,
        ground: &Grid<bool>,
        goals: impl IntoIterator<Item = Pos>,
    ) -> Vec<Pos> {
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

    /// Squares that border on the unknown.
    pub fn frontier(&self) -> impl Iterator<Item = Pos> {
        let memory = &self.level.memory;
        let borders_unknown =
            |pos: &Pos| pos.neighbours().iter().any(|near| memory.get(*near) == Some(&None));
        memory
            .positions()
            .filter(|pos| memory[*pos].is_some_and(Terrain::is_walkable))
            .filter(borders_unknown)
    }

    /// Objects not yet stood on, and signs not yet read.
    pub fn curiosities(&self) -> impl Iterator<Item = Pos> {
        let level = &self.level;
        let objects = level
            .objects
            .iter()
            .filter(|lying| lying.known && lying.cache == Cache::Open && !lying.visited);
        let signs = level.signs.iter().filter(|sign| !sign.read).map(|sign| sign.pos);
        objects.map(|lying| lying.pos).chain(self.posers().map(|(pos, _)| pos)).chain(signs)
    }

    pub fn way_to_explore(&self) -> Option<Direction> {
        self.way_to(self.curiosities()).or_else(|| self.way_to(self.frontier()))
    }

    pub fn known(&self, terrain: Terrain) -> impl Iterator<Item = Pos> {
        self.level.memory.positions().filter(move |pos| self.level.memory[*pos] == Some(terrain))
    }
}
