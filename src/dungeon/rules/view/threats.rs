//! Where a blow can fall next turn, the hero's or an enemy's.

use std::collections::BTreeSet;

use super::{
    game_view::View,
    monsters::{Mood, SeenMonster},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Condition, Footwork, Terrain},
        rules::{
            combat::footwork,
            state::{attack::Attack, monster::Gait},
            world::projectile,
        },
    },
};

impl View<'_> {
    /// The weapon's move, if a step that way would be that, and where it would leave the hero.
    pub fn footwork(self, way: Direction) -> Option<(Footwork, Pos)> {
        footwork::of_step(self.game, way).map(|manoeuvre| (manoeuvre.footwork, manoeuvre.end))
    }

    /// Every square that an enemy in view could strike next turn with no further warning.
    pub fn squares_in_reach(self) -> BTreeSet<Pos> {
        self.threats().into_iter().flat_map(|foe| self.sudden_reach(foe)).collect()
    }

    fn sudden_reach(self, foe: SeenMonster) -> Vec<Pos> {
        let is_busy = foe.monster.has_warned()
            || matches!(foe.mood(), Mood::Asleep | Mood::Twitching)
            || foe.is(Condition::Sleep);
        let spare_actions = foe.most_actions() - i64::from(foe.mood() == Mood::Reeling);
        if spare_actions < 1 + i64::from(is_busy) {
            return Vec::new();
        }
        let can_walk = !foe.monster.is_rooted(&self.game.module) && !foe.is(Condition::Hold);
        let steps = if can_walk {
            (spare_actions - 1 + i64::from(foe.mood() == Mood::Crouching)) as u16
        } else {
            0
        };
        let crosses =
            |pos: Pos| self.remembered(pos).is_some_and(|it| Gait::of(foe.kind()).crosses(it));
        let stands =
            self.map().flood([foe.pos()], |pos| foe.pos().distance(pos) <= steps && crosses(pos));
        let sudden = Attack::all(foe.kind()).filter(|attack| !attack.warns);
        let range = sudden.map(|attack| attack.range).max().unwrap_or(0);
        let is_open = |pos: &Pos| {
            self.remembered(*pos).is_some_and(|it| it.is_walkable() || !it.stops_missiles())
        };
        let lines = |from: Pos| {
            Direction::STRAIGHT
                .into_iter()
                .flat_map(move |way| projectile::straight(from, way, range).take_while(is_open))
        };
        let struck = stands.squares_where(Option::is_some).flat_map(lines);
        struck
            .filter(|pos| {
                self.remembered(*pos).is_some_and(Terrain::is_walkable)
                    && self.monster_at(*pos).is_none()
            })
            .collect()
    }
}
