//! A monster that is making up its mind. It can roll dice, but change nothing else.

use super::paths::Paths;
use crate::{
    base::{dice::Rng, grid::Pos},
    dungeon::{
        module::{Condition, MonsterKind},
        rules::{
            game::Game,
            state::{
                body::MonsterIndex,
                monster::{Gait, Monster},
            },
            world::{movement, sight, substances},
        },
    },
};

pub struct Thinker<'g> {
    pub game: &'g Game,
    pub index: MonsterIndex,
    pub me: &'g Monster,
    pub kind: &'g MonsterKind,
    pub rng: &'g mut Rng,
    pub paths: &'g mut Paths,
}

impl Thinker<'_> {
    pub fn gait(&self) -> Gait {
        Gait::of(self.kind)
    }

    pub fn sees_hero(&self) -> bool {
        sight::sees_hero(self.game, self.me)
    }

    pub fn distance_to_hero(&self) -> u16 {
        self.game.here().distance(self.me.pos())
    }

    pub fn is_rival(&self, other: &Monster) -> bool {
        self.game.module.are_at_feud(self.me.kind, other.kind)
    }

    /// The others of its encounter, and any others in the hero's sight, that are on the hunt.
    pub fn fellows(&self) -> impl Iterator<Item = &Monster> {
        let Self { game, me, .. } = *self;
        let is_with_it = move |it: &&Monster| it.band == me.band || game.has_line_to(it.pos());
        game.level
            .monsters
            .iter()
            .filter(move |it| !std::ptr::eq(*it, me) && it.is_alive() && it.is_hunting())
            .filter(is_with_it)
    }

    pub fn fears(&self, pos: Pos) -> bool {
        substances::is_hazard_to(self.game, self.index.into(), pos)
    }

    /// The squares that it would step to.
    pub fn options(&self) -> Vec<Pos> {
        let mut options = self.all_options();
        options.retain(|pos| !self.fears(*pos));
        options
    }

    /// The squares that it could step to.
    pub fn all_options(&self) -> Vec<Pos> {
        if self.me.is_rooted(&self.game.module) || self.me.body.is(Condition::Hold) {
            return Vec::new();
        }
        movement::free_squares(self.game, self.me.pos(), self.gait())
    }

    /// The first of those on its four sides that suits.
    pub fn neighbour(&self, suits: impl Fn(&Monster) -> bool) -> Option<MonsterIndex> {
        let sides = self.me.pos().sides().into_iter();
        sides
            .filter_map(|side| self.game.level.monster_index(side))
            .find(|it| suits(&self.game[*it]))
    }
}

/// The striking square that a monster stands on, or could reach in a step.
pub fn pounce_square(game: &Game, monster: &Monster) -> Option<Pos> {
    let sides = game.here().sides();
    if sides.contains(&monster.pos()) {
        return Some(monster.pos());
    }
    let steps = movement::free_squares(game, monster.pos(), Gait::of(&game.module[monster.kind]));
    steps.into_iter().find(|pos| sides.contains(pos) && !monster.body.is(Condition::Hold))
}
