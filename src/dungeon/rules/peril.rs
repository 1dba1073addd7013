//! Dangers that the hero can see coming.

use super::{
    Cause, Game, Hunger, Intent, Monster, attack::Attack, monster::Gait, odds::WorstCase,
    time::STARVATION_PER_CENT,
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::module::{Behavior, Condition, Terrain},
};

/// A monster that needs more steps than this to get at the hero is not near, however close it looks.
pub(super) const LONGEST_WAY_ROUND: u16 = 8;

/// An attack that a monster has announced. It will not miss whoever stands in it.
pub struct WarnedAttack<'a> {
    pub monster: &'a Monster,
    pub squares: Vec<Pos>,
    attack: Attack<'a>,
}

impl Game {
    pub fn menaces(&self) -> impl Iterator<Item = WarnedAttack<'_>> {
        self.level.monsters.iter().filter_map(|monster| {
            let kind = &self.module[monster.kind];
            let (attack, squares) = match monster.intent? {
                Intent::Slam(pos) => (Attack::slam(kind), vec![pos]),
                Intent::Charge(way) => (Attack::charge(kind), self.run_of_charge(monster, way)),
                Intent::Shoot(way) => {
                    let shot = Attack::shot(kind)?;
                    (shot, self.open_line(monster.pos(), way, shot.range).collect())
                }
                Intent::Pounce | Intent::Recoil | Intent::Rise(_) => return None,
            };
            Some(WarnedAttack { monster, squares, attack })
        })
    }

    pub fn menace_at(&self, pos: Pos) -> Option<WarnedAttack<'_>> {
        self.menaces().find(|menace| menace.squares.contains(&pos))
    }

    /// What the hero can tell may be the death of a step that way. A confused one may go any way.
    pub fn fatal_step(&self, way: Direction) -> Option<Cause> {
        let can_enter = |pos: &Pos| {
            self.level.at(*pos).is_walkable()
                && self.seen_monster_at(*pos).is_none_or(|monster| self.gives_way(monster))
        };
        let (ahead, body) = (self.here().step(way), &self.hero.body);
        if !can_enter(&ahead) || body.is(Condition::Hold) {
            return None;
        }
        let astray = self.here().neighbours().into_iter().filter(|_| body.is(Condition::Confusion));
        std::iter::once(ahead).chain(astray.filter(can_enter)).find_map(|pos| self.death_at(pos))
    }

    /// The greatest of the known dangers there, if together they can kill.
    fn death_at(&self, pos: Pos) -> Option<Cause> {
        let body = &self.hero.body;
        let trap = self.level.trap_at(pos).filter(|trap| trap.known).map(|trap| {
            let toll = WorstCase::of_trap(&self.module[trap.kind].effects);
            let poison = toll.turns_of_poison.min(1) * i64::from(self.poison_per_turn());
            (Cause::Trap(trap.kind), toll.hp + poison)
        });
        let blows = self.menaces().filter(|menace| menace.squares.contains(&pos));
        let blows = blows
            .map(|menace| (Cause::Monster(menace.monster.kind), self.worst_of(&menace.attack)));
        let poison =
            body.is(Condition::Poison).then(|| (Cause::Poison, self.poison_per_turn().into()));
        let hunger = (self.hero.hunger() == Hunger::Starving)
            .then(|| (Cause::Starvation, body.per_cent(STARVATION_PER_CENT).into()));
        let dangers: Vec<(Cause, i64)> =
            trap.into_iter().chain(blows).chain(poison).chain(hunger).collect();
        let total: i64 = dangers.iter().map(|(_, harm)| harm).sum();
        let (cause, _) = dangers.into_iter().max_by_key(|(_, harm)| *harm)?;
        (total >= body.hp.into()).then_some(cause)
    }

    /// Whether it could strike or shoot the hero after so many steps. `terrain` is `None` for a square
    /// that may be anything.
    pub(super) fn can_get_at_hero(
        &self,
        monster: &Monster,
        most_steps: u16,
        terrain: impl Fn(Pos) -> Option<Terrain>,
    ) -> bool {
        let (kind, start) = (&self.module[monster.kind], monster.pos());
        let shot = Attack::shot(kind).map_or(0, |shot| shot.range);
        let range = Attack::blow(kind).range.max(shot) as usize;
        let is_open = |pos: &Pos| !terrain(*pos).is_some_and(Terrain::stops_missiles);
        let mut striking_squares = Direction::STRAIGHT.into_iter().flat_map(|way| {
            // One that is in the rock strikes from there.
            let open = self.here().ray(way).take(range).take_while(is_open).count();
            self.here().ray(way).take(range.min(open + 1))
        });
        let can_cross = |pos: Pos| {
            start.distance(pos) <= most_steps
                && terrain(pos).is_none_or(|terrain| Gait::of(kind).crosses(terrain))
        };
        let steps = self.level.terrain.flood([start], can_cross);
        striking_squares.any(|pos| steps.steps(pos).is_some_and(|steps| steps <= most_steps))
    }

    /// The nearest hunter in view within this distance that has a way to the hero, as far as the
    /// hero knows.
    pub fn hunter_within(&self, distance: u16) -> Option<&Monster> {
        self.threats().into_iter().find(|foe| {
            let is_rooted = self.module[foe.kind].behavior == Behavior::Still;
            let steps = if is_rooted { 0 } else { LONGEST_WAY_ROUND };
            foe.is_hunting()
                && self.here().distance(foe.pos()) <= distance
                && self.can_get_at_hero(foe, steps, |pos| self.level.remembered(pos))
        })
    }
}
