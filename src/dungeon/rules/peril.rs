//! Dangers that the hero can see coming.

use super::{Cause, Game, Hunger, Intent, Monster, tricks::LONGEST_CHARGE};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::module::{Action, Condition},
};

/// An attack that a monster has announced. It will not miss whoever stands in it.
pub struct Menace<'a> {
    pub monster: &'a Monster,
    pub squares: Vec<Pos>,
    /// Before armor.
    pub worst: i32,
}

impl Game {
    pub fn menaces(&self) -> impl Iterator<Item = Menace<'_>> {
        self.level.monsters.iter().filter(|monster| self.sees(monster)).filter_map(|monster| {
            let kind = &self.module[monster.kind];
            let line = |way: Direction, length: i32| {
                let ray = monster.pos().ray(way).take(length as usize);
                ray.take_while(|pos| !self.level.at(*pos).stops_missiles()).collect()
            };
            let (squares, worst) = match monster.intent? {
                Intent::Slam(pos) => (vec![pos], 2 * kind.damage.most()),
                Intent::Charge(way) => (line(way, LONGEST_CHARGE + 1), 2 * kind.damage.most()),
                Intent::Shoot(way) => {
                    let shooting = kind.shoots.as_ref()?;
                    (line(way, shooting.range), shooting.damage.unwrap_or_default().most())
                }
                Intent::Pounce | Intent::Recoil | Intent::Rise(_) => return None,
            };
            Some(Menace { monster, squares, worst })
        })
    }

    /// What the hero can tell may be the death of a step that way.
    pub fn fatal_step(&self, way: Direction) -> Option<Cause> {
        let (pos, body) = (self.here().step(way), &self.hero.body);
        if !self.level.at(pos).is_walkable() || self.seen_monster_at(pos).is_some() {
            return None;
        }
        let trap = self.level.trap_at(pos).filter(|trap| trap.known).map(|trap| {
            let harm = self.module[trap.kind].effects.iter().map(|effect| match effect.action {
                Action::Harm(dice) => i64::from(dice.most()),
                _ => 0,
            });
            (Cause::Trap(trap.kind), harm.sum::<i64>().min(body.hp.into()) as i32)
        });
        let blows = self.menaces().filter(|menace| menace.squares.contains(&pos));
        let blows = blows
            .map(|menace| (Cause::Monster(menace.monster.kind), menace.worst - self.protection()));
        let poison = body.is(Condition::Poison).then(|| (Cause::Poison, body.per_cent(2)));
        let hunger =
            (self.hero.hunger() == Hunger::Starving).then(|| (Cause::Starvation, body.per_cent(1)));
        let mut dangers = trap.into_iter().chain(blows).chain(poison).chain(hunger);
        dangers.find(|(_, harm)| *harm >= body.hp).map(|(cause, _)| cause)
    }
}
